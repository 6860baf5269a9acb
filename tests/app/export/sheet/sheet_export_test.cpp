#include "app/export/scratch.h"
#include "app/export/sheet/sample_sheets.h"
#include "export/sheet/image_export.h"
#include "export/sheet/pdf_export.h"
#include "test_program.h"

#include <QPainter>
#include <QTest>
#include <QThread>

#include <atomic>

using namespace swapgrid;

namespace {

QImage rendered(const Board& board, const SheetStyle& style = {}, double scale = 1) {
    Progress progress;
    const Result<RenderedSheet> result = renderImage({board, style}, scale, progress);
    return result ? result->image : QImage();
}

QStringList cutIn(const Board& board, const SheetStyle& style = {}) {
    Progress progress;
    return renderImage({board, style}, 1, progress)->report.cutText;
}

/// Whether anything is painted over the flat colour that `area` has in its first corner.
bool hasInk(const QImage& image, const QRectF& area) {
    const QImage part = image.copy(area.toRect());
    QImage blank = part;
    blank.fill(part.pixelColor(0, 0));
    return part != blank;
}

} // namespace

class SheetExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tilesSpansAndGapsStandWhereTheLayoutPutsThem_data() {
        QTest::addColumn<double>("scale");
        QTest::addColumn<QSize>("size");
        QTest::newRow("1") << 1.0 << QSize(528, 356);
        QTest::newRow("2") << 2.0 << QSize(1056, 712);
        QTest::newRow("0.3") << 0.3 << QSize(158, 107);
    }

    void tilesSpansAndGapsStandWhereTheLayoutPutsThem() {
        QFETCH(double, scale);
        QFETCH(QSize, size);
        Scratch scratch;
        Board board;
        board.grid.columns = 3;
        board.tiles = {card("#ff0000", {2, 1}), nullptr,
                       makeTile({.image = scratch.picture("p.png", Qt::green)}), card("#0000ff")};
        for (const Qt::LayoutDirection direction : {Qt::LeftToRight, Qt::RightToLeft}) {
            const QImage image =
                rendered(board, {.background = Qt::black, .direction = direction}, scale);
            QCOMPARE(image.size(), size);
            const auto at = [&](int x, int y) {
                return image.pixelColor(QPoint(direction == Qt::LeftToRight ? x : 528 - x, y) *
                                        scale);
            };
            QCOMPARE(at(178, 92), QColor(Qt::red)); // the gap that the span covers
            QCOMPARE(at(436, 92), QColor(Qt::black));
            QCOMPARE(at(92, 264), QColor(Qt::green));
            QCOMPARE(at(178, 264), QColor(Qt::black));
            QCOMPARE(at(264, 264), QColor(Qt::blue));
        }
    }

    void theWindowsColumnsAndTileBackgroundAreUsed() {
        Board board;
        board.tiles = {card({}), card({}), card({}), card({})};
        QCOMPARE(rendered(board).size(), QSize(356, 356));
        const QImage image = rendered(board, {.columns = 4, .tileBackground = Qt::cyan});
        QCOMPARE(image.size(), QSize(700, 184));
        QCOMPARE(image.pixelColor(92, 92), QColor(Qt::cyan));
    }

    void numbersFollowTheBoardsSetting() {
        Board board;
        board.tiles = {card("#ff0000")};
        QVERIFY(rendered(board).pixelColor(20, 27) != QColor(Qt::red));
        board.grid.numbers = false;
        QCOMPARE(rendered(board).pixelColor(20, 27), QColor(Qt::red));
    }

    void tilesWithoutAGapLeaveNoSeamAtAnyScale() {
        Board board = cards(0, 7);
        board.grid.gap = 0;
        board.tiles.assign(7, card("#ff0000"));
        const QImage image = rendered(board, {}, 1.337);
        QCOMPARE(image.width(), 1497);
        for (int x = 0; x < image.width(); ++x)
            QCOMPARE(image.pixelColor(x, image.height() / 2), QColor(Qt::red));
    }

    void aLargeScaleKeepsTheOriginalsDetail() {
        Scratch scratch;
        QImage stripes(640, 640, QImage::Format_RGB32);
        for (int y = 0; y < 640; ++y) {
            for (int x = 0; x < 640; ++x)
                stripes.setPixelColor(x, y, x % 2 == 0 ? Qt::black : Qt::white);
        }
        const QImage image = rendered(boardOfPictures({scratch.picture("s.png", stripes)}), {}, 4);
        QCOMPARE(image.pixelColor(48 + 300, 400), QColor(Qt::black));
        QCOMPARE(image.pixelColor(48 + 301, 400), QColor(Qt::white));
    }

    void aVeryTallPictureIsPaintedToItsEnd() {
        Board board = cards(0, 1);
        board.grid = {.columns = 1, .tileWidth = 16, .tileHeight = 1000, .gap = 0};
        board.tiles.assign(40, card("#ff0000"));
        QCOMPARE(rendered(board).pixelColor(8, 39'500), QColor(Qt::red));
    }

    void onlyAFewPicturesAreDecodedAhead() {
        Board board;
        board.tiles.assign(400, makeTile({.image = "/any.png"}));
        Progress progress;
        std::atomic<int> asked = 0;
        std::atomic<bool> ranAway = false;
        const auto source = [&](const EditedPicture&, QSize, Fit) -> Result<SheetPicture> {
            if (++asked - progress.done() > 2 * QThread::idealThreadCount() + 1)
                ranAway = true;
            return SheetPicture();
        };
        QVERIFY(renderImage({board, {}}, 0.1, progress, source));
        QCOMPARE(asked.load(), 400);
        QVERIFY(!ranAway);
    }

    void sizesPastTheLimitAreRefused() {
        const Board board = cards(100, 10);
        const ExportLayout sheet(board, {});
        QVERIFY(imageSize(sheet, largestScale(sheet)));
        QVERIFY(failureOf(imageSize(sheet, largestScale(sheet) * 1.01)).contains("250 megapixels"));
        QVERIFY(!imageSize(sheet, 1e300));
        QVERIFY(!imageSize(sheet, qQNaN()));
        QVERIFY(!imageSize(sheet, 0));
        QVERIFY(!imageSize({cards(400, 1), {}}, 1));
        QVERIFY(!imageSize({Board(), {}}, 1));
    }

    void transparencyStaysInPngAndTurnsWhiteInJpeg() {
        const Scratch scratch;
        const Board board = cards(1, 1);
        const ExportLayout sheet(board, {.background = Qt::transparent});
        Progress progress;
        QVERIFY(exportImage(sheet, 1, scratch.path("a.PNG"), progress));
        QVERIFY(exportImage(sheet, 1, scratch.path("a.jpeg"), progress));
        QCOMPARE(QImage(scratch.path("a.PNG")).pixelColor(2, 2).alpha(), 0);
        QVERIFY(scratch.read("a.jpeg").startsWith("\xff\xd8"));
        QVERIFY(QImage(scratch.path("a.jpeg")).pixelColor(2, 2).lightness() > 250);
    }

    void missingAndDamagedPicturesAreNamed() {
        Scratch scratch;
        const Board board =
            boardOfPictures({scratch.path("gone.jpg"), scratch.picture("ok.png", Qt::red),
                             scratch.write("bad.png", "words")});
        Progress progress;
        for (const auto& report : {exportImage({board, {}}, 1, scratch.path("o.png"), progress),
                                   exportPdf({board, {}}, {}, scratch.path("o.pdf"), progress)}) {
            QCOMPARE(failureOf(report), QString());
            QCOMPARE(std::ssize(report->missing), 2);
            QCOMPARE(report->missing.front().path, scratch.path("gone.jpg"));
            QCOMPARE(report->missing.back().path, scratch.path("bad.png"));
        }
    }

    void aCancelLeavesTheOldFiles() {
        Scratch scratch;
        const Board board = cards(4, 2);
        Progress progress;
        progress.cancel();
        QVERIFY(!exportImage({board, {}}, 1, scratch.write("o.png", "old"), progress));
        QVERIFY(!exportPdf({board, {}}, {}, scratch.write("o.pdf", "old"), progress));
        QCOMPARE(scratch.files(), QStringList({"o.pdf", "o.png"}));
        QCOMPARE(scratch.read("o.png") + scratch.read("o.pdf"), "oldold");
    }

    void aPartKeepsItsNumbersAndLeavesOutExcludedSections() {
        Board board;
        board.tiles = {card({}), heading("Pool", {}, true),
                       card({}), heading("A"),
                       card({}), nullptr,
                       card({}), heading("B"),
                       card({})};
        QCOMPARE(numbersOf(board), std::vector({1, 0, 0, 0, 2, 3, 4, 0, 5}));
        QCOMPARE(exportedPart(board)->sourceSlots, std::vector({0, 3, 4, 5, 6, 7, 8}));
        QCOMPARE(exportedPart(board, {{"b"}})->numbers, std::vector({0, 5}));
        QCOMPARE(exportedPart(board, {.selection = std::vector{2, 6, 7}})->sourceSlots,
                 std::vector({3, 6, 7, 8}));
        QVERIFY(failureOf(exportedPart(board, {{"C"}})).contains("Pool, A, B"));
        QVERIFY(failureOf(exportedPart(board, {{"Pool"}})).contains("excluded"));
        QVERIFY(!exportedPart(board, {.selection = std::vector{2}}));
        board.grid.numbering = Numbering::Section;
        QCOMPARE(numbersOf(board), std::vector({1, 0, 0, 0, 1, 2, 3, 0, 1}));
    }

    void aTierListHasItsLabelsAndFoldedTiersButNoPool() {
        Board board;
        board.grid = {.columns = 2, .headings = HeadingPlace::Beside};
        board.tiles = {makeTile({.color = "#ff0000", .isHeading = true, .folded = true}),
                       card("#00ff00"), heading("Pool", "#0000ff", true), card("#0000ff")};
        const QImage image = rendered(board);
        QCOMPARE(image.size(), QSize(528, 184));
        QCOMPARE(image.pixelColor(92, 160), QColor(Qt::red));
        QCOMPARE(image.pixelColor(264, 92), QColor(Qt::green));
    }

    void aCellBoardKeepsItsFreeCellsAndRowsAndItsSelectionIsCropped() {
        Board board;
        board.grid = {.columns = 3, .layout = LayoutKind::Cells, .rows = 4};
        board.tiles = {makeTile({.color = "#ff0000", .cell = QPoint(2, 0)}),
                       makeTile({.color = "#0000ff", .cell = QPoint(1, 1)})};
        const QImage image = rendered(board);
        QCOMPARE(image.size(), QSize(528, 700));
        QCOMPARE(image.pixelColor(92, 92), QColor(Qt::white));
        QCOMPARE(image.pixelColor(436, 92), QColor(Qt::red));
        QCOMPARE(image.pixelColor(264, 264), QColor(Qt::blue));
        QCOMPARE(ExportLayout(*exportedPart(board, {.selection = std::vector{1}}), {}).size(),
                 QSizeF(184, 184));
    }

    void aRotatedPictureIsTurnedClockwise_data() {
        QTest::addColumn<int>("rotate");
        QTest::addColumn<QPoint>("redEnd");
        QTest::newRow("0") << 0 << QPoint(-70, 0);
        QTest::newRow("90") << 90 << QPoint(0, -70);
        QTest::newRow("180") << 180 << QPoint(70, 0);
        QTest::newRow("270") << 270 << QPoint(0, 70);
    }

    void aRotatedPictureIsTurnedClockwise() {
        QFETCH(int, rotate);
        QFETCH(QPoint, redEnd);
        Scratch scratch;
        QImage wide(400, 200, QImage::Format_RGB32);
        wide.fill(Qt::blue);
        QPainter(&wide).fillRect(0, 0, 200, 200, Qt::red);
        Board board;
        board.tiles = {makeTile({.image = scratch.picture("w.png", wide), .rotate = rotate})};
        for (const Fit fit : {Fit::Contain, Fit::Cover}) {
            board.grid.fit = fit;
            const QImage image = rendered(board);
            const QPoint middle(92, 92);
            QCOMPARE(image.pixelColor(middle + redEnd), QColor(Qt::red));
            QCOMPARE(image.pixelColor(middle - redEnd), QColor(Qt::blue));
            const QColor beside = image.pixelColor(middle + redEnd.transposed());
            QCOMPARE(beside == SheetStyle().tileBackground, fit == Fit::Contain);
        }
    }

    void textBelowTakesTheFootOfTheTileAndLeavesThePictureClear() {
        Scratch scratch;
        Board board;
        board.grid = {.fit = Fit::Cover, .numbers = false, .captionPlace = CaptionPlace::Below};
        board.tiles = {makeTile(
            {.title = "Hi", .image = scratch.picture("a.png", Qt::red), .note = "A note"})};
        const QImage image = rendered(board, {.squareCorners = true});
        QCOMPARE(image.size(), QSize(184, 184));
        QVERIFY(image.pixelColor(12, 12) != QColor(Qt::white));
        QCOMPARE(image.pixelColor(14, 14), QColor(Qt::red));
        QVERIFY(!hasInk(image, {14, 14, 156, 94}));
        QVERIFY(hasInk(image, {14, 108, 78, 62}));
        QVERIFY(!hasInk(image, {92, 108, 78, 62}));
        QCOMPARE(rendered(board).pixelColor(12, 12), QColor(Qt::white));
    }

    void withCaptionsOffACardKeepsItsTextAndAPictureDoesNot() {
        Scratch scratch;
        Board board;
        board.grid = {.columns = 2, .captions = false, .numbers = false};
        board.tiles = {makeTile({.title = "Card"}),
                       makeTile({.title = "Photo", .image = scratch.picture("a.png", Qt::red)})};
        QVERIFY(hasInk(rendered(board), {22, 22, 140, 140}));
        QVERIFY(!hasInk(rendered(board), {194, 22, 140, 140}));
        QCOMPARE(cutIn(board), QStringList());
    }

    void tilesWhoseTextIsCutAreNamed() {
        Scratch scratch;
        const QString picture = scratch.picture("a.png", Qt::red);
        Board board;
        board.grid.captionPlace = CaptionPlace::Below;
        board.tiles = {makeTile({.title = "Short", .image = picture, .note = "Fits"}),
                       makeTile({.title = "Long", .image = picture, .note = words("w", 400)}),
                       makeTile({.title = QString(1'000'000, u'x')})};
        QCOMPARE(cutIn(board),
                 QStringList({"Tile 2, “Long”", "Tile 3, “" + QString(60, u'x') + "…”"}));
        board.grid.captionPlace = CaptionPlace::Over;
        QCOMPARE(cutIn(board).value(0), "Tile 1, “Short”");
    }

    void aTitleAndAListAddRoomAboveAndBesideTheBoard() {
        const Board board = cards(4, 2);
        for (const Qt::LayoutDirection direction : {Qt::LeftToRight, Qt::RightToLeft}) {
            const SheetStyle style{.direction = direction, .title = "Best", .listsTitles = true};
            const ExportLayout sheet(board, style);
            const QImage image = rendered(board, style);
            QVERIFY(sheet.titleRect().bottom() <= sheet.rectOf(0).top());
            QVERIFY(hasInk(image, sheet.titleRect()));
            for (int slot = 0; slot < 4; ++slot) {
                const QRectF line = sheet.listRectOf(slot);
                const QRectF row = sheet.rectOf(slot) | sheet.rectOf(slot ^ 1);
                QVERIFY(QRectF(image.rect()).contains(line) && hasInk(image, line));
                QVERIFY(line.top() >= row.top() && line.bottom() <= row.bottom());
                QVERIFY(direction == Qt::LeftToRight ? line.left() > row.right()
                                                     : line.right() < row.left());
            }
            QCOMPARE(cutIn(board, style), QStringList());
        }
    }
};

SWAPGRID_TEST(sheet_export_test, SheetExportTest)
#include "sheet_export_test.moc"
