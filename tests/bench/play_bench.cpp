#include "play/bounce.h"

#include "bench/measure.h"

#include <QTest>

#include <cmath>

using namespace swapgrid;
using namespace swapgrid::bench;

namespace {

/// A scene with as many balls to the square pixel as 5,000 have in a window of 1280×800.
Bounce sceneOf(int count, PairSearch search) {
    Bounce scene({QSizeF(1280, 800) * std::sqrt(count / 5000.0), count, 1, 1, search});
    // The balls start apart, so the first steps have too few collisions.
    for (int step = 0; step < 60; ++step)
        scene.step();
    return scene;
}

double millisecondsPerStep(Bounce& scene, int steps) {
    const double total = millisecondsFor([&] {
        for (int step = 0; step < steps; ++step)
            scene.step();
    });
    return total / steps;
}

} // namespace

class PlayBench : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theGridKeepsAStepLinear() {
        Bounce few = sceneOf(500, PairSearch::Grid);
        Bounce many = sceneOf(5000, PairSearch::Grid);
        Bounce allPairs = sceneOf(5000, PairSearch::AllPairs);
        // Short turns let a busy machine weigh on all three alike.
        Results results;
        for (int turn = 0; turn < 41; ++turn) {
            results.add("500 balls", millisecondsPerStep(few, 100));
            results.add("5,000 balls", millisecondsPerStep(many, 10));
            results.add("all pairs", millisecondsPerStep(allPairs, 1));
        }
        results.printTimes();
        results.atMost("a step of 5,000 balls / 500", results.ratio("5,000 balls", "500 balls"),
                       12);
        results.atLeast("testing all pairs / the grid", results.ratio("all pairs", "5,000 balls"),
                        20);
        QCOMPARE(results.stepsBack(), 0);
    }
};

QTEST_APPLESS_MAIN(PlayBench)
#include "play_bench.moc"
