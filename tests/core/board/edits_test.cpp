#include "board/arranging.h"
#include "board/flow_edits.h"
#include "board/section_edits.h"
#include "core/board/letter_boards.h"
#include "test_program.h"

#include <QTest>

#include <random>

using namespace swapgrid;
using namespace swapgrid::rig;

namespace {

class UndoableBoard : public EditableBoard {
public:
    using EditableBoard::EditableBoard;

    [[nodiscard]] int doneCount() const { return m_done; }
    void perform(Edit edit) {
        if (edit.isEmpty())
            return;
        m_history.resize(m_done++);
        apply(m_history.emplace_back(std::move(edit.steps)));
    }
    void undo() { apply(m_history.at(--m_done)); }
    void undoAll() {
        while (m_done > 0)
            undo();
    }
    void redoAll() {
        while (m_done < std::ssize(m_history))
            apply(m_history[m_done++]);
    }

private:
    std::vector<std::vector<EditStep>> m_history;
    int m_done = 0;
};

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

class EditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pinsKeepTheirSlotsThroughInsertingAndDeleting() {
        UndoableBoard edited(boardOf("aBcdE"));
        edited.perform(*insertEdit(edited, boardOf("xy").tiles, {0, Gaps::Keep}));
        QCOMPARE(lettersOf(edited.board().tiles), "xByaEcd");
        edited.perform(removeEdit(edited, SlotSet::of({0, 2})));
        QCOMPARE(lettersOf(edited.board().tiles), "aBcdE");
        // The last pin's slot ceases to exist.
        edited.perform(removeEdit(edited, SlotSet::of({0})));
        QCOMPARE(lettersOf(edited.board().tiles), "cBdE");
    }

    void newTilesFillTheEmptySlotsThatTheyLandOn() {
        UndoableBoard edited(boardOf("a__b_"));
        const Edit edit = *insertEdit(edited, boardOf("xyz").tiles, {1, Gaps::Fill});
        QCOMPARE(edit.selection, SlotSet::range(1, 4));
        edited.perform(edit);
        QCOMPARE(lettersOf(edited.board().tiles), "axyzb_");
        edited.undo();
        QCOMPARE(lettersOf(edited.board().tiles), "a__b_");
    }

    void anyRunOfEditsAgreesWithANaiveReferenceAndIsUndoneAndRedone() {
        std::mt19937 random(7);
        for (int round = 0; round < 40; ++round) {
            UndoableBoard edited(boardOf("abC_deFg_hI"));
            QStringList history{lettersOf(edited.board().tiles)};
            for (int step = 0; step < 8; ++step) {
                const QString expected = editAtRandom(edited, random);
                QCOMPARE(lettersOf(edited.board().tiles), expected);
                QVERIFY(*edited.attributes() == attributesOf(edited.board().tiles));
                if (edited.doneCount() == history.size())
                    history.append(expected);
            }
            for (qsizetype back = history.size() - 2; back >= 0; --back) {
                edited.undo();
                QCOMPARE(lettersOf(edited.board().tiles), history[back]);
                QVERIFY(*edited.attributes() == attributesOf(edited.board().tiles));
            }
            edited.redoAll();
            QCOMPARE(lettersOf(edited.board().tiles), history.back());
        }
    }

