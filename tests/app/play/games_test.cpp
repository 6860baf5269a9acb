#include "play/bounce_scene.h"
#include "play/bricks_scene.h"
#include "play/claw_scene.h"
#include "play/game_view.h"
#include "play/game_window.h"
#include "play/games.h"
#include "test_program.h"

#include <QPointer>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

#include <algorithm>

using namespace swapgrid;
using Phase = GameView::Phase;

namespace {

Board boardOf(int count, const QString& color = "#ff0000") {
    Board board;
    board.tiles.assign(count, makeTile({.title = "Card", .color = color}));
    return board;
}

void letStepsPass(GameView& view, int steps) {
    for (int step = 0; step < steps; ++step)
        view.advance(stepLength);
}

bool hasRunningTimer(const QWidget& window) {
    return std::ranges::any_of(window.findChildren<QTimer*>(), &QTimer::isActive);
}

bool showActive(QWidget& window) {
    window.show();
    window.activateWindow();
    return QTest::qWaitForWindowActive(&window);
}

template <typename SceneType>
const auto& gameIn(const GameWindow& window) {
    return dynamic_cast<SceneType&>(window.view().scene()).game();
}

int redPixelsIn(const QImage& image) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            count += qRed(pixel) > 150 && qGreen(pixel) < 70 && qBlue(pixel) < 70 ? 1 : 0;
        }
    }
    return count;
}

void addGames() {
    QTest::addColumn<Game>("game");
    QTest::newRow("bounce") << Game::Bounce;
    QTest::newRow("claw") << Game::Claw;
    QTest::newRow("bricks") << Game::Bricks;
}

} // namespace

class GamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression("^Q(Painter|Pixmap|Image|Color|Font)")); }

    void gamesAreNamedInAnyCase() {
        QCOMPARE(gameNamed("bounce"), Game::Bounce);
        QCOMPARE(gameNamed("Claw"), Game::Claw);
        QCOMPARE(gameNamed("BRICKS"), Game::Bricks);
        QCOMPARE(gameNamed("chess"), std::nullopt);
    }

    void aWindowKeepsNothingOfTheBoardAndDeletesItself_data() { addGames(); }
    void aWindowKeepsNothingOfTheBoardAndDeletesItself() {
        QFETCH(Game, game);
        const Board board = boardOf(3);
        const QPointer<QWidget> window = openGame(game, board);
        QVERIFY(window->isWindow() && window->isVisible());
        QCOMPARE(window->windowTitle(), gameTitle(game));
        QCOMPARE(board.tiles[0].use_count(), 3L);
        window->close();
        QTRY_VERIFY(!window);
    }

    void anyBoardPlaysInAnyWindow_data() { addGames(); }
    void anyBoardPlaysInAnyWindow() {
        QFETCH(Game, game);
        Board onlyHoles;
        onlyHoles.tiles.resize(50);
        Board lateTile;
        lateTile.tiles.resize(2000);
        lateTile.tiles[1500] = makeTile({.image = "/no/such/picture.png", .span = {8, 8}});
        for (const Board& board : {Board(), boardOf(1), boardOf(maxSlots), onlyHoles, lateTile}) {
            GameWindow window(game, board, 1);
            window.show();
            window.view().setCollisionsShown(true);
            window.view().restart();
            for (const QSize size : {QSize(500, 400), QSize(1, 1), QSize(900, 1)}) {
                window.resize(size);
                const QImage before = window.view().grab().toImage();
                QTest::keyClick(&window.view(), Qt::Key_Up);
                letStepsPass(window.view(), 160);
                QCOMPARE(window.view().phase(), Phase::Running);
                QVERIFY(window.view().grab().toImage() != before);
            }
        }
    }

    void piecesWearTheBoardsColoursAndPictures_data() { addGames(); }
    void piecesWearTheBoardsColoursAndPictures() {
        QFETCH(Game, game);
        const QTemporaryDir folder;
        QImage picture(90, 60, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(folder.filePath("red.png")));
        Board pictured;
        pictured.tiles = {makeTile({.image = folder.filePath("red.png")})};

        for (const Board& board : {boardOf(1), pictured}) {
            GameWindow window(game, board, 1);
            window.view().restart();
            QTRY_VERIFY(redPixelsIn(window.view().grab().toImage()) > 10'000);
        }
        GameWindow blue(game, boardOf(1, "blue"), 1);
        blue.view().restart();
        QCOMPARE(redPixelsIn(blue.view().grab().toImage()), 0);
    }

    void noTimerRunsWhilePausedOrHidden_data() { addGames(); }
    void noTimerRunsWhilePausedOrHidden() {
        QFETCH(Game, game);
        GameWindow window(game, {}, 1);
        GameView& view = window.view();
        QVERIFY(!hasRunningTimer(window));
        QVERIFY(showActive(window));
        QCOMPARE(hasRunningTimer(window), game == Game::Bounce);
        QTest::keyClick(&view, Qt::Key_R);
        QVERIFY(hasRunningTimer(window));

        QTest::keyClick(&view, Qt::Key_P);
        QVERIFY(!hasRunningTimer(window));
        const QImage paused = view.grab().toImage();
        letStepsPass(view, 500);
        QCOMPARE(view.grab().toImage(), paused);
        QTest::keyClick(&view, Qt::Key_C);
        QVERIFY(view.grab().toImage() != paused);
        QTest::mouseClick(&view, Qt::LeftButton);
        QVERIFY(hasRunningTimer(window));

        QWidget other;
        QVERIFY(showActive(other));
        QCOMPARE(view.phase(), Phase::Paused);
        QVERIFY(!hasRunningTimer(window));

        view.setPaused(false);
        window.hide();
        QCOMPARE(view.phase(), Phase::Paused);
        QVERIFY(!hasRunningTimer(window));
    }

    void bounceFollowsItsWindowAndItsControls() {
        GameWindow window(Game::Bounce, {}, 1);
        GameView& view = window.view();
        QVERIFY(showActive(window));
        const Bounce& game = gameIn<BounceScene>(window);
        window.resize(500, 400);
        QTRY_COMPARE(view.width(), 500);
        QCOMPARE(game.arena(), QSizeF(view.size()));

        QTest::keyClick(&view, Qt::Key_Plus);
        QCOMPARE(std::ssize(game.balls()), 25);
        window.findChild<QSpinBox*>()->setValue(9999);
        QTest::keyClick(&view, Qt::Key_Plus);
        QCOMPARE(std::ssize(game.balls()), 5000);
        for (int press = 0; press < 15; ++press)
            QTest::keyClick(&view, Qt::Key_Minus);
        QCOMPARE(std::ssize(game.balls()), 1);

        QTest::mousePress(&view, Qt::LeftButton, {}, game.balls()[0].centre.toPoint());
        QTest::mouseMove(&view, {250, 150});
        letStepsPass(view, 100);
        QVERIFY(distance(game.balls()[0].centre, {250, 150}) < 1);
        QTest::mouseRelease(&view, Qt::LeftButton);
        QVERIFY(!game.held());

        QTest::keyClick(&view, Qt::Key_Space);
        QTest::keyPress(&view, Qt::Key_Left);
        letStepsPass(view, 20);
        QTest::keyClick(&view, Qt::Key_Space);
        QVERIFY(!game.held() && game.balls()[0].velocity.x() < -500);
    }

    void theClawFiresByMouseAndKeysAndALostGameStartsAgain() {
        GameWindow window(Game::Claw, {}, 1);
        GameView& view = window.view();
        const Claw& game = gameIn<ClawScene>(window);
        QTest::keyClick(&view, Qt::Key_Space);
        QCOMPARE(game.rope(), Claw::Rope::Swinging); // that press only put the introduction away
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Return, Qt::Key_Down}) {
            QTest::keyClick(&view, key);
            letStepsPass(view, 1);
            QCOMPARE(game.rope(), Claw::Rope::Extending);
            view.restart();
        }
        QTest::mouseClick(&view, Qt::LeftButton);
        QCOMPARE(game.rope(), Claw::Rope::Extending);

        letStepsPass(view, 52 * stepsPerSecond);
        QCOMPARE(view.banner()->title, "Time is up");
        QVERIFY(view.accessibleDescription().startsWith("Time is up"));
        QTest::mouseClick(&view, Qt::LeftButton);
        QCOMPARE(view.phase(), Phase::Running);
        QCOMPARE(game.secondsLeft(), 50);
    }

    void aClearedLevelLeadsToTheNext() {
        GameWindow window(Game::Claw, {}, 1);
        GameView& view = window.view();
        const Claw& game = gameIn<ClawScene>(window);
        view.restart();
        while (view.phase() == Phase::Running) {
            if (shotAlong(game.ray(), game.items()).item)
                QTest::keyClick(&view, Qt::Key_Space);
            letStepsPass(view, 10);
        }
        QCOMPARE(view.banner()->title, "Level 1 cleared");
        QTest::keyClick(&view, Qt::Key_Space);
        QCOMPARE(game.level(), 2);
        QVERIFY(game.score() > 0);
    }

    void thePaddleFollowsTheMouseAndTheKeysWithinTheField() {
        GameWindow window(Game::Bricks, {}, 1);
        GameView& view = window.view();
        QVERIFY(showActive(window));
        const Bricks& game = gameIn<BricksScene>(window);
        view.restart();
        QTest::keyPress(&view, Qt::Key_Left);
        letStepsPass(view, stepsPerSecond);
        QCOMPARE(game.paddle().left(), bricksField.left());

        // The key's release goes to whoever has the focus by then.
        view.clearFocus();
        QTest::mousePress(&view, Qt::LeftButton, {}, {view.width() / 2, 100});
        letStepsPass(view, 1);
        QCOMPARE(game.state(), Bricks::State::Playing);
        QVERIFY(std::abs(game.paddle().center().x() - bricksField.center().x()) < 1);
        QTest::mouseMove(&view, {5000, 100});
        letStepsPass(view, 1);
        QCOMPARE(game.paddle().right(), bricksField.right());
        QTest::mouseRelease(&view, Qt::LeftButton);
    }
};

SWAPGRID_TEST(games_test, GamesTest)
#include "games_test.moc"
