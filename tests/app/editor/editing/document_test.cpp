#include "app/editor/editor_rig.h"
#include "board/board_layout.h"
#include "editor/document/flow_edits.h"
#include "editor/document/sample.h"
#include "formats/board_file.h"
#include "test_program.h"

#include <QAbstractItemModelTester>
#include <QTextDocument>

#include <random>

using namespace swapgrid;
using namespace swapgrid::rig;

namespace {

/// `free` poured round the pins of `before` that are to keep their slots.
QString pouredRoundPins(const QString& before, const QString& free, const std::vector<int>& pins) {
    QString after = free;
    for (const int slot : pins)
        after.insert(slot, before[slot]);
    return after;
}

QString naiveRemove(const QString& before, const SlotSet& doomed) {
    const int left = static_cast<int>(before.size()) - doomed.size();
    QString free;
    std::vector<int> pins;
    for (int slot = 0; slot < before.size(); ++slot) {
        if (doomed.contains(slot))
            continue;
        if (before[slot].isUpper() && slot < left)
            pins.push_back(slot);
        else
            free += before[slot];
    }
    return pouredRoundPins(before, free, pins);
}

QString naiveInsert(const QString& before, int at, const QString& added) {
    QString free;
    std::vector<int> pins;
    for (int slot = 0; slot <= before.size(); ++slot) {
        if (slot == at)
            free += added;
        if (slot < before.size() && before[slot].isUpper())
            pins.push_back(slot);
        else if (slot < before.size())
            free += before[slot];
    }
    return pouredRoundPins(before, free, pins);
}

SlotSet randomSlots(int count, std::mt19937& random) {
    std::vector<int> picked;
    for (int slot = 0; slot < count; ++slot) {
        if (random() % 4 == 0)
            picked.push_back(slot);
    }
    return SlotSet::of(picked);
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { freshStart(); }

    void pinsKeepTheirSlotsThroughInsertingAndDeleting() {
        Document document;
        BoardModel& model = document.model();
        document.reset(boardOf("aBcdE"), {}, Document::State::Clean);
        document.perform("add", *insertEdit(model, boardOf("xy").tiles, {0, Gaps::Keep}));
        QCOMPARE(lettersOf(document.board().tiles), "xByaEcd");
        document.perform("delete", removeEdit(model, SlotSet::of({0, 2})));
        QCOMPARE(lettersOf(document.board().tiles), "aBcdE");
        // The last pin's slot ceases to exist.
        document.perform("delete", removeEdit(model, SlotSet::of({0})));
        QCOMPARE(lettersOf(document.board().tiles), "cBdE");
    }

    void newTilesFillTheEmptySlotsThatTheyLandOn() {
        Document document;
        document.reset(boardOf("a__b_"), {}, Document::State::Clean);
        const Edit edit = *insertEdit(document.model(), boardOf("xyz").tiles, {1, Gaps::Fill});
        QCOMPARE(edit.selection, SlotSet::range(1, 4));
        document.perform("add", edit);
        QCOMPARE(lettersOf(document.board().tiles), "axyzb_");
        document.undoStack().undo();
        QCOMPARE(lettersOf(document.board().tiles), "a__b_");
    }

    void anyRunOfEditsAgreesWithANaiveReferenceAndIsUndoneAndRedone() {
        std::mt19937 random(7);
        for (int round = 0; round < 40; ++round) {
            Document document;
            const QAbstractItemModelTester tester(&document.model());
            document.reset(boardOf("abC_deFg_hI"), {}, Document::State::Clean);
            QStringList history{lettersOf(document.board().tiles)};
            for (int step = 0; step < 8; ++step) {
                const QString expected = editAtRandom(document, random);
                QCOMPARE(lettersOf(document.board().tiles), expected);
                QVERIFY(*document.model().attributes() == attributesOf(document.board().tiles));
                if (document.undoStack().count() == history.size())
                    history.append(expected);
            }
            for (qsizetype back = history.size() - 2; back >= 0; --back) {
                document.undoStack().undo();
                QCOMPARE(lettersOf(document.board().tiles), history[back]);
                QVERIFY(*document.model().attributes() == attributesOf(document.board().tiles));
            }
            QVERIFY(!document.isModified());
            document.undoStack().setIndex(document.undoStack().count());
            QCOMPARE(lettersOf(document.board().tiles), history.back());
        }
    }

    void sectionsAreEditedAsIfEachWereABoard() {
        std::mt19937 random(11);
        for (int round = 0; round < 300; ++round) {
            Document document;
            const QString before = "aB1cDe_F23Gh4ijK";
            document.reset(boardOf(before), {}, Document::State::Clean);
            const BoardModel& model = document.model();
            const SlotSet picked = model.tilesAmong(randomSlots(document.board().count(), random));
            const int at = static_cast<int>(random() % (before.size() + 1));
            QString removed;
            QString inserted;
            for (const Section& section : sectionsOf(document.board())) {
                const QString heading =
                    before.mid(section.heading, 1).repeated(section.heading >= 0);
                const QString members = before.mid(section.first, section.end - section.first);
                std::vector<int> doomed =
                    picked.intersected(SlotSet::range(section.first, section.end)).toVector();
                for (int& slot : doomed)
                    slot -= section.first;
                removed += heading + naiveRemove(members, SlotSet::of(doomed));
                inserted += heading + naiveInsert(members, at - section.first, "xy");
            }
            document.perform("delete", removeEdit(model, picked));
            QCOMPARE(lettersOf(document.board().tiles), removed);
            document.undoStack().setIndex(0);
            document.perform("add", *insertEdit(model, boardOf("xy").tiles, {at, Gaps::Keep}));
            QCOMPARE(lettersOf(document.board().tiles), inserted);
        }
    }

    void gatheringChangesTheSectionOfNoOtherTile() {
        std::mt19937 random(13);
        const auto headingsOf = [](const Board& board) {
            QMap<QString, QString> headings;
            QString heading;
            for (const TilePtr& tile : board.tiles) {
                heading = tile->isHeading ? tile->id : heading;
                headings[tile->id] = heading;
            }
            return headings;
        };
        for (int round = 0; round < 500; ++round) {
            Document document;
            document.reset(boardOf("aB1cDelF23Gh4ijKmN"), {}, Document::State::Clean);
            const Board& board = document.board();
            const SlotSet picked = randomSlots(board.count(), random);
            const Section target =
                document.model().sectionAt(static_cast<int>(random() % board.count()));
            QMap<QString, QString> expected = headingsOf(board);
            for (const TilePtr& tile : tilesIn(board, picked.toVector())) {
                if (!tile->pinned && !tile->isHeading)
                    expected[tile->id] =
                        target.heading < 0 ? QString() : board.tiles[target.heading]->id;
            }
            document.perform("move", gatherEdit(document.model(), picked, target,
                                                static_cast<int>(random() % 7)));
            QCOMPARE(headingsOf(board), expected);
        }
    }

    void deletedPicturesAreRememberedUntilTheDeletionIsUndone() {
        Board board = boardOf("a");
        board.tiles.push_back(makeTile({.image = "/p/1.jpg", .companions = {"/p/1.nef"}}));
        board.tiles.push_back(makeTile({.image = "/p/2.pdf", .page = 3}));
        Document document;
        document.reset(board, {}, Document::State::Clean);
        document.perform("delete", removeEdit(document.model(), SlotSet::of({0, 1})));
        document.perform("clear", clearEdit(document.model(), SlotSet::of({0})));
        const QList<Picture>& removed = document.board().sources.removed;
        QVERIFY(removed == (QList<Picture>{{"/p/1.jpg"}, {"/p/1.nef"}, {"/p/2.pdf", 3}}));
        document.undoStack().undo();
        QCOMPARE(removed.size(), 2);
        document.undoStack().undo();
        QVERIFY(removed.isEmpty());
    }

    void undoStepsShareOneSetOfPins() {
        Document document;
        const BoardModel& model = document.model();
        document.reset(boardOf("aBcDefgh"), {}, Document::State::Clean);
        const SlotSet first = model.attributes()->pinned;
        document.perform("move", gatherEdit(model, SlotSet::of({0}), model.sectionAt(0), 5));
        document.perform("add", *insertEdit(model, boardOf("x").tiles, {0}));
        document.perform("delete", removeEdit(model, SlotSet::of({2})));
        QCOMPARE(document.undoStack().count(), 3);
        QVERIFY(model.attributes()->pinned.ranges().data() == first.ranges().data());
    }

    void amongSectionsAShortStepKeepsNoSetOfPins() {
        const Board board = boardOf("1abCdEfG2hIjK");
        BoardModel model;
        model.setBoard(board);
        const Reorder held(board.count(), model.attributes()->pinned, SlotSet::of({1}));
        std::vector<EditStep> steps{held.gatheredAt(4)};
        applyAndInvert(steps, model);
        QCOMPARE(lettersOf(model.board().tiles), "1bdCaEfG2hIjK");
        QVERIFY(std::holds_alternative<Permutation>(steps.front()));
        applyAndInvert(steps, model);
        QVERIFY(model.board().tiles == board.tiles);
    }

    void aRunOfChangesToOneSettingIsOneUndoStep() {
        Document document;
        document.reset(boardOf("ab"), {}, Document::State::Clean);
        for (const int gap : {14, 16, 18})
            document.setGrid("Gap", {.columns = 4, .gap = gap});
        document.setTitle("Trip");
        QCOMPARE(document.undoStack().count(), 2);
        document.setTitle({});
        QCOMPARE(document.undoStack().count(), 1);
        document.undoStack().undo();
        QCOMPARE(document.board().grid.gap, 12);
        QVERIFY(!document.isModified());
    }

    void aBoardRefusesToGrowPastItsLimit() {
        Document document;
        Board full;
        full.tiles.resize(maxSlots);
        document.reset(std::move(full), {}, Document::State::Clean);
        const Result<Edit> tooMany =
            insertEdit(document.model(), boardOf("a").tiles, {0, Gaps::Keep});
        QVERIFY(!tooMany);
        QVERIFY(tooMany.error().message.contains("at most"));
        QVERIFY(insertEdit(document.model(), boardOf("a").tiles, {0, Gaps::Fill}));
    }

    void aDragRuleMarksTheBoardModifiedUntilItIsSetBack() {
        Document document;
        document.reset(boardOf("ab"), {}, Document::State::Clean);
        document.setDragOptions({.mode = Mode::Insert});
        QVERIFY(document.isModified());
        QCOMPARE(document.undoStack().count(), 0);
        document.setDragOptions({});
        QVERIFY(!document.isModified());
    }

    void aTitleIsPlainTextInItsToolTip() {
        const QString title = "<b>bold</b> &amp; <img src=x>";
        BoardModel model;
        Board board;
        board.tiles = {makeTile({.title = title})};
        model.setBoard(board);
        QTextDocument shown;
        shown.setHtml(model.index(0).data(Qt::ToolTipRole).toString());
        QCOMPARE(shown.toPlainText(), title);
    }

    void aLivingWindowsRecoveryCopyIsNotOfferedToAnother() {
        QString path;
        {
            const RecoverySlot slot;
            path = slot.path();
            QVERIFY(slot.write({boardOf("ba"), {"/somewhere/b.swapgrid", {12, 34, true}}}));
            QVERIFY(RecoverySlot::abandoned().empty());
        }
        const auto abandoned = RecoverySlot::abandoned();
        QCOMPARE(std::ssize(abandoned), 1);
        Progress progress;
        const Result<RecoverySlot::Copy> copy = abandoned.front()->read(progress);
        abandoned.front()->discard();
        QCOMPARE(lettersOf(copy->board.tiles), "ba");
        QVERIFY(copy->board.unknown.isEmpty());
        QCOMPARE(copy->origin.path, "/somewhere/b.swapgrid");
        QVERIFY(copy->origin.stamp == (FileStamp{12, 34, true}));
        QVERIFY(!QFile::exists(path));
    }

    void aRecoveryCopyFollowsAnEditAndGoesWithItsUndo() {
        Document document;
        Recovery recovery(document);
        auto slot = std::make_unique<RecoverySlot>();
        const QString path = slot->path();
        recovery.takeOver(std::move(slot));
        int percent = 0;
        connect(&recovery, &Recovery::progressed, this, [&](int now) { percent = now; });
        document.perform("add",
                         *insertEdit(document.model(), boardOf("xy").tiles, {0, Gaps::Keep}));
        QTRY_COMPARE_WITH_TIMEOUT(percent, 100, 30'000);
        QCOMPARE(lettersOf(readBoard(path)->tiles), "xy");
        document.undoStack().undo();
        QTRY_VERIFY(!QFile::exists(path));
    }

    void theSampleIsACellBoardWithSpansAndAPin() {
        QCOMPARE(sampleBoard().grid.layout, LayoutKind::Cells);
        const SlotAttributes attributes = attributesOf(sampleBoard().tiles);
        QVERIFY(attributes.count >= 24);
        QVERIFY(attributes.spans.size() >= 2);
        QCOMPARE(attributes.pinned.size(), 1);
    }

private:
    /// Returns what the board should then be.
    static QString editAtRandom(Document& document, std::mt19937& random) {
        const BoardModel& model = document.model();
        const QString before = lettersOf(document.board().tiles);
        const int count = document.board().count();
        const SlotSet selection = randomSlots(count, random);
        const int at = static_cast<int>(random() % (count + 1));
        QString after = before;
        Edit edit;
        switch (random() % 4) {
        case 0:
            edit = removeEdit(model, selection);
            after = naiveRemove(before, selection);
            break;
        case 1:
            edit = *insertEdit(model, freshCopies(boardOf("x_y").tiles), {at, Gaps::Keep});
            after = naiveInsert(before, at, "x_y");
            break;
        case 2:
            edit = changeEdit(model, selection, [](Tile& tile) { tile.pinned = true; });
            for (const int slot : selection.toVector())
                after[slot] = after[slot].toUpper();
            break;
        default: {
            Permutation reversal{{}, arrangeableSlots(model, selection)};
            reversal.from.assign(reversal.to.rbegin(), reversal.to.rend());
            for (size_t n = 0; n < reversal.to.size(); ++n)
                after[reversal.to[n]] = before[reversal.from[n]];
            edit = arrangeEdit(model, reversal.from, selection);
        }
        }
        document.perform("edit", std::move(edit), {selection});
        return after;
    }
};

SWAPGRID_TEST(document_test, DocumentTest)
#include "document_test.moc"
