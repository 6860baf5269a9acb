#include "app/export/scratch.h"
#include "export/sheet/image_export.h"
#include "export/sheet/pdf_export.h"

#include <QFontDatabase>
#include <QProcess>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <QTest>
#include <QThread>

#include <atomic>

using namespace swapgrid;

namespace {

TilePtr card(const QString& color, QSize span = {1, 1}) {
    return makeTile({.color = color, .span = span});
}

Board cards(int count, int columns) {
    Board board;
    board.grid.columns = columns;
    for (int i = 0; i < count; ++i)
        board.tiles.push_back(makeTile({.title = QStringLiteral("card%1").arg(i)}));
    return board;
}

QImage rendered(const Board& board, const SheetStyle& style = {}, double scale = 1) {
    Progress progress;
    const Result<RenderedSheet> result = renderImage({board, style}, scale, progress);
    return result ? result->image : QImage();
}

QString textOfPdf(const QString& path) {
    QProcess reader;
    reader.start("pdftotext", {"-enc", "UTF-8", path, "-"});
    reader.waitForFinished();
    return QString::fromUtf8(reader.readAllStandardOutput());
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

    void theWindowsColumnsAndPaperAreUsed() {
        Board board;
        board.tiles = {card({}), card({}), card({}), card({})};
        QCOMPARE(rendered(board).size(), QSize(356, 356));
        const QImage image = rendered(board, {.columns = 4, .paper = Qt::cyan});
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
        const auto source = [&](const QString&, QSize, Fit) -> Result<QImage> {
            if (++asked - progress.done() > 2 * QThread::idealThreadCount() + 1)
                ranAway = true;
            return QImage();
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
        for (const auto& missing : {exportImage({board, {}}, 1, scratch.path("o.png"), progress),
                                    exportPdf({board, {}}, {}, scratch.path("o.pdf"), progress)}) {
            QCOMPARE(failureOf(missing), QString());
            QCOMPARE(std::ssize(*missing), 2);
            QCOMPARE(missing->front().path, scratch.path("gone.jpg"));
            QCOMPARE(missing->back().path, scratch.path("bad.png"));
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

    void anOriginalIsNeverReplaced() {
        Scratch scratch;
        const Board board = boardOfPictures({scratch.picture("in/a.png", Qt::red)});
        const QByteArray before = scratch.read("in/a.png");
        Progress progress;
        QVERIFY(!exportImage({board, {}}, 1, scratch.path("in/../in/a.png"), progress));
        QCOMPARE(scratch.read("in/a.png"), before);
    }

    void everyTileLiesWholeOnExactlyOnePage() {
        QRandomGenerator random(7);
        for (int round = 0; round < 300; ++round) {
            Board board = cards(0, random.bounded(1, 9));
            board.grid.tileHeight = random.bounded(16, 600);
            const int largest = random.bounded(1, 9);
            for (int i = random.bounded(1, 120); i > 0; --i)
                board.tiles.push_back(
                    card({}, {random.bounded(largest) + 1, random.bounded(largest) + 1}));
            const ExportLayout sheet(board, {});
            const auto result = paginate(sheet, {.title = "T", .onePage = round % 10 == 0});
            QVERIFY(result);
            QVERIFY(round % 10 != 0 || result->pages.size() == 1);
            int next = 0;
            for (const Page& page : result->pages) {
                QCOMPARE(page.first, next);
                QRectF used;
                for (; next < page.end; ++next)
                    used |= sheet.rectOf(next);
                QCOMPARE(used.top(), sheet.rectOf(page.first).top());
                QVERIFY(used.height() * result->scale <= result->body.height() + 1e-6);
                QVERIFY(used.width() * result->scale <= result->body.width() + 1e-6);
            }
            QCOMPARE(next, board.count());
        }
    }

    void aSpanTakesItsWholeRowToTheNextPage() {
        Board board = cards(24, 4); // five rows fit
        QCOMPARE(paginate({board, {}}, {})->pages, std::vector<Page>({{0, 20}, {20, 24}}));
        board.tiles[18] = card({}, {2, 2});
        QCOMPARE(paginate({board, {}}, {})->pages, std::vector<Page>({{0, 16}, {16, 24}}));
    }

    void pagesOfEmptySlotsAndImpossibleMarginsAreAvoided() {
        Board board = cards(1, 4);
        board.tiles.resize(100);
        QCOMPARE(std::ssize(paginate({board, {}}, {})->pages), 1);
        QVERIFY(failureOf(paginate({board, {}}, {.paper = QPageSize::A5, .marginMm = 80}))
                    .contains("margins"));
    }

    void paperGetsFewerColumnsThanTheSquareRootOnlyIfItMust() {
        QCOMPARE(columnsOnPaper(cards(25, 0), {}), 5);
        QCOMPARE(columnsOnPaper(cards(300, 0), {}), 6);
        QCOMPARE(columnsOnPaper(cards(300, 20), {}), 20);
    }

    void aPdfKeepsItsWordsAsTextInBoardOrder() {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            QSKIP("pdftotext is not installed");
        const Scratch scratch;
        const Board board = cards(30, 4);
        Progress progress;
        QVERIFY(exportPdf({board, {}}, {.title = "Café <b>"}, scratch.path("o.pdf"), progress));
        const QStringList pages = textOfPdf(scratch.path("o.pdf")).split(u'\f', Qt::SkipEmptyParts);
        QCOMPARE(pages.size(), 2);
        QVERIFY(pages[0].contains("card19") && !pages[0].contains("card20"));
        QVERIFY(pages[1].contains("card20") && pages[1].contains("card29"));
        QVERIFY(pages[1].simplified().contains("Café <b>"));
        QVERIFY(pages[1].simplified().contains("Page 2 of 2"));
    }

    void aLongCaptionShrinksBeforeItIsCut() {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            QSKIP("pdftotext is not installed");
        Scratch scratch;
        const QString caption =
            QString("She opens the letter, and reads. ").repeated(5) + "The end.";
        Board board;
        board.grid.tileWidth = 284;
        board.tiles = {makeTile({.title = caption, .image = scratch.picture("a.png", Qt::red)})};
        Progress progress;
        QVERIFY(exportPdf({board, {}}, {}, scratch.path("o.pdf"), progress));
        QVERIFY(textOfPdf(scratch.path("o.pdf")).simplified().contains(caption));
    }

    void aPdfShowsColouredEmoji() {
        const auto hasGreenDownTheMiddle = [](const QImage& image) {
            for (int y = 0; y < image.height(); ++y) {
                const QRgb pixel = image.pixel(image.width() / 2, y);
                if (qGreen(pixel) > qBlue(pixel) + 60)
                    return true;
            }
            return false;
        };
        Board board;
        board.tiles = {makeTile({.title = "🥦"})};
        if (QStandardPaths::findExecutable("pdftoppm").isEmpty() ||
            !hasGreenDownTheMiddle(rendered(board)))
            QSKIP("pdftoppm or a font of coloured emoji is not installed");
        const Scratch scratch;
        Progress progress;
        QVERIFY(exportPdf({board, {}}, {}, scratch.path("o.pdf"), progress));
        QProcess::execute("pdftoppm",
                          {"-r", "20", "-singlefile", scratch.path("o.pdf"), scratch.path("o")});
        QVERIFY(hasGreenDownTheMiddle(QImage(scratch.path("o.ppm"))));
    }

    void aSearchOfThePdfFindsWhatWasTyped_data() {
        QTest::addColumn<QString>("caption");
        QTest::addColumn<QFontDatabase::WritingSystem>("script");
        QTest::newRow("ligatures") << "Office first" << QFontDatabase::Latin;
        QTest::newRow("radicals") << "日出山水风景" << QFontDatabase::SimplifiedChinese;
        QTest::newRow("joined letters") << "مرحبا" << QFontDatabase::Arabic;
        QTest::newRow("a right-to-left ligature") << "سلام عليكم" << QFontDatabase::Arabic;
        QTest::newRow("conjuncts") << "हिन्दी चित्र" << QFontDatabase::Devanagari;
        QTest::newRow("two scripts") << "Day दिन 2" << QFontDatabase::Devanagari;
    }

    void aSearchOfThePdfFindsWhatWasTyped() {
        QFETCH(QString, caption);
        QFETCH(QFontDatabase::WritingSystem, script);
        if (QStandardPaths::findExecutable("pdftotext").isEmpty() ||
            QFontDatabase::families(script).isEmpty())
            QSKIP("pdftotext or a font for this script is not installed");
        const Scratch scratch;
        Board board;
        board.tiles = {makeTile({.title = caption})};
        Progress progress;
        QVERIFY(exportPdf({board, {}}, {}, scratch.path("o.pdf"), progress));
        const QString text = textOfPdf(scratch.path("o.pdf"));
        QVERIFY2(text.contains(caption), qPrintable(text));
    }
};

QTEST_MAIN(SheetExportTest)
#include "sheet_export_test.moc"
