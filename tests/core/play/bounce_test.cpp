#include "play/bounce.h"
#include "play/motion.h"
#include "play/rays.h"
#include "test_program.h"

#include <QTest>

#include <algorithm>
#include <array>
#include <map>

using namespace swapgrid;
using namespace std::chrono_literals;

namespace {

double energyOf(std::span<const Ball> balls) {
    double energy = 0;
    for (const Ball& ball : balls)
        energy += ball.mass() * dot(ball.velocity, ball.velocity) / 2;
    return energy;
}

bool allInside(const Bounce& game) {
    const QRectF arena = grown(QRectF({}, game.arena()), 1e-9);
    return std::ranges::all_of(game.balls(),
                               [&](const Ball& ball) { return arena.contains(bounds(ball)); });
}

void addResponses() {
    QTest::addColumn<Response>("response");
    QTest::newRow("elastic") << Response::Elastic;
    QTest::newRow("simple") << Response::Simple;
}

} // namespace

class BounceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ballsStartApartAndInside() {
        QCOMPARE(std::ssize(Bounce({}).balls()), 11);
        QCOMPARE(std::ssize(Bounce({.count = 9999}).balls()), 5000);
        for (const QSizeF arena : {QSizeF(800, 600), {0, 0}, {40, 30}, {3000, 20}, {20, 3000}}) {
            for (const int count : {1, 2, 3, 5, 7, 11, 13, 50, 333, 5000}) {
                const Bounce game({arena, count, 7});
                QVERIFY(allInside(game));
                QVERIFY(PairGrid().find(game.balls(), game.arena()).empty());
            }
        }
    }

    void anElasticReboundConservesMomentumAndEnergy() {
        Ball a{{{0, 0}, 10}, {50, 5}};
        Ball b{{{20, 14}, 15}, {-20, -30}};
        const QPointF momentum = a.velocity * a.mass() + b.velocity * b.mass();
        const double energy = energyOf(std::array{a, b});
        rebound(a, b, Response::Elastic);
        QCOMPARE(a.velocity * a.mass() + b.velocity * b.mass(), momentum);
        QCOMPARE(energyOf(std::array{a, b}), energy);
        QVERIFY(dot(b.velocity - a.velocity, b.centre - a.centre) > 0);
        QVERIFY(!overlaps(a, b));
    }

    void aSimpleReboundKeepsEachSpeedAndTurnsAway() {
        Ball a{{{0, 0}, 10}, {50, 0}};
        Ball b{{{12, 16}, 15}, {0, -10}};
        rebound(a, b, Response::Simple);
        QCOMPARE(a.velocity, QPointF(-30, -40));
        QCOMPARE(b.velocity, QPointF(6, 8));
    }

    void stillBallsOnOneSpotArePartedToo_data() { addResponses(); }
    void stillBallsOnOneSpotArePartedToo() {
        QFETCH(Response, response);
        Ball a{{{5, 5}, 10}, {}};
        Ball b = a;
        rebound(a, b, response);
        QVERIFY(!overlaps(a, b));
    }

    void energyDriftsByLessThanAMillionth() {
        Bounce game({.count = 30, .seed = 3});
        const double energy = energyOf(game.balls());
        qsizetype contacts = 0;
        for (int step = 0; step < 180 * stepsPerSecond; ++step) {
            game.step();
            contacts += std::ssize(game.contacts());
        }
        QVERIFY(contacts > 3000);
        QVERIFY(std::abs(energyOf(game.balls()) / energy - 1) < 1e-6);
    }

    void noBallEscapesAtAHundredTimesTheSpeed_data() { addResponses(); }
    void noBallEscapesAtAHundredTimesTheSpeed() {
        QFETCH(Response, response);
        Bounce game({.count = 20, .seed = 5, .pace = 100});
        game.setResponse(response);
        for (int step = 0; step < 1000; ++step) {
            game.step();
            QVERIFY(allInside(game));
        }
    }

    void aFastBallNeverPassesThroughAnother() {
        int aimedAtEachOther = 0;
        for (quint32 seed = 0; seed < 10; ++seed) {
            Bounce game({{2400, 1800}, 2, seed, 100});
            for (int step = 0; step < 2000; ++step) {
                const Ball a = game.balls()[0];
                const Ball b = game.balls()[1];
                game.step();
                // Where they would have met more than glancingly, with no wall on the way.
                const auto staysClear = [&](const Ball& ball) {
                    const Circle after{ball.centre + ball.velocity * stepSeconds, ball.radius};
                    return QRectF({}, game.arena()).contains(bounds(after));
                };
                const QPointF travel = (a.velocity - b.velocity) * stepSeconds;
                const std::optional<RayHit> hit =
                    entry({a.centre, unit(travel)}, Circle{b.centre, 0.9 * (a.radius + b.radius)});
                if (hit && hit->distance < length(travel) && staysClear(a) && staysClear(b)) {
                    ++aimedAtEachOther;
                    QVERIFY(!game.contacts().empty());
                }
            }
        }
        QVERIFY(aimedAtEachOther > 100);
    }

    void ballsNeverStayStuckTogether_data() { addResponses(); }
    void ballsNeverStayStuckTogether() {
        QFETCH(Response, response);
        Bounce game({.count = 60, .seed = 11});
        game.setResponse(response);
        game.resize({300, 900}); // squeezes many into one another
        QVERIFY(testAllPairs(game.balls()).size() > 5);
        std::map<BallPair, int> stepsTogether;
        for (int step = 0; step < 3000; ++step) {
            game.step();
            std::map<BallPair, int> still;
            for (const BallPair& pair : game.contacts()) {
                still[pair] = stepsTogether[pair] + 1;
                QVERIFY(still[pair] < stepsPerSecond / 5);
            }
            stepsTogether = still;
        }
    }

    void noBallIsOutsideAfterAResize() {
        Bounce game({.count = 200, .seed = 2});
        const double energy = energyOf(game.balls());
        for (const QSizeF arena : {QSizeF(30, 20), {0, 0}, {4000, 9}, {9, 2000}, {800, 600}}) {
            game.resize(arena);
            for (int step = 0; step < 30; ++step) {
                QVERIFY(allInside(game));
                game.step();
            }
        }
        QVERIFY(std::abs(energyOf(game.balls()) / energy - 1) < 1e-6);
    }

    void theGridFindsExactlyThePairsThatAllPairsFinds() {
        SeededRandom random(9);
        PairGrid grid;
        qsizetype total = 0;
        for (int round = 0; round < 150; ++round) {
            const QSizeF arena(random.between(1, 600), random.between(1, 600));
            const double largest = random.between(0.5, 40);
            std::vector<Ball> balls(random.below(200));
            for (Ball& ball : balls) {
                // Some lie exactly on the edges.
                const QPointF place(random.between(-20, arena.width() + 20),
                                    random.between(-20, arena.height() + 20));
                ball.centre = nearestIn(QRectF({}, arena), place);
                ball.radius = random.between(0.1, largest);
            }
            const std::span<const BallPair> found = grid.find(balls, arena);
            std::vector<BallPair> sorted(found.begin(), found.end());
            std::ranges::sort(sorted);
            QVERIFY(sorted == testAllPairs(balls));
            total += std::ssize(sorted);
        }
        QVERIFY(total > 10'000);
    }

    void aThrownBallFliesOnAndOneSetDownStays() {
        Bounce game({.count = 1});
        QCOMPARE(game.ballAt({-100, -100}), std::nullopt);
        QCOMPARE(game.ballAt(game.balls()[0].centre), 0);
        game.grab(0);
        game.moveHand({100, 300});
        for (int step = 0; step < stepsPerSecond; ++step)
            game.step();
        QVERIFY(length(game.balls()[0].velocity) < 0.01);
        for (int step = 0; step < 40; ++step) {
            game.moveHand(game.hand() + QPointF(600, 0) * stepSeconds);
            game.step();
        }
        game.letGo();
        game.step();
        QVERIFY(distance(game.balls()[0].velocity, {600, 0}) < 1);
    }

    void aHeldBallSqueezesNoneOutOfTheArena() {
        Bounce game({.count = 40, .seed = 4});
        SeededRandom random(1);
        game.grab(0);
        for (int step = 0; step < 3000; ++step) {
            if (step % 40 == 0)
                game.moveHand({random.between(-900, 1700), random.between(-900, 1500)});
            game.step();
            QVERIFY(allInside(game));
        }
        for (const Ball& ball : game.balls())
            QVERIFY(length(ball.velocity) < 6000);
    }

    void aRunRepeatsExactlyAtAnyFrameRate() {
        const auto placeAfterTwelveSeconds = [](std::chrono::microseconds frame, quint32 seed) {
            Bounce game({.seed = seed});
            StepClock clock;
            for (auto time = 0us; time < 12s; time += frame) {
                for (int steps = clock.stepsFor(frame); steps > 0; --steps)
                    game.step();
            }
            return std::pair(game.balls()[0].centre.x(), game.balls()[0].centre.y());
        };
        const auto place = placeAfterTwelveSeconds(16ms, 1);
        QVERIFY(placeAfterTwelveSeconds(2500us, 1) == place);
        QVERIFY(placeAfterTwelveSeconds(75ms, 1) == place);
        QVERIFY(placeAfterTwelveSeconds(16ms, 2) != place);
    }

    void aStallIsNotMadeUpFor() { QVERIFY(StepClock().stepsFor(1h) < stepsPerSecond / 5); }
};

SWAPGRID_GUILESS_TEST(bounce_test, BounceTest)
#include "bounce_test.moc"
