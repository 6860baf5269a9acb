#include "play/claw.h"
#include "play/motion.h"
#include "play/rays.h"
#include "test_program.h"

#include <QTest>
#include <QtMath>

#include <algorithm>
#include <map>

using namespace swapgrid;

namespace {

ClawItem itemAt(QPointF fromPivot, double radius) {
    return {ClawItem::Kind::Medal, {clawPivot + fromPivot, radius}};
}

ClawShot finelySteppedShot(const Ray& ray, const std::vector<ClawItem>& items) {
    for (int tenths = 0;; ++tenths) {
        const double reach = tenths / 10.0;
        const QPointF tip = ray.at(reach);
        if (!clawField.contains(tip))
            return {std::nullopt, reach};
        for (int i = 0; i < std::ssize(items); ++i) {
            if (distance(tip, items[i].shape.centre) < items[i].shape.radius)
                return {i, reach};
        }
    }
}

int stepsWhile(Claw& game, Claw::Rope rope) {
    int steps = 0;
    for (; game.rope() == rope && game.state() == Claw::State::Playing; ++steps)
        game.step();
    return steps;
}

/// Fires at whatever is not a stone, and at stones once a whole swing has shown nothing else.
void playLevel(Claw& game) {
    int waited = 0;
    while (game.state() == Claw::State::Playing) {
        const std::optional<int> item = shotAlong(game.ray(), game.items()).item;
        if (game.rope() != Claw::Rope::Swinging)
            waited = 0;
        else if (++waited > 4 * stepsPerSecond && item)
            game.fire();
        if (item && game.items()[*item].kind != ClawItem::Kind::Stone)
            game.fire();
        game.step();
    }
}

} // namespace

class ClawTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itSwingsFortyFiveDegreesEachWayInFourSeconds() {
        Claw game(1);
        for (const double degrees : {45, 0, -45, 0, 45}) {
            for (int step = 0; step < stepsPerSecond; ++step) {
                game.step();
                QVERIFY(std::abs(game.angle()) <= clawWidestAngle);
            }
            QVERIFY(std::abs(qRadiansToDegrees(game.angle()) - degrees) < 1e-9);
        }
    }

    void itTakesTheNearestItemThatItsCentreLineEnters() {
        const Ray down{clawPivot, {0, 1}};
        const std::vector items{itemAt({0, 400}, 50), itemAt({20.5, 100}, 20),
                                itemAt({-20, 150}, 20), itemAt({12, 300}, 20)};
        QCOMPARE(shotAlong(down, items).item, 3);
        QCOMPARE(shotAlong(down, items).reach, 284.0);
    }

    void aMissReachesTheFloorOrAWall() {
        QCOMPARE(shotAlong({clawPivot, {0, 1}}, {}).reach, clawField.bottom() - clawPivot.y());
        const Ray aside{clawPivot, fromDown(clawWidestAngle)};
        QCOMPARE(aside.at(shotAlong(aside, {}).reach).x(), clawField.right());
    }

    void itTakesWhatAFinelySteppedRayWould() {
        SeededRandom random(5);
        int taken = 0;
        for (quint32 seed = 0; seed < 100; ++seed) {
            Claw game(seed);
            for (int steps = random.below(4 * stepsPerSecond); steps > 0; --steps)
                game.step();
            const std::vector<ClawItem> items = game.items();
            const ClawShot expected = finelySteppedShot(game.ray(), items);
            game.fire();
            stepsWhile(game, Claw::Rope::Extending);
            QVERIFY(std::abs(game.ropeLength() - expected.reach) <= 0.1 + 1e-9);
            QCOMPARE(game.load().has_value(), expected.item.has_value());
            if (expected.item) {
                QCOMPARE(game.load()->number, items[*expected.item].number);
                ++taken;
            }
        }
        QVERIFY(taken > 30 && taken < 100);
    }

    void firingFreezesTheAngleAndIsIgnoredUntilTheClawIsBack() {
        Claw game(2);
        for (int step = 0; step < 30; ++step)
            game.step();
        const double angle = game.angle();
        game.fire();
        stepsWhile(game, Claw::Rope::Extending);
        while (game.rope() != Claw::Rope::Swinging) {
            game.fire();
            QCOMPARE(game.rope(), Claw::Rope::Winding);
            game.step();
            QCOMPARE(game.angle(), angle);
        }
        QCOMPARE(game.ropeLength(), Claw::restLength);
        game.step();
        QVERIFY(game.angle() > angle && game.angle() < angle + 0.02);
    }

    void aHeavierItemComesUpSlowerAndHangsFromTheClaw() {
        std::map<double, double> speedByWeight;
        for (quint32 seed = 0; seed < 60; ++seed) {
            Claw game(seed);
            game.fire();
            stepsWhile(game, Claw::Rope::Extending);
            const ClawItem item = game.load().value_or(ClawItem{});
            const double reach = game.ropeLength();
            game.step();
            speedByWeight[item.weight] = reach - game.ropeLength();
            while (game.load()) {
                const double gap =
                    distance(game.ray().at(game.ropeLength()), game.load()->shape.centre);
                QVERIFY(gap <= item.shape.radius + 1e-6 && gap > item.shape.radius / 2);
                game.step();
            }
            QCOMPARE(game.haul(), item.value);
        }
        QVERIFY(speedByWeight.size() >= 5);
        QVERIFY(std::ranges::is_sorted(speedByWeight, std::greater(),
                                       [](const auto& entry) { return entry.second; }));
        QVERIFY(speedByWeight.begin()->second > 3 * speedByWeight.rbegin()->second);
    }

    void everyItemCanBeReached() {
        std::vector<Ray> rays;
        Claw swing(0);
        for (int step = 0; step < 4 * stepsPerSecond; ++step, swing.step())
            rays.push_back(swing.ray());
        for (quint32 seed = 0; seed < 100; ++seed) {
            SeededRandom random(seed);
            ClawLevel level = makeClawLevel(1 + static_cast<int>(seed) % clawLevelCount, random);
            int worth = 0;
            for (int pass = 0; pass < 10 && !level.items.empty(); ++pass) {
                for (const Ray& ray : rays) {
                    if (const std::optional<int> item = shotAlong(ray, level.items).item) {
                        QVERIFY(clawField.contains(bounds(level.items[*item].shape)));
                        worth += level.items[*item].value;
                        level.items.erase(level.items.begin() + *item);
                    }
                }
            }
            QVERIFY(level.items.empty());
            QVERIFY(worth > level.target * 3 / 2);
        }
    }

    void aSimplePlayerWinsEveryLevel() {
        for (quint32 seed = 0; seed < 8; ++seed) {
            Claw game(seed);
            int hauls = 0;
            for (int level = 1; level <= clawLevelCount; ++level) {
                QCOMPARE(game.level(), level);
                playLevel(game);
                QVERIFY(game.haul() >= game.target());
                hauls += game.haul() + game.secondsLeft() * Claw::bonusPerSecond;
                game.nextLevel();
            }
            QCOMPARE(game.state(), Claw::State::Won);
            QCOMPARE(game.score(), hauls);
        }
    }

    void anIdlePlayerRunsOutOfTime() {
        Claw game(1);
        QCOMPARE(stepsWhile(game, Claw::Rope::Swinging), 50 * stepsPerSecond);
        game.nextLevel();
        game.fire();
        QCOMPARE(game.state(), Claw::State::Lost);
        QCOMPARE(game.rope(), Claw::Rope::Swinging);
        QCOMPARE(game.secondsLeft(), 0);
    }
};

SWAPGRID_GUILESS_TEST(claw_test, ClawTest)
#include "claw_test.moc"
