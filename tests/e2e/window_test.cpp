#include "e2e/sessions.h"
#include "formats/board_file.h"
#include "program_path.h"
#include "test_program.h"

#include <QDirIterator>
#include <QTest>

using namespace swapgrid;
using namespace swapgrid::e2e;

namespace {

constexpr QRgb redCard = 0xd02010;
constexpr QRgb greenCard = 0x10b030;
constexpr QRgb blueCard = 0x2030e0;
constexpr int patienceMs = 30'000;

QString idsIn(const QString& path) {
    const Result<Board> board = readBoard(path);
    QString ids;
    for (const TilePtr& tile : board ? board->tiles : std::vector<TilePtr>())
        ids += tile->id;
    return ids;
}

bool isNear(const QRect& a, const QRect& b) {
    return a.isValid() && (a.topLeft() - b.topLeft()).manhattanLength() <= 2 &&
           (a.bottomRight() - b.bottomRight()).manhattanLength() <= 2;
}

} // namespace

/// The real program, on a real X server, with real pointer events.
class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (!Desktop::isInstalled() && !qEnvironmentVariableIsSet("CI"))
            QSKIP("This needs Xvfb, openbox and xdotool.");
        QVERIFY(m_desktop.start());
        QTRY_VERIFY_WITH_TIMEOUT(m_desktop.hasWindowManager(), patienceMs);
    }

    void init() {
        Board board;
        board.grid.columns = 3;
        for (const auto& [id, color] : {std::pair("r", redCard), {"g", greenCard}, {"b", blueCard}})
            board.tiles.push_back(makeTile({.id = id, .color = QColor(color).name()}));
        QVERIFY(writeBoard(board, m_path));
    }

    void cleanup() {
        m_desktop.send({"mouseup", "1"}); // a test that fails in a drag must not fail the next
        killProgram();
        for (const char* folder : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"})
            QVERIFY(QDir(m_desktop.home().filePath(folder)).removeRecursively());
    }

    void aDragAndAStrategyAreThereAfterSavingAndReopening() {
        openBoard();
        liftRedOverBlue();
        m_desktop.send({"key", "ctrl+3"});
        m_desktop.send({"mouseup", "1"});
        QTRY_VERIFY_WITH_TIMEOUT(m_desktop.activeTitle().startsWith("cards*"), patienceMs);
        m_desktop.send({"key", "ctrl+s"});
        QTRY_VERIFY_WITH_TIMEOUT(m_desktop.activeTitle().startsWith("cards "), patienceMs);
        m_desktop.send({"key", "ctrl+q"});
        QVERIFY(m_program.waitForFinished(patienceMs));
        QCOMPARE(m_program.exitStatus(), QProcess::NormalExit);
        QVERIFY2(m_program.exitCode() == 0, m_program.readAllStandardError());

        QCOMPARE(idsIn(m_path), "bgr");
        QCOMPARE(readBoard(m_path)->drag.strategy, Strategy::PointerInside);
        QVERIFY(recoveryCopy().isEmpty());
        const QRect first = m_first;
        const QRect third = m_third;
        // With no argument, the program comes back to the board of last time.
        m_desktop.launch(m_program, SWAPGRID_PROGRAM, {});
        QTRY_VERIFY_WITH_TIMEOUT(isNear(m_desktop.find(blueCard), first), patienceMs);
        QVERIFY(isNear(m_desktop.find(redCard), third));
    }

    void aDragToAnotherWindowMovesTilesButNeverLosesAHeading_data() {
        QTest::addColumn<bool>("holdsHeading");
        QTest::addColumn<QString>("left");
        QTest::addColumn<int>("arrived");
        QTest::newRow("a tile") << false << "hg" << 1;
        QTest::newRow("a section, which cells cannot have") << true << "hrg" << 2;
    }

    void aDragToAnotherWindowMovesTilesButNeverLosesAHeading() {
        QFETCH(bool, holdsHeading);
        QFETCH(QString, left);
        QFETCH(int, arrived);
        const QString otherPath = m_desktop.home().filePath("other.swapgrid");
        Board source = *readBoard(m_path);
        Board target;
        target.grid = {.columns = 2, .layout = LayoutKind::Cells, .rows = 2};
        target.tiles = {withCell(source.tiles[2], QPoint())};
        source.grid = {.columns = 2, .tileWidth = 100, .tileHeight = 100};
        source.tiles = {makeTile({.id = "h", .isHeading = true}), source.tiles[0], source.tiles[1]};
        QVERIFY(writeBoard(source, m_path) && writeBoard(target, otherPath));
        m_desktop.launch(m_program, SWAPGRID_PROGRAM, {m_path, otherPath});
        QTRY_VERIFY_WITH_TIMEOUT(m_desktop.activeTitle().startsWith("other "), patienceMs);
        for (const auto& [title, x] : {std::pair("^other", "660"), {"^cards", "0"}}) {
            m_desktop.send({"search", "--name", title, "windowsize", "%1", "600", "600"});
            m_desktop.send({"search", "--name", title, "windowmove", "%1", x, "0"});
        }
        // Until its window has been painted at the new size, the red card stands further right.
        QTRY_VERIFY_WITH_TIMEOUT(m_desktop.find(blueCard).left() > 660 &&
                                     QRect(0, 0, 200, 600).contains(m_desktop.find(redCard)),
                                 patienceMs);
        const QRect red = settledRectOf(redCard);
        const QRect blue = settledRectOf(blueCard);

        const QPoint grip = holdsHeading ? QPoint(red.right(), red.top() - 26) : red.center();
        m_desktop.moveTo(grip);
        m_desktop.send({"mousedown", "1"});
        m_desktop.moveTo(grip + QPoint(20, 20));
        // The blue card makes room once the other window has the drag.
        const auto hoverMovesBlue = [&] {
            m_desktop.moveTo(blue.center() + QPoint(1, 0));
            m_desktop.moveTo(blue.center());
            const QRect now = m_desktop.find(blueCard);
            return now.isValid() && !now.intersects(blue);
        };
        QTRY_VERIFY_WITH_TIMEOUT(hoverMovesBlue(), patienceMs);
        m_desktop.send({"mouseup", "1"});

        const auto savedIds = [this](const QString& title, const QString& path) {
            m_desktop.send({"search", "--name", '^' + title, "windowactivate", "--sync"});
            m_desktop.send({"key", "ctrl+s"});
            return idsIn(path);
        };
        QTRY_VERIFY_WITH_TIMEOUT(savedIds("other", otherPath) != "b", patienceMs);
        QCOMPARE(readBoard(otherPath)->count(), 1 + arrived);
        // An edit of the source's own shows that the save came after the drag had ended.
        m_desktop.send({"search", "--name", "^cards", "windowactivate", "--sync"});
        m_desktop.send({"key", "ctrl+3"});
        QTRY_VERIFY_WITH_TIMEOUT(!savedIds("cards", m_path).isEmpty() &&
                                     readBoard(m_path)->drag.strategy == Strategy::PointerInside,
                                 patienceMs);
        QCOMPARE(idsIn(m_path), left);
    }

    void aRightClickCancelsADragAndOpensNoMenu() {
        openBoard();
        liftRedOverBlue();
        m_desktop.send({"click", "3", "mouseup", "1"});
        QTRY_VERIFY_WITH_TIMEOUT(isNear(m_desktop.find(blueCard), m_third), patienceMs);
        // A menu would have taken the pointer, and this drag with it.
        liftRedOverBlue();
        m_desktop.send({"key", "Escape", "mouseup", "1"});
        QTRY_VERIFY_WITH_TIMEOUT(isNear(m_desktop.find(blueCard), m_third), patienceMs);
        QVERIFY(m_desktop.activeTitle().startsWith("cards "));
    }

    void unsavedWorkSurvivesBeingKilled() {
        openBoard();
        liftRedOverBlue();
        m_desktop.send({"mouseup", "1"});
        QTRY_VERIFY_WITH_TIMEOUT(!recoveryCopy().isEmpty(), patienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(idsIn(recoveryCopy()), "bgr", patienceMs);
        killProgram();
        QCOMPARE(idsIn(m_path), "rgb");

        m_desktop.launch(m_program, SWAPGRID_PROGRAM, {});
        QTRY_VERIFY_WITH_TIMEOUT(m_desktop.activeTitle().startsWith("Restore"), patienceMs);
        m_desktop.send({"key", "Return"});
        QTRY_VERIFY_WITH_TIMEOUT(m_desktop.activeTitle().startsWith("cards*"), patienceMs);
        m_desktop.send({"key", "ctrl+s"});
        QTRY_COMPARE_WITH_TIMEOUT(idsIn(m_path), "bgr", patienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(recoveryCopy().isEmpty(), patienceMs);
    }

    void orcaSpeaksEachLiftMoveCancelAndDrop() {
        if (!ScreenReader::isInstalled())
            QSKIP("This needs Orca and D-Bus.");
        ScreenReader orca(m_desktop);
        QVERIFY2(orca.start(patienceMs), orca.complaint());
        openBoard(orca.variables());
        const std::vector<std::pair<const char*, const char*>> steps{
            {"End", "position 3 of 3"},
            {"Home", "position 1 of 3"},
            {"space", "from position 1 of 3. Arrow keys move"},
            {"Right", "Moved to position 2 of 3."},
            {"Right", "Moved to position 3 of 3."},
            {"Escape", "Cancelled. Back at position 1 of 3."},
            {"space", "from position 1 of 3. Arrow keys move"},
            {"Right", "Moved to position 2 of 3."},
            {"space", "Dropped at position 2 of 3."}};
        for (const auto& [key, words] : steps) {
            QTest::qWait(200); // newer Orcas drop an event within 100 ms of the last of its type
            const qsizetype before = orca.heard().size();
            m_desktop.send({"key", key});
            QTRY_VERIFY2_WITH_TIMEOUT(orca.heard().sliced(before).contains(words),
                                      qPrintable(words + (" is not in:\n" + orca.heard())),
                                      patienceMs);
        }
    }

    void onWaylandADragSurvivesCrossingTheToolBar_data() {
        QTest::addColumn<bool>("tapsShift");
        QTest::newRow("with no key") << false;
        QTest::newRow("after a tap on Shift") << true;
    }

    void onWaylandADragSurvivesCrossingTheToolBar() {
        if (!Compositor::isInstalled())
            QSKIP("This needs Weston.");
        QFETCH(bool, tapsShift);
        Compositor weston(m_desktop);
        QVERIFY(weston.start(patienceMs));
        openBoard(weston.variables());
        // Weston learns where the pointer is when it enters, and from then on only how far it
        // moves.
        m_desktop.moveTo({0, 0});
        liftRedOverBlue();
        if (tapsShift)
            m_desktop.send({"key", "shift"});

        const auto hoverShows = [this](QPoint point, const QRect& blue) {
            m_desktop.moveTo(point + QPoint(1, 0));
            m_desktop.moveTo(point);
            return isNear(m_desktop.find(blueCard), blue);
        };
        const QPoint onToolBar(m_first.center().x(), m_first.top() - 40);
        QTRY_VERIFY_WITH_TIMEOUT(hoverShows(onToolBar, m_third), patienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(hoverShows(m_third.center(), m_first), patienceMs);
        m_desktop.send({"mouseup", "1"});
        QTRY_VERIFY_WITH_TIMEOUT(!recoveryCopy().isEmpty(), patienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(idsIn(recoveryCopy()), "bgr", patienceMs);
    }

private:
    void openBoard(const QProcessEnvironment& variables = {}) {
        m_desktop.launch(m_program, SWAPGRID_PROGRAM, {m_path}, variables);
        if (!variables.contains("WAYLAND_DISPLAY"))
            QTRY_VERIFY_WITH_TIMEOUT(m_desktop.activeTitle().startsWith("cards "), patienceMs);
        QRect last;
        // The same twice running: the window has stopped arranging itself.
        const auto isSettled = [&] {
            const QRect now = m_desktop.find(greenCard);
            return std::exchange(last, now) == now && now.width() > 150 && now.height() > 150;
        };
        QVERIFY(QTest::qWaitFor(isSettled, patienceMs));
        m_first = m_desktop.find(redCard);
        m_third = m_desktop.find(blueCard);
    }

    /// Once it has been the same twice running.
    [[nodiscard]] QRect settledRectOf(QRgb color) const {
        QRect last;
        const auto isSettled = [&] {
            const QRect now = m_desktop.find(color);
            return std::exchange(last, now) == now;
        };
        return QTest::qWaitFor(isSettled, patienceMs) ? last : QRect();
    }

    void killProgram() {
        m_program.kill();
        m_program.waitForFinished();
        QTRY_VERIFY_WITH_TIMEOUT(!m_desktop.find(greenCard).isValid(), patienceMs);
    }

    /// Leaves the button down, with the preview on screen.
    void liftRedOverBlue() {
        m_desktop.moveTo(m_first.center());
        m_desktop.send({"mousedown", "1"});
        m_desktop.moveTo(m_first.center() + QPoint(30, 5));
        m_desktop.moveTo(m_third.center() + QPoint(-10, 5));
        QTRY_VERIFY_WITH_TIMEOUT(isNear(m_desktop.find(blueCard), m_first), patienceMs);
    }

    [[nodiscard]] QString recoveryCopy() const {
        QDirIterator copies(m_desktop.home().filePath("XDG_DATA_HOME"), {"*.swapgrid"}, QDir::Files,
                            QDirIterator::Subdirectories);
        return copies.hasNext() ? copies.next() : QString();
    }

    Desktop m_desktop;
    QString m_path = m_desktop.home().filePath("cards.swapgrid");
    QProcess m_program;
    QRect m_first;
    QRect m_third;
};

SWAPGRID_GUILESS_TEST(window_test, WindowTest)
#include "window_test.moc"
