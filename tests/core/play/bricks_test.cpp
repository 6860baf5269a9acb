#include "play/bricks.h"
#include "play/motion.h"
#include "play/rays.h"
#include "test_program.h"

#include <QTest>

#include <algorithm>
#include <array>
#include <set>

using namespace swapgrid;

namespace {

using Spans = std::vector<std::optional<QSize>>;
constexpr int tenMinutes = 600 * stepsPerSecond;

std::vector<Brick> wallOf(int tiles) {
    return buildWall(Spans(tiles, QSize(1, 1)), 0);
}

bool isOver(const Bricks& game) {
    return game.state() == Bricks::State::Won || game.state() == Bricks::State::Lost;
}

bool isClear(const Ball& ball, const QRectF& rect) {
    return !overlaps(Circle{ball.centre, ball.radius - 1e-6}, rect);
}

bool allBallsAreClear(const Bricks& game) {
    const QRectF field = grown(bricksField, 1e-6).adjusted(0, 0, 0, 2 * Bricks::ballRadius);
    return field.contains(game.paddle()) &&
           std::ranges::all_of(game.balls(), [&](const Ball& ball) {
               return field.contains(bounds(ball)) && isClear(ball, game.paddle()) &&
                      std::ranges::all_of(game.bricks(), [&](const Brick& brick) {
                          return isClear(ball, brick.rect);
                      });
           });
}

/// Keeps the paddle under the lowest ball, a little to one side, at a speed that a hand has.
void followTheBall(Bricks& game, int step) {
    const Ball ball =
        std::ranges::max(game.balls(), {}, [](const Ball& one) { return one.centre.y(); });
    const double now = game.paddle().center().x();
    game.aimPaddle(std::clamp(ball.centre.x() + 40 * std::sin(step / 97.0), now - 8, now + 8));
    game.serve();
}

} // namespace

class BricksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRayEntersARectangleOnlyFromOutside() {
        const QRectF rect(10, 10, 20, 20);
        QCOMPARE(entry({{0, 15}, {1, 0}}, rect)->distance, 10.0);
        QCOMPARE(entry({{15, 50}, {0, -1}}, rect)->normal, QPointF(0, 1));
        QVERIFY(!entry({{0, 10}, {1, 0}}, rect));
        QVERIFY(!entry({{0, 15}, {-1, 0}}, rect));
        QVERIFY(!entry({{15, 15}, {1, 0}}, rect));
    }

    void aBallReboundsFromWhatItMeets_data() {
        QTest::addColumn<QPointF>("from");
        QTest::addColumn<QPointF>("direction");
        QTest::addColumn<QPointF>("rebound");
        QTest::newRow("top") << QPointF(20, -30) << QPointF(0.6, 0.8) << QPointF(0.6, -0.8);
        QTest::newRow("bottom") << QPointF(20, 70) << QPointF(0.6, -0.8) << QPointF(0.6, 0.8);
        QTest::newRow("left") << QPointF(-20, 0) << QPointF(0.6, 0.8) << QPointF(-0.6, 0.8);
        QTest::newRow("right") << QPointF(120, 0) << QPointF(-0.6, 0.8) << QPointF(0.6, 0.8);
        QTest::newRow("corner") << QPointF(-30, -40) << QPointF(0.6, 0.8) << QPointF(-0.6, -0.8);
        QTest::newRow("glance") << QPointF(-3, -50) << QPointF(0, 1) << QPointF(-0.96, -0.28);
    }
    void aBallReboundsFromWhatItMeets() {
        QFETCH(QPointF, from);
        QFETCH(QPointF, direction);
        QFETCH(QPointF, rebound);
        const QRectF brick(0, 0, 100, 40);
        const std::optional<RayHit> hit = sweep({from, 5}, direction, brick);
        QVERIFY(hit);
        QVERIFY(distance(reflected(direction, hit->normal), rebound) < 1e-9);
        QVERIFY(!sweep({from + direction * hit->distance, 5}, rebound, brick));
    }

    void aSweepStopsWhereAFinelySteppedCircleWould() {
        SeededRandom random(3);
        const QRectF rect(-15, -5, 30, 10);
        int hits = 0;
        for (int round = 0; round < 1500; ++round) {
            const Circle circle{{random.between(-30, 30), random.between(-20, 20)},
                                random.between(1, 9)};
            const QPointF direction = fromDown(random.between(0, 6.283));
            if (overlaps(circle, rect))
                continue;
            constexpr double stride = 0.05;
            int strides = 0;
            while (strides < 1400 &&
                   !overlaps({circle.centre + direction * strides * stride, circle.radius}, rect))
                ++strides;
            const std::optional<RayHit> hit = sweep(circle, direction, rect);
            QCOMPARE(hit.has_value(), strides < 1400);
            QVERIFY(!hit || std::abs(hit->distance - strides * stride) <= stride);
            hits += hit ? 1 : 0;
        }
        QVERIFY(hits > 200);
    }

    void anyBoardMakesAFullWall() {
        SeededRandom random(1);
        for (const int tiles : {1, 2, 3, 7, 12, 24, 50, 100, 199, 360, 1000}) {
            for (const int columns : {0, 1, 6, 24, 1000}) {
                Spans spans(tiles, QSize(1, 1));
                if (columns == 6)
                    spans[random.below(tiles)] = QSize(8, 8);
                const std::vector<Brick> wall = buildWall(spans, columns);
                QVERIFY2(wall.size() >= 12 && wall.size() <= mostBricks,
                         qPrintable(QString("%1 in %2").arg(tiles).arg(columns)));
                for (auto brick = wall.begin(); brick != wall.end(); ++brick) {
                    QVERIFY(bricksField.contains(brick->tile) && brick->tile.contains(brick->rect));
                    QVERIFY(std::none_of(wall.begin(), brick, [&](const Brick& other) {
                        return other.rect.intersects(brick->rect);
                    }));
                }
            }
        }
        QCOMPARE(std::ssize(wallOf(1000)), mostBricks);
    }

    void theWallKeepsTheBoardsColumnsSpansAndHoles() {
        const Spans spans{QSize(2, 1), std::nullopt, QSize(1, 1), QSize(1, 1)};
        std::array<QRectF, 4> tiles;
        for (const Brick& brick : buildWall(spans, 3))
            tiles.at(brick.slot) = brick.tile;
        QVERIFY(tiles[1].isNull());
        QCOMPARE(tiles[2].topLeft(), tiles[0].bottomLeft());
        QCOMPARE(tiles[3].topRight(), tiles[0].bottomRight());
    }

    void whereTheBallMeetsThePaddleSteersIt() {
        const Paddle paddle;
        double lastSideways = -300;
        for (const double offset : {-55, -20, 0, 20, 55}) {
            const Ball ball{{{paddle.rect().center().x() + offset, 0}, 8}, {0, 300}};
            const QPointF velocity = paddle.returned(ball, {0, -1});
            QCOMPARE(length(velocity), 300.0);
            QVERIFY(velocity.y() < -100 && velocity.x() > lastSideways && velocity.x() != 0);
            lastSideways = velocity.x();
        }
        QVERIFY(lastSideways > 200);
    }

    void thePaddlesSideShovesABallButNeverCrushesIt() {
        Paddle paddle;
        std::array balls{Ball{{{600, paddle.rect().center().y()}, 8}, {-100, 200}}};
        paddle.slideTo(5000, balls);
        QCOMPARE(balls[0].velocity, QPointF(100, 200));
        QCOMPARE(bounds(balls[0]).left(), paddle.rect().right());
        QVERIFY(balls[0].centre.x() > 700 && bricksField.contains(bounds(balls[0])));
        paddle.slideTo(-5000, balls);
        QCOMPARE(paddle.rect().left(), bricksField.left());
    }

    void noBallIsEverInsideAnything_data() {
        QTest::addColumn<double>("pace");
        QTest::addColumn<quint32>("games");
        QTest::newRow("normal") << 1.0 << 2U;
        QTest::newRow("ten times") << 10.0 << 10U;
        QTest::newRow("a hundred times") << 100.0 << 100U;
    }
    void noBallIsEverInsideAnything() {
        QFETCH(double, pace);
        QFETCH(quint32, games);
        for (quint32 seed = 0; seed < games; ++seed) {
            Bricks game(wallOf(24), seed, pace);
            SeededRandom random(seed);
            for (int step = 0; step < 6000 && !isOver(game); ++step) {
                // The paddle leaps about, into the balls' sides and at the walls.
                game.aimPaddle(game.balls()[0].centre.x() + random.between(-70, 70));
                if (random.chance(0.05))
                    game.aimPaddle(random.between(-200, 1000));
                game.serve();
                game.step();
                QVERIFY(allBallsAreClear(game));
            }
        }
    }

    void aBallNeverTunnelsAtAHundredTimesTheSpeed() {
        // Thin sheets from wall to wall must break in order, each before the ball is above it.
        std::vector<Brick> sheets;
        sheets.reserve(12);
        for (int sheet = 0; sheet < 12; ++sheet)
            sheets.push_back({{0, 500.0 - 40 * sheet, 800, 0.5}, sheet, {}});
        int sheetsBroken = 0;
        for (quint32 seed = 0; seed < 300; ++seed) {
            Bricks game(sheets, seed, 100);
            for (int next = 0; !isOver(game);) {
                game.serve();
                game.step();
                for (const BrokenBrick& broken : game.broken())
                    QCOMPARE(broken.brick.slot, next++);
                for (const Ball& ball : game.balls())
                    QVERIFY(next == 12 || ball.centre.y() > sheets[next].rect.bottom());
                sheetsBroken += static_cast<int>(game.broken().size());
            }
        }
        QVERIFY(sheetsBroken > 500);
    }

    void aBallAtAHundredTimesTheSpeedNeverPassesThePaddle() {
        Bricks game({{{0, 0, 1, 1}, 0, {}}}, 1, 100);
        int returns = 0;
        for (int step = 0; step < 2000; ++step) {
            game.serve();
            // Where the ball will come down, by unfolding its course at the walls.
            const Ball ball = game.balls()[0];
            const double level = game.paddle().top() - ball.radius;
            const double fall = ball.velocity.y() > 0 ? level - ball.centre.y()
                                                      : level + ball.centre.y() - 2 * ball.radius;
            const double x =
                ball.centre.x() + fall * ball.velocity.x() / std::abs(ball.velocity.y());
            const double width = bricksField.width() - 2 * ball.radius;
            game.aimPaddle(ball.radius + std::abs(std::remainder(x - ball.radius, 2 * width)));
            game.step();
            QCOMPARE(game.lives(), 3);
            returns += ball.velocity.y() > 0 && game.balls()[0].velocity.y() < 0 ? 1 : 0;
        }
        QVERIFY(returns > 100);
    }

    void aSimplePlayerWinsAndNoRallyStaysLevel() {
        std::set<Reward::Kind> caught;
        int flattestSteps = 0;
        for (const int tiles : {1, 24, 100, 360}) {
            Bricks game(wallOf(tiles), tiles);
            int flatSteps = 0;
            for (int step = 0; step < tenMinutes && !isOver(game); ++step) {
                followTheBall(game, step);
                const Bricks::State before = game.state();
                const auto balls = std::ssize(game.balls());
                const int lives = game.lives();
                game.step();
                for (const Reward& reward : game.caught()) {
                    caught.insert(reward.kind);
                    QVERIFY(reward.kind != Reward::Kind::Life || game.lives() > lives ||
                            lives == Bricks::mostLives);
                    QVERIFY(reward.kind != Reward::Kind::Split || balls == Bricks::mostBalls ||
                            std::ssize(game.balls()) > balls);
                }
                if (game.paddle().width() == Paddle::wideWidth)
                    QVERIFY(caught.contains(Reward::Kind::Widen));
                const bool isFlat = before == Bricks::State::Playing && !game.balls().empty() &&
                                    std::abs(unit(game.balls()[0].velocity).y()) < 0.25;
                flatSteps = isFlat && game.broken().empty() ? flatSteps + 1 : 0;
                flattestSteps = std::max(flattestSteps, flatSteps);
            }
            QCOMPARE(game.state(), Bricks::State::Won);
        }
        QCOMPARE(std::ssize(caught), 3);
        QVERIFY(flattestSteps > 10 && flattestSteps < 2 * stepsPerSecond);
    }

    void aCaughtRewardWidensThePaddleForAWhile() {
        Bricks game(wallOf(360), 1);
        int step = 0;
        for (const double width : {Paddle::wideWidth, Paddle::usualWidth}) {
            for (; game.paddle().width() != width && !isOver(game); game.step())
                followTheBall(game, ++step);
            QCOMPARE(game.paddle().width(), width);
        }
    }

    void anIdlePlayerLoses() {
        for (quint32 seed = 0; seed < 10; ++seed) {
            Bricks game(wallOf(24), seed);
            for (int step = 0; step < tenMinutes && !isOver(game); ++step)
                game.step();
            QCOMPARE(game.state(), Bricks::State::Lost);
            QCOMPARE(game.lives(), 0);
            QVERIFY(game.balls().empty());
        }
    }
};

SWAPGRID_GUILESS_TEST(bricks_test, BricksTest)
#include "bricks_test.moc"
