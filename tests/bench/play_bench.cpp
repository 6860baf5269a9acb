#include "play/bounce.h"

#include <QElapsedTimer>
#include <QTest>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <vector>

using namespace swapgrid;

namespace {

/// A scene with as many balls to the square pixel as 5,000 have in a window of 1280×800.
Bounce sceneOf(int count, PairSearch search) {
    Bounce scene({QSizeF(1280, 800) * std::sqrt(count / 5000.0), count, 1, 1, search});
    // The balls start apart, so the first steps have too few collisions.
    for (int step = 0; step < 60; ++step)
        scene.step();
    return scene;
}

double microsecondsPerStep(Bounce& scene, int steps) {
    QElapsedTimer timer;
    timer.start();
    for (int step = 0; step < steps; ++step)
        scene.step();
    return static_cast<double>(timer.nsecsElapsed()) / 1000 / steps;
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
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
        std::vector<double> fewTimes;
        std::vector<double> manyTimes;
        std::vector<double> allPairsTimes;
        for (int turn = 0; turn < 41; ++turn) {
            fewTimes.push_back(microsecondsPerStep(few, 100));
            manyTimes.push_back(microsecondsPerStep(many, 10));
            allPairsTimes.push_back(microsecondsPerStep(allPairs, 1));
        }
        const double growth = medianOf(manyTimes) / medianOf(fewTimes);
        const double gain = medianOf(allPairsTimes) / medianOf(manyTimes);
        std::printf("Bounce, one step: 500 balls %.0f us, 5,000 balls %.0f us, all pairs %.0f us\n",
                    medianOf(fewTimes), medianOf(manyTimes), medianOf(allPairsTimes));
        std::printf("  ten times the balls: %.1fx the step (target: at most 12x)\n", growth);
        std::printf("  against all pairs: %.0fx faster (target: at least 20x)\n", gain);
        QVERIFY(growth <= 12);
        QVERIFY(gain >= 20);
    }
};

QTEST_APPLESS_MAIN(PlayBench)
#include "play_bench.moc"
