// The justified layout in the window: the panel, the pictures' sizes, traces and collages.

#include "app/editor/editor_rig.h"
#include "editor/document/starting_points.h"
#include "export/export_job.h"
#include "formats/board_file.h"
#include "formats/trace_file.h"
#include "formats/trace_report.h"
#include "test_program.h"

#include <QRadioButton>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace swapgrid;

namespace {

const QList<QSize> photoSizes{{90, 60}, {60, 90},  {80, 60}, {120, 50}, {70, 70},
                              {60, 80}, {100, 60}, {90, 60}, {50, 90}};

bool hasAllSizes(rig::Window& window) {
    return std::ranges::none_of(window.document().board().tiles,
                                [](const TilePtr& tile) { return tile->size.isEmpty(); });
}

QRect shownRectOf(rig::Window& window, int slot) {
    return window.view().visualRect(window.document().model().index(slot));
}

} // namespace

class JustifiedWindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    void writePhoto(int number, QSize size) const {
        QImage image(size, QImage::Format_RGB32);
        image.fill(QColor::fromHsv(number * 40, 200, 200));
        QVERIFY(image.save(m_folder.filePath(QString("%1.png").arg(number))));
    }

    /// Tiles a to i, which do not know their sizes.
    [[nodiscard]] Board withPhotos(Board board) const {
        for (int n = 0; n < photoSizes.size(); ++n) {
            board.tiles.push_back(makeTile(
                {.title = QChar(u'a' + n), .image = m_folder.filePath(QString("%1.png").arg(n))}));
        }
        return board;
    }
    [[nodiscard]] Board gallery() const {
        Board board;
        board.grid.layout = LayoutKind::Justified;
        return withPhotos(board);
    }

