#include "core/drag/drag_audit.h"
#include "core/drag/scene.h"
#include "geometry/shapes.h"
#include "layout/flow/flow_targets.h"
#include "test_program.h"

#include <QTest>

using namespace swapgrid;

namespace {

/// How often the preview changes once a random drag has come to rest and its lock has opened.
struct Unrest {
    std::size_t still = 0;
    std::size_t trembling = 0;
};

Unrest unrestOf(int seed, Guard guard) {
    QRandomGenerator random(seed);
    Scene scene = Scene::random(random, seed);
    scene.options.guard = guard;
    scene.grabAtRandom(random);
    const QPointF rest = scene.randomPoint(random);
    scene.move(scene.randomPoint(random)).wait(random.bounded(200));
    scene.move(rest + QPoint{random.bounded(-9, 10), random.bounded(-9, 10)}).move(rest);
    const std::size_t settled = scene.wait(scene.options.lockMs).played().changes.size();
    const std::size_t rested = scene.wait(500).move(rest).wait(500).played().changes.size();
    for (int step = 0; step < 20; ++step)
        scene.move(rest + QPoint{random.bounded(-2, 3), random.bounded(-2, 3)}).wait(80);
    return {rested - settled, scene.played().changes.size() - rested};
}

void addRandomStep(Scene& scene, QRandomGenerator& random, QPointF& pointer) {
    const int kind = random.bounded(12);
    if (kind == 0) {
        scene.add(DragEvent::Target{random.bounded(naive::countOf(scene.items))});
    } else if (kind == 1) {
        DragOptions other = Scene::random(random, random.bounded(6), 1).options;
        other.guard = static_cast<Guard>(random.bounded(3));
        scene.add(DragOptionsChange::between(scene.options, other));
    } else {
        pointer = kind < 7 ? scene.randomPoint(random)
                           : pointer + QPoint{random.bounded(-12, 13), random.bounded(-12, 13)};
        scene.move(pointer);
    }
    scene.now += random.bounded(5) * 25;
}

/// A random board with one spanning tile in hand, and where each target would land it.
struct Aiming {
    explicit Aiming(int seed) : random(seed), scene(Scene::random(random, seed, 40)) {
        scene.grid.columns = random.bounded(3, 10);
        grabbed = naive::randomGrab(random, scene.items);
        scene.items[grabbed].span = QSize{random.bounded(2, 4), random.bounded(1, 4)};
        carried = naive::carriedOf(scene.items,
                                   naive::randomSelection(random, scene.items, grabbed), grabbed);
        for (const int target : naive::unpinnedSlots(scene.items)) {
            landings[target] = naive::landing(scene.items, scene.grid, carried, grabbed, target,
                                              scene.options.mode);
        }
        scene.options.lockMs = 0;
        scene.grab(grabbed, carried);
    }

    /// Where the tile is after `moves` and a release.
    [[nodiscard]] QRectF landedAfter(const std::vector<QPointF>& moves) const {
        Scene drag = scene;
        for (const QPointF point : moves)
            drag.move(point);
        const naive::Items after = drag.release().order();
        return Scene{after, scene.grid}.rect(naive::slotOf(after, grabbed));
    }

    QRandomGenerator random;
    Scene scene;
    int grabbed = 0;
    std::vector<int> carried;
    std::map<int, QRectF> landings;
};

} // namespace

class RandomDragsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSteadyGuardNeverFlickers() {
        for (int seed = 0; seed < 360; ++seed) {
            const Unrest unrest = unrestOf(seed, Guard::Steady);
            VERIFY_SEEDED(unrest.still == 0, seed);
            VERIFY_SEEDED(unrest.trembling <= 1, seed);
        }
    }

    void theSameDragsFlickerUnderNearestCornerWithoutAGuard() {
        Unrest worst;
        for (int seed = static_cast<int>(Strategy::NearestCorner); seed < 120; seed += 3) {
            const Unrest unrest = unrestOf(seed, Guard::Off);
            worst = {std::max(worst.still, unrest.still),
                     std::max(worst.trembling, unrest.trembling)};
        }
        QVERIFY(worst.still > 1);
        QVERIFY(worst.trembling > 1);
    }

    void theWayToASlotAndTheLockDoNotMatter() {
        for (int seed = 0; seed < 48; ++seed) {
            QRandomGenerator random(seed);
            Scene direct = Scene::random(random, seed);
            const int grabbed = direct.grabAtRandom(random);
            Scene winding = direct;
            for (int step = 0; step < 100; ++step)
                winding.move(winding.randomPoint(random)).wait(16);
            winding.move({-500, -500});

            VERIFY_SEEDED(
                Scene(winding).over(grabbed).release().played().reorders.at(0).isIdentity(), seed);
            // Corner on corner, so that every strategy has a hit and no tie.
            const int target = naive::randomGrab(random, direct.items);
            direct.options.strategy = Strategy::NearestCorner;
            winding.add(DragOptionsChange{Strategy::NearestCorner}).move({-900, -900});
            const QPointF end = direct.centre(grabbed) + direct.rect(target).topLeft() -
                                direct.rect(grabbed).topLeft();
            VERIFY_SEEDED(winding.move(end).release().order() == direct.move(end).release().order(),
                          seed);
        }
    }

    void aCancelledDragLeavesNoTrace() {
        for (int seed = 0; seed < 180; ++seed) {
            QRandomGenerator random(seed);
            Scene fresh = Scene::random(random, seed);
            fresh.options.guard = static_cast<Guard>(seed / 6 % 3);
            Scene used = fresh;
            used.grabAtRandom(random);
            used.move(used.randomPoint(random))
                .move(used.randomPoint(random))
                .add(DragEvent::Cancel{});
            VERIFY_SEEDED(used.release().order() == used.items, seed);

            std::vector<Replay::Change> changes = used.played().changes;
            fresh.grabAtRandom(random);
            fresh.move(fresh.randomPoint(random)).release();
            std::ranges::copy(fresh.events, std::back_inserter(used.events));
            std::ranges::copy(fresh.played().changes, std::back_inserter(changes));
            VERIFY_SEEDED(used.order() == fresh.order() && used.played().changes == changes, seed);
        }
    }

    void anyRunOfDragsKeepsTheDocumentedRulesAndIsUndone() {
        int reordered = 0;
        for (int seed = 0; seed < 360; ++seed) {
            QRandomGenerator random(seed);
            Scene scene = Scene::random(random, seed);
            scene.options.guard = static_cast<Guard>(seed / 6 % 3);
            for (int drag = 0; drag < 3; ++drag) {
                QPointF pointer = scene.centre(scene.grabAtRandom(random));
                for (int step = random.bounded(12); step > 0; --step)
                    addRandomStep(scene, random, pointer);
                if (random.bounded(8) == 0)
                    scene.add(DragEvent::Cancel{});
                scene.add(
                    DragEvent::Release{random.bounded(2) ? pointer : scene.randomPoint(random)});
            }
            naive::DragAudit audit(scene.items, scene.grid, scene.options);
            for (const DragEvent& event : scene.events)
                audit.play(event);

            const Replay played = scene.played();
            naive::Items order = scene.order();
            QVERIFY2(audit.broken().isEmpty(),
                     qPrintable(QString("seed %1: %2").arg(seed).arg(audit.broken())));
            VERIFY_SEEDED(std::ranges::equal(played.changes, audit.changes(),
                                             [](const auto& a, const auto& b) {
                                                 return std::pair(a.time, a.slot) == b;
                                             }),
                          seed);
            VERIFY_SEEDED(order == audit.items(), seed);
            VERIFY_SEEDED(std::ranges::is_permutation(order, scene.items), seed);
            reordered += order == scene.items ? 0 : 1;
            for (auto n = played.reorders.size(); n > 0; --n)
                played.reorders[n - 1].inverted().apply(order);
            VERIFY_SEEDED(order == scene.items, seed);
        }
        QVERIFY(reordered > 180);
    }

    void aSpanningTileLandsAsNearAsAnyTargetCouldPutIt() {
        for (int seed = 0; seed < 200; ++seed) {
            Aiming aiming(seed);
            const Scene& scene = aiming.scene;
            const auto layout = naive::layoutOf(scene.items, scene.grid);
            SpanTargets aim(*layout, aiming.grabbed, SlotSet::of(aiming.carried));
            for (const auto& [target, place] : aiming.landings) {
                const QPointF off{
                    (aiming.random.bounded(2.0) - 1) * scene.grid.tileWithGap().width(),
                    (aiming.random.bounded(2.0) - 1) * scene.grid.tileWithGap().height()};
                for (const QRectF& dragged : {place, place.translated(off)}) {
                    const auto miss = [&](const QRectF& landed) {
                        return distance(landed.topLeft(), dragged.topLeft());
                    };
                    double least = miss(place);
                    for (const auto& other : aiming.landings)
                        least = std::min(least, miss(other.second));
                    const int chosen = aim.afterHit(aiming.grabbed, dragged, scene.options.mode);
                    VERIFY_SEEDED(miss(aiming.landings.at(chosen)) == least, seed);
                }
            }
        }
    }

    void aSpanningTileDoesNotSnapHomeWhileItIsOverItsLandingPlace() {
        for (int seed = 0; seed < 40; seed += 2) {
            Aiming aiming(seed);
            aiming.scene.options.strategy = Strategy::NearestCorner;
            const QRectF home = aiming.scene.rect(aiming.grabbed);
            for (const auto& [target, place] : aiming.landings) {
                // Held over its place, it meets a strategy that finds fewer hits, or none.
                Aiming switched = aiming;
                const QRectF first = switched.landedAfter({place.center()});
                switched.scene.move(place.center())
                    .add(DragOptionsChange{.strategy = Strategy::PointerInside});
                VERIFY_SEEDED(first != place || switched.landedAfter({}) == place, seed);
                VERIFY_SEEDED(first == place || first == home, seed);
            }
        }
    }

    void aSpanningTileStaysPutForATinyMove() {
        for (int seed = 0; seed < 108; ++seed) {
            Aiming aiming(seed);
            Scene& scene = aiming.scene;
            scene.options.guard = static_cast<Guard>(seed / 6 % 3);
            scene.options.overlap = 0;
            const QPoint nudge{aiming.random.bounded(-7, 8), aiming.random.bounded(-7, 8)};
            scene.move(scene.centre(aiming.grabbed) + nudge).release();
            VERIFY_SEEDED(scene.changes().isEmpty() && scene.order() == scene.items, seed);
        }
    }
};

SWAPGRID_GUILESS_TEST(random_drags_test, RandomDragsTest)
#include "random_drags_test.moc"