    void sectionsAreEditedAsIfEachWereABoard() {
        std::mt19937 random(11);
        for (int round = 0; round < 300; ++round) {
            const QString before = "aB1cDe_F23Gh4ijK";
            UndoableBoard edited(boardOf(before));
            const SlotSet picked = edited.tilesAmong(randomSlots(edited.board().count(), random));
            const int at = static_cast<int>(random() % (before.size() + 1));
            QString removed;
            QString inserted;
            for (const Section& section : sectionsOf(edited.board())) {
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
            edited.perform(removeEdit(edited, picked));
            QCOMPARE(lettersOf(edited.board().tiles), removed);
            edited.undoAll();
            edited.perform(*insertEdit(edited, boardOf("xy").tiles, {at, Gaps::Keep}));
            QCOMPARE(lettersOf(edited.board().tiles), inserted);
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
            UndoableBoard edited(boardOf("aB1cDelF23Gh4ijKmN"));
            const Board& board = edited.board();
            const SlotSet picked = randomSlots(board.count(), random);
            const Section target = edited.sectionAt(static_cast<int>(random() % board.count()));
            QMap<QString, QString> expected = headingsOf(board);
            for (const TilePtr& tile : tilesIn(board, picked.toVector())) {
                if (!tile->pinned && !tile->isHeading)
                    expected[tile->id] =
                        target.heading < 0 ? QString() : board.tiles[target.heading]->id;
            }
            edited.perform(gatherEdit(edited, picked, target, static_cast<int>(random() % 7)));
            QCOMPARE(headingsOf(board), expected);
        }
    }

    void deletedPicturesAreRememberedUntilTheDeletionIsUndone() {
        Board board = boardOf("a");
        board.tiles.push_back(makeTile({.image = "/p/1.jpg", .companions = {"/p/1.nef"}}));
        board.tiles.push_back(makeTile({.image = "/p/2.pdf", .page = 3}));
        UndoableBoard edited(board);
        edited.perform(removeEdit(edited, SlotSet::of({0, 1})));
        edited.perform(clearEdit(edited, SlotSet::of({0})));
        const QList<Picture>& removed = edited.board().sources.removed;
        QVERIFY(removed == (QList<Picture>{{"/p/1.jpg"}, {"/p/1.nef"}, {"/p/2.pdf", 3}}));
        edited.undo();
        QCOMPARE(removed.size(), 2);
        edited.undo();
        QVERIFY(removed.isEmpty());
    }

    void undoStepsShareOneSetOfPins() {
        UndoableBoard edited(boardOf("aBcDefgh"));
        const SlotSet first = edited.attributes()->pinned;
        edited.perform(gatherEdit(edited, SlotSet::of({0}), edited.sectionAt(0), 5));
        edited.perform(*insertEdit(edited, boardOf("x").tiles, {0}));
        edited.perform(removeEdit(edited, SlotSet::of({2})));
        QCOMPARE(edited.doneCount(), 3);
        QVERIFY(edited.attributes()->pinned.ranges().data() == first.ranges().data());
    }

    void amongSectionsAShortStepKeepsNoSetOfPins() {
        const Board board = boardOf("1abCdEfG2hIjK");
        EditableBoard edited(board);
        const Reorder held(board.count(), edited.attributes()->pinned, SlotSet::of({1}));
        std::vector<EditStep> steps{held.gatheredAt(4)};
        edited.apply(steps);
        QCOMPARE(lettersOf(edited.board().tiles), "1bdCaEfG2hIjK");
        QVERIFY(std::holds_alternative<Permutation>(steps.front()));
        edited.apply(steps);
        QVERIFY(edited.board().tiles == board.tiles);
    }

    void aBoardRefusesToGrowPastItsLimit() {
        Board full;
        full.tiles.resize(maxSlots);
        UndoableBoard edited(std::move(full));
        const Result<Edit> tooMany = insertEdit(edited, boardOf("a").tiles, {0, Gaps::Keep});
        QVERIFY(!tooMany);
        QVERIFY(tooMany.error().message.contains("at most"));
        QVERIFY(insertEdit(edited, boardOf("a").tiles, {0, Gaps::Fill}));
    }

    void aNewSectionTakesItsPlaceInTheSeries_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<int>("after");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* before, int after, const char* expected) {
            QTest::addRow("%s after %d", before, after) << before << after << expected;
        };
        row("Scene 1|Scene 2", 1, "Scene 1|Scene 2|Scene 3");
        row("Scene 1|Scene 2: chase|Scene 3", 0, "Scene 1|Scene 2|Scene 3: chase|Scene 4");
        row("Section 1|Section 2|Section 7", 0, "Section 1|Section 2|Section 3|Section 7");
        row("Section 1|Section 3", 1, "Section 1|Section 3|Section 4");
        row("Scene 5|Scene 2", 0, "Scene 5|Scene 6|Scene 2");
        row("Day 1|Day 2", 1, "Day 1|Day 2|Day 3");
        row("Day 1|Day 2", 0, "Day 1|Section 1|Day 2");
    }
    void aNewSectionTakesItsPlaceInTheSeries() {
        QFETCH(QString, before);
        QFETCH(int, after);
        QFETCH(QString, expected);
        Board board;
        for (const QString& title : before.split(u'|'))
            board.tiles.push_back(makeTile({.title = title, .isHeading = true}));
        UndoableBoard edited(board);
        const Edit edit = *addSectionEdit(edited, SlotSet::of({after}));
        QCOMPARE(edit.current, after + 1);
        edited.perform(edit);
        QStringList titles;
        for (const TilePtr& heading : edited.board().tiles)
            titles.append(heading->title);
        QCOMPARE(titles.join(u'|'), expected);
        edited.undo();
        QVERIFY(edited.board().tiles == board.tiles);
    }

    void anArrangementKeepsTilesInTheirSectionsAndSizes() {
        UndoableBoard flow(boardOf("ab1cDe_f"));
        flow.perform(arrangeEdit(flow, {7, 5, 3, 1, 0}, {}));
        QCOMPARE(lettersOf(flow.board().tiles), "ba1fDe_c");
        UndoableBoard cells(cellBoardOf("aab/cdd"));
        cells.perform(arrangeEdit(cells, {3, 2, 1, 0}, {}));
        QCOMPARE(mapOf(cells.board()), "ddc/baa");
    }

    void interleavingNeedsABackForEveryFront() {
        UndoableBoard edited(boardOf("abcxyz"));
        edited.perform(*interleaveEdit(edited, {}, Interleave::Reverse));
        QCOMPARE(lettersOf(edited.board().tiles), "azbycx");
        QVERIFY(!interleaveEdit(edited, SlotSet::range(0, 5), Interleave::Forward));
    }

    void aSequenceOfEditsIsUndoneAsOne() {
        UndoableBoard edited(boardOf("aBc"));
        EditSequence sequence(edited.board());
        sequence.add(*insertEdit(sequence.result(), boardOf("xy").tiles, {0}));
        sequence.add(removeEdit(sequence.result(), SlotSet::of({3})));
        edited.perform(sequence.take());
        QCOMPARE(lettersOf(edited.board().tiles), "xByc");
        edited.undo();
        QCOMPARE(lettersOf(edited.board().tiles), "aBc");
    }

