#include "app/drag_point.h"
#include "app/editor/editor_rig.h"
#include "editor/document/starting_points.h"
#include "formats/board_file.h"
#include "test_program.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QMimeData>
#include <QRadioButton>
#include <QScrollBar>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace swapgrid;
using namespace swapgrid::rig;

namespace {

QMap<QString, QRect> rectsOf(Window& window) {
    QMap<QString, QRect> rects;
    const Board& board = window.document().board();
    for (int slot = 0; slot < board.count(); ++slot) {
        if (board.tiles[slot])
            rects[board.tiles[slot]->id] =
                window.view().visualRect(window.document().model().index(slot));
    }
    return rects;
}

/// Drags `data` into the window and drops it at `point`, as another window or program would.
void dropOn(Window& window, const QMimeData& data, QPoint point) {
    const DragPoint at = point;
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.view().viewport(), &enter);
    window.wait(400);
    QApplication::sendEvent(window.view().viewport(), &drop);
    window.wait(400);
}

} // namespace

/// Cells and sections, as the window's menus and panel edit them.
class LayoutsWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { freshStart(); }

    void switchingLayoutMovesNoTileAndIsUndone() {
        Board board = boardOf("ab_cD_efghijklmnopqrstuvwxyz");
        board.grid.columns = 0;
        board.tiles[1] = makeTile({.id = "b", .title = "b", .span = {2, 2}});
        Window window(board);
        window.view().verticalScrollBar()->setValue(300);
        window.select({3, 6});
        const QMap<QString, QRect> rects = rectsOf(window);
        for (const char* layout : {"Cells", "Flow"}) {
            window.control<QRadioButton>(layout).click();
            QCOMPARE(window.document().model().hasCells(), layout == QLatin1String("Cells"));
            QCOMPARE(rectsOf(window), rects);
            QCOMPARE(window.view().indexAt(rects["q"].center()).data(), "q"); // no glide either
            QCOMPARE(lettersOf(tilesIn(window.document().board(), window.selected())), "ce");
        }
        window.document().undoStack().setIndex(0);
        QCOMPARE(rectsOf(window), rects);
        QCOMPARE(boardText(window.document().board(), "/"), boardText(board, "/"));
    }

    void aDropOnCellsIsOneStepAndKeepsReadingOrder() {
        Window window(cellBoardOf("aabc/defg"));
        const QPoint step = window.centreOf(6) - window.centreOf(5);
        const QPoint start = window.centreOf(0) - step / 2;
        window.mouse(QEvent::MouseButtonPress, start);
        window.mouse(QEvent::MouseMove, start + QPoint(15, 15));
        const QPoint target = window.centreOf(5);
        window.mouse(QEvent::MouseMove, target);
        window.wait(400);
        window.mouse(QEvent::MouseButtonRelease, target);
        QCOMPARE(window.map(), "fgbc/deaa");
        QCOMPARE(window.letters(), "fgbcdea");
        QCOMPARE(window.selected(), std::vector{6});
        window.undo();
        QCOMPARE(window.map(), "aabc/defg");
        QCOMPARE(window.selected(), std::vector{0});
        QVERIFY(!window.document().isModified());
    }

    void aDragPromotesATileIntoAChartsBigPlace() {
        Window window(cellBoardOf("aabc/aade"));
        window.control<QCheckBox>("Sizes stay with the places").click();
        window.drag(4, 0);
        QCOMPARE(window.map(), "eebc/eeda");
    }

    void menuItemsActOnCells_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<std::vector<int>>("selection");
        QTest::addColumn<QString>("item");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* item, const char* before, const std::vector<int>& selection,
                            const char* after) {
            QTest::addRow("%s on %s", item, before) << before << selection << item << after;
        };
        row("Delete", "abC/def", {0, 4}, ".bC/d.f");
        row("Duplicate", ".aab/c...", {0}, ".aab/caa.");
        row("Add Card", "a.b/.c.", {}, "a?b/.c.");
        row("Add Card", "a.b/.c.", {1}, "a.b/?c.");
        row("Close Gaps", "a../..P/bb./..c", {}, "abb/c.P");
        row("By Name", "eedc/Zbba", {}, "bbac/Zeed");
        row("Reverse", "abcc/.ddf", {}, "fbdd/.cca");
        row("2 × 2", "abc/def", {0}, "aac/aaf/db./.e.");
        row("2 × 1", "abc/def", {2}, "acc/dbf/.e.");
        row("2 × 1", "Ab./Cd.", {0, 2}, "AAb/CCd");
    }
    void menuItemsActOnCells() {
        QFETCH(QString, before);
        QFETCH(std::vector<int>, selection);
        QFETCH(QString, item);
        QFETCH(QString, after);
        Window window(cellBoardOf(before));
        window.select(selection);
        window.action(item).trigger();
        QCOMPARE(window.map(), after);
        QVERIFY(isInReadingOrder(window.document().board()));
        window.undo();
        QCOMPARE(window.map(), before);
        QCOMPARE(window.selected(), selection);
    }

    void aPinStopsAResizeAndTheWindowSaysSo() {
        Window window(cellBoardOf("aP./bcd"));
        window.select({0});
        window.action("2 × 1").trigger();
        QCOMPARE(window.map(), "aP./bcd");
        QVERIFY(window.status().currentMessage().contains("pinned"));
    }

    void pastedTilesTakeFreeCellsFromThePlacePointedAt() {
        Window window(cellBoardOf("a../.b."));
        window.inserter().take(QString("x\ny\nz"), {.cell = {2, 0}});
        QCOMPARE(window.map(), "a.x/ybz");
        QCOMPARE(window.letters(), "axybz");
    }

    void tilesAreCopiedBetweenLayouts() {
        Window cells(cellBoardOf(".aa/b.."));
        cells.view().selectAll();
        cells.action("Copy").trigger();
        Window flow(boardOf("1x_"));
        flow.action("Paste").trigger();
        QCOMPARE(flow.letters(), "1x_ab");
        QVERIFY(flow.document().model().attributes()->cells.empty());
        flow.select({0, 1, 2});
        flow.action("Copy").trigger();
        cells.view().clearSelection();
        cells.action("Paste").trigger();
        QCOMPARE(cells.map(), "xaa/b..");
        QVERIFY(cells.editor().offers().isVisible());
    }

    void steppingTheColumnsDownAndUpPutsEveryTileBack() {
        Window window(cellBoardOf("a.bb/c.de"));
        auto& columns = window.control<QSpinBox>("Columns");
        columns.stepDown();
        QCOMPARE(window.map(), "abb/ced");
        columns.stepDown();
        QCOMPARE(window.document().undoStack().count(), 1);
        columns.stepBy(2);
        QCOMPARE(window.map(), "a.bb/c.de");
        QVERIFY(!window.document().isModified());
    }

    void cellsAreOfferedOnceWhenATileIsEnlargedInSwapMode() {
        Window window(boardOf("abcde"));
        window.select({0});
        window.control<QRadioButton>("Insert").click();
        window.action("2 × 1").trigger();
        QVERIFY(!window.offer());
        window.control<QRadioButton>("Swap").click();
        window.action("2 × 2").trigger();
        window.wait(0);
        QVERIFY(window.offer());
        window.offer()->click();
        QCOMPARE(window.map(), "aabc/aade");
        window.undo();
        window.action("3 × 2").trigger();
        window.wait(0);
        QVERIFY(!window.offer());
    }

    void whatDoesNotApplyIsHiddenInThePanelButDisabledInMenus() {
        Window window(boardOf("ab"));
        const auto shown = [&] {
            QString names;
            names += window.control<QSpinBox>("Rows").isHidden() ? "" : "rows ";
            names += window.control<QComboBox>("Headings").isHidden() ? "" : "headings ";
            for (const QString item : {"Close Gaps", "Add Empty Slot", "Move to Section"}) {
                names += window.action(item).isEnabled() ? item + u' ' : QString();
                names += window.action(item).isVisible() ? "" : "(hidden) ";
            }
            return names;
        };
        QCOMPARE(shown(), "Add Empty Slot ");
        window.document().reset(cellBoardOf("ab"), {}, Document::State::Clean);
        QCOMPARE(shown(), "rows Close Gaps ");
        window.document().reset(boardOf("1a"), {}, Document::State::Clean);
        window.select({1});
        QCOMPARE(shown(), "headings Add Empty Slot Move to Section ");
    }

    void sizesCanBeMadeToStayOnceATileIsEnlarged() {
        Window window(cellBoardOf("aab"));
        const auto& box = window.control<QCheckBox>("Sizes stay with the places");
        for (const Board& board : {boardOf("1a"), cellBoardOf("a.b")}) {
            window.document().reset(board, {}, Document::State::Clean);
            window.wait(0);
            QVERIFY(box.visibleRegion().isEmpty());
        }
        window.select({0});
        window.action("2 × 1").trigger();
        window.wait(0);
        window.wait(0);
        QVERIFY(!box.visibleRegion().isEmpty());
    }

    void onlyPicturesAreOfferedTheLargePreview() {
        Board board = boardOf("a");
        board.tiles.push_back(makeTile({.image = ":/sample/pictures/owl.png"}));
        Window window(board);
        window.select({0});
        QVERIFY(!window.action("Large Preview").isEnabled());
        window.select({0, 1});
        QVERIFY(window.action("Large Preview").isEnabled());
    }

    void aNewSectionContinuesTheNumbersOfTheFirst() {
        Window window(startingBoard(StartingPoint::Storyboard));
        window.action("Add Section").trigger();
        QCOMPARE(window.letters(), "Scene 1Scene 2");
    }

    void aLabelsLaneIsTintedToTheLastColumn() {
        Board board = startingBoard(StartingPoint::TierList);
        board.grid.columns = 4;
        Window window(board);
        const QImage shot = window.view().viewport()->grab().toImage();
        const int pitch = window.view().shownTileSize().width() + window.view().shownGap();
        const QColor inLane = shot.pixelColor(window.centreOf(0) + QPoint(4 * pitch, 0));
        QVERIFY(inLane.red() > inLane.blue() + 10);
        QCOMPARE(shot.pixelColor(window.centreOf(0) + QPoint(5 * pitch, 0)),
                 window.view().palette().color(QPalette::Base));
    }

    void theNextBoardKeepsOnlyAZoomThatTheUserChose() {
        Window window;
        const auto start = [&](StartingPoint point) {
            window.document().reset(startingBoard(point), {}, Document::State::Clean);
            window.wait(0);
        };
        QVERIFY(window.files().openSample());
        QVERIFY(window.view().zoom() < 1);
        start(StartingPoint::Pages);
        QCOMPARE(window.view().zoom(), 1.0);
        start(StartingPoint::Storyboard);
        QCOMPARE(window.view().horizontalScrollBar()->maximum(), 0);
        start(StartingPoint::Photos);
        window.action("Zoom In").trigger();
        start(StartingPoint::Pages);
        QCOMPARE(window.view().zoom(), 1.25);
    }

    void sectionsAndCellsRefuseEachOtherWithAReason() {
        Window window(boardOf("1ab"));
        const Answer answer("OK");
        window.control<QRadioButton>("Cells").click();
        QVERIFY(answer.text().contains("sections"));
        QVERIFY(window.control<QRadioButton>("Flow").isChecked());

        window.document().reset(cellBoardOf("a.b"), {}, Document::State::Clean);
        window.action("Add Section").trigger();
        window.wait(0);
        QVERIFY(window.offer());
        window.offer()->click();
        QCOMPARE(window.letters(), "a_b");
    }

    void menuItemsActOnSections_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<std::vector<int>>("selection");
        QTest::addColumn<QString>("item");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* item, const char* before, const std::vector<int>& selection,
                            const char* after) {
            QTest::addRow("%s on %s", item, before) << before << selection << item << after;
        };
        row("Add Section", "ab", {}, "ab#");
        row("Add Section", "aBc", {1}, "a#Bc");
        row("Add Section", "1ab2c", {0}, "1ab#2c");
        row("Section from Selection", "abcd", {1, 2}, "a#bc#d");
        row("Section from Selection", "abcde", {0, 2}, "bde#ac");
        row("Section from Selection", "1abc2d", {1, 2}, "#ab1c2d");
        row("Section from Selection", "1abc2dEf", {2, 5, 6}, "1ac#bd2fE");
        row("Delete Heading", "1a2bC", {3}, "1abC");
        row("By Name", "1db2cZa", {}, "1bd2aZc");
        row("Reverse", "ab1cde", {}, "ba1edc");
        row("Shuffle", "1a2bc3d", {}, "1a2cb3d");
        row("Move to Start", "1a2bc", {4}, "1a2cb");
        row("Move to End", "1abC2d", {1}, "1baC2d");
    }
    void menuItemsActOnSections() {
        QFETCH(QString, before);
        QFETCH(std::vector<int>, selection);
        QFETCH(QString, item);
        QFETCH(QString, after);
        Window window(boardOf(before));
        window.select(selection);
        window.action(item).trigger();
        QCOMPARE(window.letters().replace(QRegularExpression("Section \\d"), "#"), after);
        window.undo();
        QCOMPARE(window.letters(), before);
    }

    void aNewSectionIsNamedInPlace() {
        Window window(boardOf("ab"));
        window.select({0});
        window.action("Add Section").trigger();
        Window::enter("Dawn");
        QCOMPARE(window.letters(), "Dawnab");
    }

    void aSectionIsFoldedAndExcludedFromAnyOfItsTiles() {
        Window window(boardOf("1ab2c"));
        window.select({2});
        window.action("Excluded from Exports").trigger();
        window.action("Folded").trigger();
        const Tile heading = *window.document().board().tiles[0];
        QVERIFY(heading.excluded && heading.folded);
        QCOMPARE(window.selected(), std::vector{0});
        QVERIFY(window.view().visualRect(window.document().model().index(1)).isEmpty());
        window.action("Add Card").trigger();
        QVERIFY(!window.document().board().tiles[0]->folded);
    }

    void aClickOnItsArrowFoldsASection() {
        Window window(boardOf("1ab2c"));
        const QRect heading = window.view().visualRect(window.document().model().index(0));
        const QPoint arrow = window.view().faces().foldArrowRect(heading).center();
        for (const bool folded : {true, false}) {
            QTest::mouseClick(window.view().viewport(), Qt::LeftButton, {}, arrow);
            window.wait(400);
            QCOMPARE(window.document().board().tiles[0]->folded, folded);
        }
    }

    void tilesFromAnotherWindowLandWhereThePreviewShowed() {
        Window source(boardOf("abc"));
        Window target(cellBoardOf("xy/z."));
        const BoardModel& model = source.document().model();
        const std::unique_ptr<QMimeData> data(model.mimeData({model.index(1)}));
        dropOn(target, *data, target.centreOf(1));
        QCOMPARE(target.map(), "xb/zy");
        target.undo();
        QCOMPARE(target.map(), "xy/z.");
    }

    void neitherFilesNorASectionBoundForCellsAreMoved() {
        BoardModel flow;
        BoardModel cells;
        flow.setBoard(boardOf("1a"));
        cells.setBoard(cellBoardOf("x"));
        const auto moves = [](const BoardModel& to, const QMimeData* data) {
            return to.canDropMimeData(data, Qt::MoveAction, 0, 0, {});
        };
        const std::unique_ptr<QMimeData> tile(flow.mimeData({flow.index(1)}));
        const std::unique_ptr<QMimeData> section(flow.mimeData({flow.index(0), flow.index(1)}));
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile("/p/a.jpg")});
        QVERIFY(moves(cells, tile.get()) && moves(flow, section.get()));
        QVERIFY(!moves(cells, section.get()) && !moves(flow, &files));
    }

    void droppedFilesLandInTheCellsThatThePreviewOpened() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("x.png");
        QVERIFY(QFile::copy(":/sample/pictures/owl.png", path));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        Window window(cellBoardOf("ab./cd."));
        QWidget* viewport = window.view().viewport();
        const DragPoint point = window.centreOf(1);
        QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDragMoveEvent move(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        for (QEvent* event : std::array<QEvent*, 3>{&enter, &move, &drop}) {
            QApplication::sendEvent(viewport, event);
            window.wait(400);
        }
        QCOMPARE(window.map(), "ax./cdb");
    }

    void otherProgramsAreOfferedCopiesOfTheFilesInBoardOrder() {
        Board board = boardOf("a");
        board.tiles.push_back(makeTile({.image = "/p/z.jpg", .companions = {"/p/z.nef"}}));
        board.tiles.push_back(makeTile({.image = "/p/b.pdf", .page = 1}));
        board.tiles.push_back(makeTile({.image = "/p/b.pdf", .page = 2}));
        BoardModel model;
        model.setBoard(board);
        const std::unique_ptr<QMimeData> data(
            model.mimeData({model.index(3), model.index(2), model.index(1), model.index(0)}));
        QCOMPARE(QUrl::toStringList(data->urls()),
                 (QStringList{"file:///p/z.jpg", "file:///p/z.nef", "file:///p/b.pdf"}));
        QCOMPARE(Window().view().externalDragActions(), Qt::CopyAction);
    }

    void theSampleFitsTheWindowUntilTheUserZooms() {
        Window window;
        QVERIFY(window.files().openSample());
        for (const QSize size : {QSize(1100, 700), QSize(700, 900)}) {
            window.resize(size);
            window.wait(400);
            const QRect room = window.view().viewport()->rect();
            const QRect last = rectsOf(window)["observatory"];
            QVERIFY(room.contains(last));
            QVERIFY(std::min(room.right() - last.right(), room.bottom() - last.bottom()) < 40);
        }
        window.action("Fit Width").trigger();
        const int fitted = window.view().shownTileSize().width();
        window.action("Zoom In").trigger();
        QVERIFY(!window.action("Fit Width").isChecked());
        QVERIFY(std::abs(window.view().shownTileSize().width() - fitted * 1.25) <= 1);
    }

    void numberKeysWorkThroughThePool() {
        Window window(boardOf("123abc"));
        window.select({3});
        window.action("Excluded from Exports").trigger();
        for (const Qt::Key key : {Qt::Key_2, Qt::Key_1, Qt::Key_2})
            QTest::keyClick(&window.view(), key);
        QCOMPARE(window.letters(), "1b2ac3");
        QTest::keyClick(&window.view(), Qt::Key_1);
        QCOMPARE(window.letters(), "1bc2a3");
        QCOMPARE(window.selected(), std::vector{2});
    }

    void aTypedPositionCountsAsTheTilesDo() {
        Window window(boardOf("1ab2cde"));
        window.select({1});
        const Answer answer([](QWidget& dialog) {
            dialog.findChild<QSpinBox*>()->setValue(4);
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        window.action("Move to Position").trigger();
        QCOMPARE(window.letters(), "1b2cdae");
    }
};

SWAPGRID_TEST(layouts_window_test, LayoutsWindowTest)
#include "layouts_window_test.moc"