private Q_SLOTS:
    void init() {
        rig::freshStart();
        for (int n = 0; n < photoSizes.size(); ++n)
            writePhoto(n, photoSizes[n]);
    }

    void thePanelSwitchesToJustifiedInOneUndoStep() {
        rig::Window window(withPhotos({}));
        window.control<QRadioButton>("Justified").click();
        QTRY_VERIFY(hasAllSizes(window));
        window.wait(400);
        const QRect portrait = shownRectOf(window, 1);
        QVERIFY(std::abs(portrait.width() - portrait.height() * 2 / 3) <= 1);
        QCOMPARE(window.document().undoStack().count(), 1);
        window.undo();
        window.wait(400);
        QCOMPARE(window.document().board().grid, GridSettings());
        QCOMPARE(shownRectOf(window, 1).size(), window.view().shownTileSize());
    }

    void aCellBoardKeepsItsOrderAndLosesItsHoles() {
        Board board = rig::cellBoardOf("a.b/.c.");
        board.grid.rows = 4;
        rig::Window window(board);
        window.control<QRadioButton>("Justified").click();
        QCOMPARE(window.letters(), "abc");
        QCOMPARE(window.document().board().grid.rows, 0);
        window.control<QRadioButton>("Cells").click();
        QCOMPARE(window.map(), "abc");
        window.undo();
        window.undo();
        QCOMPARE(window.document().board().tiles, board.tiles);
        QCOMPARE(window.document().board().grid, board.grid);
    }

    void sizesAreNoEditAndOutlastAnUndo() {
        rig::Window window;
        window.document().reset(gallery(), {}, Document::State::Clean);
        window.select({0});
        window.editor().changeTiles("Rotate", [](Tile& tile) { tile.rotate = 90; });
        QTRY_VERIFY(hasAllSizes(window));
        QCOMPARE(window.document().board().tiles[0]->shape(), QSize(60, 90));
        window.undo();
        QTRY_COMPARE(window.document().board().tiles[0]->shape(), QSize(90, 60));
        QVERIFY(!window.document().isModified());
    }

    void aSizeIsRenewedWhenItsFileChangesAndKeptWhenItIsGone() {
        Board board = gallery();
        for (TilePtr& tile : board.tiles)
            tile = changedTile(tile, [](Tile& stale) { stale.size = {7, 5}; });
        QVERIFY(QFile::remove(board.tiles[2]->image));
        rig::Window window(board);
        const std::vector<TilePtr>& tiles = window.document().board().tiles;
        QTRY_COMPARE(tiles[0]->size, photoSizes[0]);
        QCOMPARE(tiles[2]->size, QSize(7, 5));
        writePhoto(0, {30, 200});
        QTRY_COMPARE(tiles[0]->size, QSize(30, 200));
    }

    void aSavedTraceEndsAsTheDragDid_data() {
        QTest::addColumn<Mode>("mode");
        QTest::newRow("swap") << Mode::Swap;
        QTest::newRow("insert") << Mode::Insert;
    }
    void aSavedTraceEndsAsTheDragDid() {
        QFETCH(Mode, mode);
        rig::Window window(gallery());
        QTRY_VERIFY(hasAllSizes(window));
        window.document().setDragOptions({.mode = mode});
        window.view().setZoom(0.9);
        window.wait(400);
        const QString boardPath = m_folder.filePath("board.swapgrid");
        const QString tracePath = m_folder.filePath("trace.json");
        QVERIFY(writeBoard(window.document().board(), boardPath));
        for (int to = 1; to < photoSizes.size(); ++to) {
            window.drag(0, to);
            QVERIFY(writeTrace(tracePath, *window.recorder().last(),
                               window.recorder().startingTiles()));
            const auto report = replayTrace(*readTrace(tracePath, *readBoard(boardPath)));
            QCOMPARE(rig::lettersOf(report->board.tiles), window.letters());
        }
        QVERIFY(window.letters() != "abcdefghi");
    }

    void aCollageFillsItsRowsAndOnePage() {
        const Board collage = withPhotos(startingBoard(StartingPoint::Collage));
        for (const int rows : {1, 3, 5}) {
            Board board = collage;
            board.grid.rows = rows;
            Progress progress;
            const auto plan = ExportJob(board, {}).prepare(
                {.options = ExportOptions(ExportKind::ContactSheet)}, progress);
            const auto& [sheet, setup, pagination] = std::get<ContactSheetPlan>(plan->work);
            QCOMPARE(pagination->count(), 1);
            QCOMPARE(setup.orientation, rows < 5 ? QPageLayout::Landscape : QPageLayout::Portrait);
            int fullRows = 0;
            for (int slot = 0; slot < board.count(); ++slot) {
                const QRectF rect = sheet.rectOf(slot);
                const QSizeF whole =
                    QSizeF(photoSizes[slot]).scaled(1e6, rect.height(), Qt::KeepAspectRatio);
                QVERIFY(std::abs(rect.width() - whole.width()) < 2.5);
                fullRows += rect.right() == sheet.size().width() - board.grid.gap ? 1 : 0;
            }
            QCOMPARE(fullRows, rows);
        }
    }

    void aCollageSwapsWithThePictureUnderThePointer() {
        rig::Window window(withPhotos(startingBoard(StartingPoint::Collage)));
        QTRY_VERIFY(hasAllSizes(window));
        window.wait(400);
        const std::vector<TilePtr>& tiles = window.document().board().tiles;
        const auto widest = static_cast<int>(
            std::ranges::max_element(tiles, {},
                                     [](const TilePtr& tile) {
                                         return 1.0 * tile->size.width() / tile->size.height();
                                     }) -
            tiles.begin());
        for (int target = 0; target < std::ssize(tiles); ++target) {
            if (target == widest)
                continue;
            const QString id = tiles[widest]->id;
            window.drag(widest, target);
            QCOMPARE(tiles[target]->id, id);
            window.undo();
            window.wait(400);
        }
    }

    void thePanelHasTheRowsOfACollageWhateverBoardsCameBefore() {
        rig::Window window(sampleBoard());
        using enum StartingPoint;
        for (const StartingPoint start : {TierList, Photos, Collage, Storyboard, Pages, Chart}) {
            window.document().reset(startingBoard(start), {}, Document::State::Clean);
            window.wait(200);
            QCOMPARE(window.control<QSpinBox>("Rows").isVisible(),
                     start == Collage || start == Chart);
            for (const char* name : {"Columns", "Rows"}) {
                const auto& box = window.control<QSpinBox>(name);
                QTRY_VERIFY(box.isHidden() ||
                            box.visibleRegion().boundingRect().height() >= box.sizeHint().height());
            }
        }
    }

    void aCollageStaysInSightAsItsRowsChange() {
        rig::Window window(withPhotos(startingBoard(StartingPoint::Collage)));
        QTRY_VERIFY(hasAllSizes(window));
        for (const int rows : {2, 4}) {
            window.control<QSpinBox>("Rows").setValue(rows);
            window.wait(400);
            QVERIFY(window.view().viewport()->rect().contains(shownRectOf(window, 8)));
        }
    }
};

SWAPGRID_TEST(justified_window_test, JustifiedWindowTest)
#include "justified_window_test.moc"