private:
    /// Returns what the board should then be.
    static QString editAtRandom(UndoableBoard& edited, std::mt19937& random) {
        const QString before = lettersOf(edited.board().tiles);
        const int count = edited.board().count();
        const SlotSet selection = randomSlots(count, random);
        const int at = static_cast<int>(random() % (count + 1));
        QString after = before;
        Edit edit;
        switch (random() % 4) {
        case 0:
            edit = removeEdit(edited, selection);
            after = naiveRemove(before, selection);
            break;
        case 1:
            edit = *insertEdit(edited, freshCopies(boardOf("x_y").tiles), {at, Gaps::Keep});
            after = naiveInsert(before, at, "x_y");
            break;
        case 2:
            edit = changeEdit(edited, selection, [](Tile& tile) { tile.pinned = true; });
            for (const int slot : selection.toVector())
                after[slot] = after[slot].toUpper();
            break;
        default: {
            Permutation reversal{{}, arrangeableSlots(edited, selection)};
            reversal.from.assign(reversal.to.rbegin(), reversal.to.rend());
            for (size_t n = 0; n < reversal.to.size(); ++n)
                after[reversal.to[n]] = before[reversal.from[n]];
            edit = arrangeEdit(edited, reversal.from, selection);
        }
        }
        edited.perform(std::move(edit));
        return after;
    }
};

SWAPGRID_GUILESS_TEST(edits_test, EditsTest)
#include "edits_test.moc"
