#include "core/layout/naive_board.h"
#include "geometry/shapes.h"
#include "layout/flow/flow_preview.h"
#include "test_program.h"

#include <QTest>

#include <string>

using namespace swapgrid;
using naive::Items;

namespace {

std::vector<int> slotsWhere(int count, const auto& isWanted) {
    std::vector<int> found;
    for (int slot = 0; slot < count; ++slot) {
        if (isWanted(slot))
            found.push_back(slot);
    }
    return found;
}

/// Pins are in lower case.
Reorder holding(const QByteArray& board, const QByteArray& carried) {
    const int count = static_cast<int>(board.size());
    return {count, SlotSet::of(slotsWhere(count, [&](int n) { return board[n] >= 'a'; })),
            SlotSet::of(slotsWhere(count, [&](int n) { return carried.contains(board[n]); }))};
}

/// Checks every answer of `reorder` against the two orders that it stands between.
void verifyReorder(const Reorder& reorder, const Items& before, const Items& after,
                   const std::vector<int>& some, int seed) {
    const int count = naive::countOf(before);
    Items applied = before;
    reorder.apply(applied);
    VERIFY_SEEDED(applied == after, seed);
    // Strings own memory, and are shifted as bytes.
    QStringList names;
    for (int slot = 0; slot < count; ++slot)
        names.append(QString::number(slot));
    reorder.apply(names);
    for (int slot = 0; slot < count; ++slot)
        VERIFY_SEEDED(names[slot].toInt() == reorder.sourceOf(slot), seed);
    for (int slot = 0; slot < count; ++slot) {
        VERIFY_SEEDED(before[reorder.sourceOf(slot)] == after[slot], seed);
        VERIFY_SEEDED(after[reorder.destinationOf(slot)] == before[slot], seed);
    }

    const auto changed = slotsWhere(count, [&](int slot) { return before[slot] != after[slot]; });
    VERIFY_SEEDED(reorder.firstChanged() == (changed.empty() ? -1 : changed.front()), seed);
    VERIFY_SEEDED(reorder.isIdentity() == changed.empty(), seed);
    std::vector<int> inRuns;
    for (const Reorder::Run& run : reorder.runs()) {
        for (int n = 0; n < run.count; ++n) {
            inRuns.push_back(run.from + n);
            VERIFY_SEEDED(after[run.to + n] == before[run.from + n], seed);
        }
    }
    VERIFY_SEEDED(inRuns == changed, seed);

    const auto reached = slotsWhere(count, [&](int slot) {
        return std::ranges::binary_search(some, naive::slotOf(before, after[slot].id));
    });
    VERIFY_SEEDED(reorder.destinationsOf(SlotSet::of(some)) == SlotSet::of(reached), seed);
    VERIFY_SEEDED(reordered(*naive::attributesOf(before), reorder) == *naive::attributesOf(after),
                  seed);
}

QRect randomCells(QRandomGenerator& random, const FlowLayout& layout) {
    const QPoint corner{random.bounded(layout.metrics().columns),
                        random.bounded(layout.rowCount() + 2)};
    return {corner, QSize{random.bounded(1, 5), random.bounded(1, 5)}};
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rectanglesOverlapByWhatBothCover() {
        const QRectF square(0, 0, 10, 10);
        QCOMPARE(intersection(square, {6, -2, 10, 5}), QRectF(6, 0, 4, 3));
        QCOMPARE(area(intersection(square, {6, -2, 10, 5})), 12.0);
        QCOMPARE(area(intersection(square, {2, 2, 3, 3})), 9.0);
        QCOMPARE(area(intersection(square, {20, 20, 5, 5})), 0.0);
        QVERIFY(overlaps(square, {9.5, 9.5, 5, 5}));
    }

    void shapesThatOnlyTouchDoNotOverlap() {
        QVERIFY(!overlaps(QRectF(0, 0, 10, 10), QRectF(10, 0, 10, 10)));
        QVERIFY(!overlaps(QRectF(0, 0, 10, 10), QRectF(0, 10, 10, 10)));
        QCOMPARE(distance({1, 1}, {4, 5}), 5.0);
        QVERIFY(!overlaps(Circle{{1, 1}, 2}, Circle{{4, 5}, 3}));
        QVERIFY(overlaps(Circle{{1, 1}, 2}, Circle{{4, 5}, 3.01}));
    }

    void aRectangleHoldsItsLeftAndTopEdgesOnly() {
        const QRectF square(5, 5, 10, 10);
        QVERIFY(holds(square, {5, 5}));
        QVERIFY(holds(square, {14.9, 14.9}));
        QVERIFY(!holds(square, {15, 10}));
        QVERIFY(!holds(square, {10, 15}));
    }

    void aSlotSetJoinsRangesGivenInAnyOrder() {
        const SlotSet set({{8, 9}, {0, 3}, {5, 5}, {2, 4}, {9, 12}, {10, 11}});
        QVERIFY((set.ranges() == std::vector<SlotSet::Range>{{0, 4}, {8, 12}}));
    }

    void aSlotSetAnswersAsAListWould() {
        constexpr int count = 24;
        for (int seed = 0; seed < 300; ++seed) {
            QRandomGenerator random(seed);
            const auto members =
                slotsWhere(count, [&](int) { return random.bounded(5) < seed % 6; });
            const SlotSet a = SlotSet::of(members);
            const SlotSet b =
                SlotSet::of(slotsWhere(count, [&](int) { return random.bounded(2); }));
            QCOMPARE(a.toVector(), members);
            int below = 0;
            for (int slot = 0; slot <= count; ++slot) {
                const bool isMember = std::ranges::binary_search(members, slot);
                QCOMPARE(a.contains(slot), isMember);
                QCOMPARE(a.countBelow(slot), below);
                QCOMPARE(isMember ? a.nth(below) : a.nthAbsent(slot - below), slot);
                QCOMPARE(a.united(b).contains(slot), isMember || b.contains(slot));
                QCOMPARE(a.without(b).contains(slot), isMember && !b.contains(slot));
                QCOMPARE(a.intersected(b).contains(slot), isMember && b.contains(slot));
                below += isMember ? 1 : 0;
            }
            QCOMPARE(a.size(), below);
        }
    }

    void aDropGivesTheDocumentedOrder_data() {
        QTest::addColumn<QByteArray>("board");
        QTest::addColumn<QByteArray>("carried"); // held by the first one named
        QTest::addColumn<int>("target");
        QTest::addColumn<QByteArray>("swapped");
        QTest::addColumn<QByteArray>("inserted");
        const auto row = [](const char* name, const QByteArray& board, const QByteArray& carried,
                            int target, const QByteArray& swapped, const QByteArray& inserted) {
            QTest::newRow(name) << board << carried << target << swapped << inserted;
        };
        row("forwards", "ABCDE", "A", 3, "DBCAE", "BCDAE");
        row("backwards", "ABCDE", "E", 1, "AECDB", "AEBCD");
        row("onto an empty slot", "AB_D", "A", 2, "_BAD", "B_AD");
        row("past pins", "AbCdE", "E", 0, "EbCdA", "EbAdC");
        row("two tiles", "ABCDEFG", "CA", 5, "EBFDACG", "BDEFACG");
        row("scattered, at home", "ABCDEFG", "CAF", 2, "ABCDEFG", "ABCDEFG");
        row("clamped at the start", "ABCDE", "EC", 0, "CEADB", "CEABD");
        row("clamped at the end", "ABCDE", "AC", 4, "DBEAC", "BDEAC");
    }
    void aDropGivesTheDocumentedOrder() {
        QFETCH(QByteArray, board);
        QFETCH(QByteArray, carried);
        QFETCH(int, target);
        const auto after = [&](Mode mode) {
            std::string letters = board.toStdString();
            const int grabbed = static_cast<int>(board.indexOf(carried[0]));
            holding(board, carried).droppedOn(target, grabbed, mode).apply(letters);
            return QByteArray::fromStdString(letters);
        };
        QTEST(after(Mode::Swap), "swapped");
        QTEST(after(Mode::Insert), "inserted");
    }

    void gatheringStartsTheRunAtASlot() {
        const auto gathered = [](int slot) {
            std::string letters = "aBCDEF";
            holding("aBCDEF", "CE").gatheredAt(slot).apply(letters);
            return QByteArray::fromStdString(letters);
        };
        QCOMPARE(gathered(0), "aCEBDF");
        QCOMPARE(gathered(3), "aBDCEF");
        QCOMPARE(gathered(5), "aBDFCE");
    }

    void aReorderAndItsInverseAgreeWithTheNaiveDrop() {
        for (int seed = 0; seed < 2000 && !QTest::currentTestFailed(); ++seed) {
            QRandomGenerator random(seed);
            const Items before = naive::randomItems(random, 20);
            const int grabbed = naive::randomGrab(random, before);
            const auto carried =
                naive::carriedOf(before, naive::randomSelection(random, before, grabbed), grabbed);
            const std::vector<int> targets = naive::unpinnedSlots(before);
            const int target = targets[random.bounded(static_cast<int>(targets.size()))];
            const auto mode = static_cast<Mode>(seed % 2);
            const Items after = naive::dropped(before, carried, grabbed, target, mode);

            const Reorder reorder =
                Reorder(naive::countOf(before), naive::attributesOf(before)->pinned,
                        SlotSet::of(carried))
                    .droppedOn(target, grabbed, mode);
            const std::vector<int> some = naive::randomSelection(random, before, -1);
            verifyReorder(reorder, before, after, some, seed);
            verifyReorder(reorder.inverted(), after, before, some, seed);
            VERIFY_SEEDED(reorder.carried().toVector() == carried, seed);
            VERIFY_SEEDED(reorder.inverted().carried() == reorder.destinationsOf(reorder.carried()),
                          seed);
        }
    }

    void aLongInsertIsTwoRuns() {
        const Reorder held(1'000'000, {}, SlotSet::range(0, 1000));
        QCOMPARE(held.droppedOn(900'000, 0, Mode::Insert).runs().size(), std::size_t{2});
    }

    void slotsStandWhereTheNaiveFlowPutsThem() {
        for (int seed = 0; seed < 300; ++seed) {
            QRandomGenerator random(seed);
            const Items items = naive::randomItems(random, 40, seed % 2 == 0 ? 3 : maxSpan);
            const GridMetrics grid = naive::randomGrid(random);
            const auto layout = naive::layoutOf(items, grid);
            const std::vector<QRect> cells = naive::flowed(items, grid.columns);
            const auto rect = [&](int slot) { return naive::rectOf(cells[slot], grid); };
            const int count = layout->count();
            QRect all(0, 0, grid.columns, 1);
            for (int slot = 0; slot < count; ++slot) {
                VERIFY_SEEDED(layout->rectOf(slot) == rect(slot), seed);
                VERIFY_SEEDED(layout->slotAt(rect(slot).topLeft()) == slot, seed);
                all |= cells[slot];
            }
            QCOMPARE(layout->size(), naive::rectOf(all, grid).size() + QSizeF(2, 2) * grid.gap);

            for (int probe = 0; probe < 20; ++probe) {
                const QRect block = randomCells(random, *layout);
                const auto covering =
                    slotsWhere(count, [&](int slot) { return cells[slot].intersects(block); });
                VERIFY_SEEDED(layout->slotsIn(block) == covering, seed);
                const QRectF area{random.bounded(layout->size().width() + 99) - 50,
                                  random.bounded(layout->size().height() + 99) - 50,
                                  random.bounded(200.0), random.bounded(200.0)};
                const auto under =
                    slotsWhere(count, [&](int n) { return rect(n).intersects(area); });
                VERIFY_SEEDED(layout->slotsUnder(area).toVector() == under, seed);
                const auto at =
                    slotsWhere(count, [&](int n) { return rect(n).contains(area.topLeft()); });
                VERIFY_SEEDED(layout->slotAt(area.topLeft()) == (at.empty() ? -1 : at[0]), seed);
            }
        }
    }

    void anEmptyBoardHasNoSlotAnywhere() {
        const auto layout = naive::layoutOf({}, {4});
        QCOMPARE(layout->rowCount(), 0);
        QCOMPARE(layout->slotAt({50, 50}), -1);
        QVERIFY(layout->slotsUnder({0, 0, 900, 900}).isEmpty());
    }

    void theTallestBoardIsExactToThePixel() {
        constexpr int count = 1'000'000;
        const FlowLayout layout({1, {1024, 1024}, 256},
                                std::make_shared<const SlotAttributes>(SlotAttributes{count}));
        const double top = 256 + (count - 1) * 1280.0;
        QCOMPARE(layout.slotAt({256, top}), count - 1);
        QCOMPARE(layout.slotAt({256, top - 1}), -1);
        QCOMPARE(layout.slotAt({1e15, -1e15}), -1);
    }

    void aPreviewDependsOnItsTargetAloneAfterManyRetargets() {
        for (int seed = 0; seed < 250; ++seed) {
            QRandomGenerator random(seed);
            const Items items = naive::randomItems(random, 50, seed % 2 == 0 ? 2 : maxSpan);
            const auto layout = naive::layoutOf(items, naive::randomGrid(random));
            const int grabbed = naive::randomGrab(random, items);
            const auto carried =
                naive::carriedOf(items, naive::randomSelection(random, items, grabbed), grabbed);
            const std::vector<int> targets = naive::unpinnedSlots(items);
            FlowPreview preview(*layout, grabbed, SlotSet::of(carried));
            for (int step = 0; step < 24; ++step) {
                const int target = targets[random.bounded(static_cast<int>(targets.size()))];
                const auto mode = static_cast<Mode>(step / 6 % 2);
                preview.show(layout->targetsFor(grabbed, SlotSet::of(carried))
                                 ->changeFor(target, {.mode = mode}),
                             mode);
                const Items after = naive::dropped(items, carried, grabbed, target, mode);
                const std::vector<QRect> cells = naive::flowed(after, layout->metrics().columns);
                VERIFY_SEEDED(preview.positionOf(grabbed) == naive::slotOf(after, grabbed), seed);

                const QRect block = randomCells(random, *layout);
                std::vector<int> found;
                for (const auto& placed : preview.virtualSlots().placementsIn(block)) {
                    found.push_back(placed.slot);
                    VERIFY_SEEDED(placed.cells == cells[placed.slot], seed);
                    VERIFY_SEEDED(placed.source == after[placed.slot].id, seed);
                }
                const auto covers = [&](int slot) { return cells[slot].intersects(block); };
                VERIFY_SEEDED(found == slotsWhere(layout->count(), covers), seed);
                const int any = random.bounded(layout->count());
                VERIFY_SEEDED(preview.virtualSlots().cellsOf(any) == cells[any], seed);
            }
        }
    }

    void aPreviewFlowsOnlyFromTheFirstChangeToTheEndOfTheScreen() {
        Items items = naive::plainItems(20'000);
        for (std::size_t slot = 0; slot < items.size(); slot += 7)
            items[slot].span = {2, 2};
        const auto layout = naive::layoutOf(items, {10});
        const int grabbed = 7 * 1400;
        const QRect screen(0, layout->cellsOf(grabbed).y() - 3, 10, 8);
        for (const Mode mode : {Mode::Swap, Mode::Insert}) {
            for (const int target : {grabbed - 9, grabbed + 12}) {
                FlowPreview preview(*layout, grabbed, SlotSet::range(grabbed, grabbed + 1));
                preview.show(layout->targetsFor(grabbed, SlotSet::of({grabbed}))
                                 ->changeFor(target, {.mode = mode}),
                             mode);
                const VirtualSlots& shown = preview.virtualSlots();
                QCOMPARE(shown.flowedCount(), 0);
                const int last = shown.placementsIn(screen).back().slot;
                // It takes one tile below the screen to know that the screen is full.
                QCOMPARE(std::min(grabbed, target) + shown.flowedCount() - 1, last + 1);
            }
        }
    }

    void aPreviewWithoutSpansFlowsNothing() {
        const auto layout = naive::layoutOf(naive::plainItems(1000), {10});
        FlowPreview preview(*layout, 0, SlotSet::range(0, 1));
        preview.show(OrderChange{Reorder(1000, {}, SlotSet::range(0, 1)).gatheredAt(999)},
                     Mode::Insert);
        QCOMPARE(preview.virtualSlots().placementsIn({0, 99, 10, 1}).back().source, 0);
        QCOMPARE(preview.virtualSlots().flowedCount(), 0);
    }
};

SWAPGRID_GUILESS_TEST(layout_test, LayoutTest)
#include "layout_test.moc"
