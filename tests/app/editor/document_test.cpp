#include "app/editor/editor_rig.h"
#include "board/board_layout.h"
#include "editor/document/sample.h"
#include "formats/board_file.h"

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

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { freshStart(); }

    void pinsKeepTheirSlotsThroughInsertingAndDeleting() {
        Document document;
        BoardModel& model = document.model();
        document.reset(boardOf("aBcdE"), {}, Document::State::Clean);
        document.perform("add", *insertEdit(model, 0, boardOf("xy").tiles, Gaps::Keep));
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
        const Edit edit = *insertEdit(document.model(), 1, boardOf("xyz").tiles, Gaps::Fill);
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

    void aBoardRefusesToGrowPastItsLimit() {
        Document document;
        Board full;
        full.tiles.resize(maxSlots);
        document.reset(std::move(full), {}, Document::State::Clean);
        const Result<Edit> tooMany =
            insertEdit(document.model(), 0, boardOf("a").tiles, Gaps::Keep);
        QVERIFY(!tooMany);
        QVERIFY(tooMany.error().message.contains("at most"));
        QVERIFY(insertEdit(document.model(), 0, boardOf("a").tiles, Gaps::Fill));
    }

    void aSettingMarksTheBoardModifiedUntilItIsSetBack() {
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
        document.perform("add", *insertEdit(document.model(), 0, boardOf("xy").tiles, Gaps::Keep));
        QTRY_COMPARE_WITH_TIMEOUT(percent, 100, 30'000);
        QCOMPARE(lettersOf(readBoard(path)->tiles), "xy");
        document.undoStack().undo();
        QTRY_VERIFY(!QFile::exists(path));
    }

    void theSampleHasSpansAndAPin() {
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
        std::vector<int> picked;
        for (int slot = 0; slot < count; ++slot) {
            if (random() % 4 == 0)
                picked.push_back(slot);
        }
        const SlotSet selection = SlotSet::of(picked);
        const int at = static_cast<int>(random() % (count + 1));
        QString after = before;
        Edit edit;
        switch (random() % 4) {
        case 0:
            edit = removeEdit(model, selection);
            after = naiveRemove(before, selection);
            break;
        case 1:
            edit = *insertEdit(model, at, freshCopies(boardOf("x_y").tiles), Gaps::Keep);
            after = naiveInsert(before, at, "x_y");
            break;
        case 2:
            edit = changeEdit(model, selection, [](Tile& tile) { tile.pinned = true; });
            for (const int slot : picked)
                after[slot] = after[slot].toUpper();
            break;
        default: {
            Permutation reversal{{}, arrangeableSlots(model, selection)};
            reversal.from.assign(reversal.to.rbegin(), reversal.to.rend());
            for (size_t n = 0; n < reversal.to.size(); ++n)
                after[reversal.to[n]] = before[reversal.from[n]];
            edit = arrangeEdit(reversal, selection);
        }
        }
        document.perform("edit", std::move(edit), {selection});
        return after;
    }
};

QTEST_MAIN(DocumentTest)
#include "document_test.moc"
