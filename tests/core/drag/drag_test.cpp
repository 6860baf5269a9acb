#include "core/drag/scene.h"
#include "drag/drag_machine.h"
#include "drag/strategies.h"
#include "test_program.h"

#include <QTest>

using namespace swapgrid;

namespace {

constexpr std::array allStrategies{Strategy::Rectangle, Strategy::NearestCorner,
                                   Strategy::PointerInside};

/// Slot 0 of the plain scene, held by its centre and moved right.
QPointF rightBy(double pixels) {
    return {92 + pixels, 92};
}

} // namespace

class DragTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rectangleNeedsMoreThanItsShareOfTheSmallerRectangle() {
        const Probe probe{{}, {0, 0, 100, 100}, 0.5};
        QVERIFY(!rectangleHit(probe, {50, 0, 100, 100}));
        QCOMPARE(rectangleHit(probe, {49, 0, 100, 100}).value().score, 5100.0);
        const Hit small = rectangleHit(probe, {85, 0, 20, 20}).value();
        QCOMPARE(std::get<Overlap>(small.shape).area, QRectF(85, 0, 15, 20));
        QCOMPARE(std::get<Overlap>(small.shape).share, 0.75);
        QVERIFY(!rectangleHit({{}, probe.dragged, 0}, {100, 0, 100, 100}));
    }

    void nearestCornerNeedsAnOverlapAndMeasuresBetweenCorners() {
        const Probe probe{{}, {0, 0, 100, 100}};
        QVERIFY(!nearestCornerHit(probe, {100, 0, 100, 100}));
        const Hit hit = nearestCornerHit(probe, {30, 40, 500, 500}).value();
        QCOMPARE(hit.score, -50.0);
        QCOMPARE(std::get<QLineF>(hit.shape), QLineF(0, 0, 30, 40));
    }

    void aTieGoesToTheWishAndThenToTheLowestSlot() {
        const QPointF between(92 + 86, 92 + 172);
        QCOMPARE(Scene().grab(0).move(between).release().letters(), "DBCAEFGHI");
        QCOMPARE(Scene().grab(0).over(4).move(between).release().letters(), "EBCDAFGHI");
    }

    void theSteadyGuardHoldsForEightPixels() {
        Scene scene;
        scene.options.lockMs = 0;
        QCOMPARE(scene.grab(0).move(rightBy(87)).move(rightBy(79)).changes(), "1@0");
        QCOMPARE(scene.move(rightBy(78.5)).changes(), "1@0 0@0");
    }

    void withoutAGuardARestBetweenSlotsFlickers() {
        Scene scene;
        scene.grab(0).move(rightBy(100)).wait(450);
        QCOMPARE(scene.changes(), "1@0");
        scene.options.guard = Guard::RepeatLock;
        QCOMPARE(scene.changes(), "1@0");
        scene.options.guard = Guard::Off;
        QCOMPARE(scene.changes(), "1@0 0@150 1@300 0@450");
    }

    void repeatLockBarsTheSlotLeftOnlyWhileItIsHit() {
        Scene scene;
        scene.options = {.mode = Mode::Insert, .guard = Guard::RepeatLock, .lockMs = 0};
        QCOMPARE(Scene(scene).grab(0).move(rightBy(100)).over(0).changes(), "1@0");
        QCOMPARE(Scene(scene).grab(0).over(8).over(0).changes(), "8@0 0@0");
    }

    void aJumpReleasedWhileTheLockIsClosedLands() {
        Scene scene;
        scene.grab(0).over(1).wait(10).add(DragEvent::Release{scene.centre(8)});
        QCOMPARE(scene.letters(), "IBCDEFGHA");
        QCOMPARE(scene.changes(), "1@0");
    }

    void aWaitingWishIsShownWhenTheLockOpens() {
        Scene scene;
        QCOMPARE(scene.grab(0).over(1).wait(10).over(4).over(8).wait(139).changes(), "1@0");
        QCOMPARE(scene.wait(1).changes(), "1@0 8@150");
    }

    void aLockOpensBeforeAnEventOfTheSameTime() {
        Scene scene;
        scene.grab(0).over(1).over(2).now = 150;
        QCOMPARE(scene.over(5).wait(500).changes(), "1@0 2@150 5@300");
    }

    void aReleaseInPlaceDoesNotEvaluateAgain() {
        Scene scene;
        scene.options.guard = Guard::Off;
        scene.grab(0).move(rightBy(100)).add(DragEvent::Release{rightBy(100)});
        QCOMPARE(scene.letters(), "BACDEFGHI");
    }

    void aChangeOfRulesActsAtOnce() {
        Scene scene;
        scene.add(DragEvent::Press{{20, 20}}).move({120, 20}).wait(5);
        QCOMPARE(scene.add(DragOptionsChange{Strategy::PointerInside}).changes(), "1@0 0@5");
        scene.over(2).add(DragOptionsChange{.mode = Mode::Insert});
        QCOMPARE(scene.release().letters(), "BCADEFGHI");
    }

    void offTheBoardASwapGoesHomeAndAnInsertStays() {
        Scene scene;
        QCOMPARE(scene.grab(0).over(2).move({2000, 92}).release().letters(), "ABCDEFGHI");
        scene.options.mode = Mode::Insert;
        QCOMPARE(scene.letters(), "BCADEFGHI");
    }

    void cellsAfterTheLastSlotAreATargetOnlyForAnInsert() {
        Scene scene{naive::plainItems(5)};
        scene.items[4].pinned = true;
        QCOMPARE(scene.grab(0).move({92, 5000}).release().letters(), "ABCDE");
        scene.options.mode = Mode::Insert;
        QCOMPARE(scene.letters(), "BCDAE");
    }

    void aCellThatASpanHasLeftBareIsATarget() {
        Scene scene{naive::plainItems(7)};
        scene.items[5].span = {2, 1};
        scene.grab(2).move(naive::rectOf({2, 1, 1, 1}, scene.grid).center()).release();
        QCOMPARE(scene.letters(), "ABEDCFG");
        scene.options.mode = Mode::Insert;
        QCOMPARE(scene.letters(), "ABDECFG");
    }

    void aPressOnAPinAnEmptySlotOrAGapIsIgnoredUpToItsRelease() {
        Scene board;
        board.items[1].pinned = true;
        board.items[2].empty = true;
        for (const QPointF point : {board.centre(1), board.centre(2), QPointF(175, 92)}) {
            Scene scene = board;
            scene.add(DragEvent::Press{point}).grab(0).over(4).release();
            QVERIFY(scene.played().reorders.empty());
            QCOMPARE(scene.grab(0).over(2).release().letters(), "CBADEFGHI");
        }
    }

    void aTileOutsideTheSelectionIsDraggedAlone() {
        QCOMPARE(Scene().grab(0, {1, 2}).over(7).release().letters(), "HBCDEFGAI");
    }

    void aKeyboardTargetOutlastsTheLockAndSkipsPins() {
        Scene scene;
        scene.items[6].pinned = true;
        scene.grab(0).add(DragEvent::Target{1}).add(DragEvent::Target{5}).add(DragEvent::Target{6});
        QCOMPARE(scene.wait(999).release().changes(), "1@0 5@150");
        QCOMPARE(scene.letters(), "FBCDEAGHI");
    }

    void everyEndLeavesTheMachineIdleAndReady() {
        const Scene scene;
        using Input = decltype(DragEvent::input);
        for (const Input& end : {Input(DragEvent::Release{}), Input(DragEvent::Cancel{})}) {
            DragMachine machine;
            machine.setLayout(naive::layoutOf(scene.items, scene.grid));
            for (const int target : {4, 8}) {
                machine.handle({0, DragEvent::Press{scene.centre(0)}});
                machine.handle({0, DragEvent::Move{scene.centre(target)}});
                QCOMPARE(machine.drag()->evaluation().shown, target);
                QCOMPARE(machine.handle({0, end}).has_value(),
                         std::holds_alternative<DragEvent::Release>(end));
                QVERIFY(!machine.drag());
                QVERIFY(!machine.openLockDueBy(1000));
            }
        }
    }

    void aTraceThatJustEndsCancels() {
        QCOMPARE(Scene().grab(0).over(4).wait(500).letters(), "ABCDEFGHI");
    }

    void aDragKeepsTheLayoutThatItBeganWith() {
        const Scene scene;
        DragMachine machine;
        machine.setLayout(naive::layoutOf(scene.items, scene.grid));
        machine.handle({0, DragEvent::Press{scene.centre(0)}});
        machine.setLayout(naive::layoutOf(scene.items, {9}));
        QCOMPARE(machine.handle({0, DragEvent::Release{scene.centre(7)}}).value().shown, 7);
    }

    void endlessFlickerIsRefused() {
        Scene scene;
        scene.options.guard = Guard::Off;
        QVERIFY(!replay(scene.grab(0).move(rightBy(100)).wait(1e15).recording(), 1000));
    }

    void aComparisonKeepsItsStrategyAndGuardThroughout() {
        Scene scene;
        scene.add(DragEvent::Press{{20, 20}}).add(DragOptionsChange{Strategy::Rectangle});
        const auto rows = compareRules(scene.move({120, 20}).wait(200).release().recording());
        QString landings;
        for (const ComparisonRow& row : rows)
            landings += QString::number(row.replay.value().landings.at(0));
        QCOMPARE(landings, "111110000");
    }

    void aSmallTileTriggersALargeOneAndTheReverse() {
        for (const Strategy strategy : allStrategies) {
            Scene scene{naive::plainItems(16), {6}, {strategy}};
            scene.items[0].span = {3, 3};
            QCOMPARE(Scene(scene).grab(12).over(0).release().played().landings.at(0), 0);
            const QPointF shift = scene.rect(1).topLeft() - scene.rect(0).topLeft();
            scene.grab(0).move(scene.centre(0) + shift).release();
            QCOMPARE(naive::flowed(scene.order(), 6)[scene.played().landings.at(0)].x(), 3);
        }
    }

    void manySpanningTilesLandWhereTheyAreAimed() {
        Scene scene{naive::plainItems(900), {10}, {.mode = Mode::Swap}};
        for (int slot = 0; slot < 100; ++slot)
            scene.items[slot].span = {2, 2};
        const QRectF aim = naive::rectOf({4, 50, 2, 2}, scene.grid);
        scene.grab(0, SlotSet::range(0, 100).toVector()).move(aim.center()).release();
        QCOMPARE(scene.played().landings.at(0), 504);
    }

    void theSlotsTriedPerMoveDoNotGrowWithTheBoard() {
        const auto tries = [](int count, Mode mode, std::vector<SlotAttributes::Span> spans) {
            const auto layout = std::make_shared<const FlowLayout>(
                GridMetrics{10}, std::make_shared<const SlotAttributes>(
                                     SlotAttributes{count, {}, {}, std::move(spans)}));
            int tried = 0;
            DragMachine machine;
            machine.setLayout(layout);
            machine.setCustomStrategy([&](const Probe& probe, const QRectF& slot) {
                ++tried;
                return nearestCornerHit(probe, slot);
            });
            machine.handle({0, DragOptionsChange{.mode = mode}});
            machine.handle({0, DragEvent::Press{{92, 92}}});
            machine.handle(
                {0, DragEvent::Move{layout->rectOf(count - 55).center() + QPointF(9, 9)}});
            return tried;
        };
        for (const Mode mode : {Mode::Swap, Mode::Insert}) {
            for (const auto& spans : {std::vector<SlotAttributes::Span>(), {{3, {2, 2}}}}) {
                const int few = tries(100, mode, spans);
                QVERIFY(few > 0 && few <= 16);
                QCOMPARE(tries(1'000'000, mode, spans), few);
            }
        }
    }
};

SWAPGRID_GUILESS_TEST(drag_test, DragTest)
#include "drag_test.moc"
