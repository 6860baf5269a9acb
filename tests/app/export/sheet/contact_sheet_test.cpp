#include "app/export/scratch.h"
#include "app/export/sheet/sample_sheets.h"
#include "export/sheet/pdf_export.h"
#include "formats/board_file.h"
#include "program_path.h"
#include "test_program.h"

#include <QPdfWriter>
#include <QProcess>
#include <QRandomGenerator>
#include <QTest>

using namespace swapgrid;

// These tests need Poppler's tools and the fonts that ./dev installs, and fail without them.
namespace {

QString outputOf(const QString& program, const QStringList& arguments) {
    QProcess tool;
    tool.setProcessChannelMode(QProcess::MergedChannels);
    tool.start(program, arguments);
    if (!tool.waitForFinished())
        qFatal("Cannot run %s", qPrintable(program));
    return QString::fromUtf8(tool.readAllStandardOutput());
}

QString textOfPdf(const QString& path) {
    return outputOf("pdftotext", {"-enc", "UTF-8", path, "-"});
}

QStringList wordsOfPdf(const QString& path) {
    return textOfPdf(path).simplified().split(u' ');
}

std::vector<int> pageStarts(const Board& board, const PageSetup& setup = {}) {
    std::vector<int> starts;
    const Result<Pagination> pagination = paginate({board, {}}, setup);
    for (const Page& page : pagination->pages)
        starts.push_back(page.first);
    return starts;
}

Board randomBoard(QRandomGenerator& random, bool withSections, bool withNotes) {
    Board board = cards(0, random.bounded(1, 9));
    board.grid.tileHeight = random.bounded(16, 600);
    board.grid.headings = random.bounded(2) == 0 ? HeadingPlace::Above : HeadingPlace::Beside;
    board.grid.captionPlace = random.bounded(2) == 0 ? CaptionPlace::Over : CaptionPlace::Below;
    const int largest = random.bounded(1, 9);
    for (int i = random.bounded(1, withNotes ? 30 : 120); i > 0; --i) {
        if (withSections && random.bounded(8) == 0)
            board.tiles.push_back(heading("H"));
        board.tiles.push_back(
            makeTile({.span = {random.bounded(largest) + 1, random.bounded(largest) + 1},
                      .note = withNotes ? words("w", random.bounded(300)) : QString()}));
    }
    return board;
}

void verifyPage(const ExportLayout& sheet, const Pagination& pagination, const Page& page) {
    const Board& board = sheet.board();
    QVERIFY(!isHeading(board.tiles[page.end - 1]));
    std::vector<QRectF> rects;
    const int heading = sectionAt(board, page.first).heading;
    QCOMPARE(page.continuedHeading, heading == page.first ? -1 : heading);
    if (page.continuedHeading >= 0)
        rects.push_back(headingRectOn(page, sheet, pagination.rows, heading));
    for (int slot = page.first; slot < page.end; ++slot) {
        rects.push_back(isHeading(board.tiles[slot])
                            ? headingRectOn(page, sheet, pagination.rows, slot)
                            : pagination.rows.map(sheet.rectOf(slot)));
    }
    QRectF used;
    for (const QRectF& rect : rects) {
        const auto overlaps = [&](const QRectF& other) { return other.intersects(rect); };
        QCOMPARE(std::ranges::count_if(rects, overlaps), 1);
        used |= rect;
    }
    QCOMPARE(used.top(), page.top);
    QVERIFY(used.height() * pagination.scale <= pagination.frame.body.height() + 1e-4);
    QVERIFY(used.width() * pagination.scale <= pagination.frame.body.width() + 1e-4);
}

} // namespace

class ContactSheetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTileLiesWholeOnOnePageAndNoHeadingEndsOne() {
        QRandomGenerator random(7);
        int continued = 0;
        for (int round = 0; round < 400 && !QTest::currentTestFailed(); ++round) {
            const Board board = randomBoard(random, round % 2 == 1, round % 3 == 1);
            const ExportLayout sheet(board, {});
            const PageSetup setup{
                .title = "T", .onePage = round % 7 == 0, .pagePerSection = round % 5 == 0};
            const auto result = paginate(sheet, setup);
            QVERIFY(result);
            if (setup.onePage)
                QCOMPARE(result->pages.size(), setup.pagePerSection ? sectionsOf(board).size() : 1);
            int next = 0;
            for (const Page& page : result->pages) {
                QCOMPARE(page.first, std::exchange(next, page.end));
                verifyPage(sheet, *result, page);
                continued += page.continuedHeading >= 0 ? 1 : 0;
            }
            QCOMPARE(next, board.count());
        }
        QVERIFY(continued > 100);
    }

    void aSpanTakesItsWholeRowToTheNextPage() {
        Board board = cards(24, 4); // five rows fit
        QCOMPARE(pageStarts(board), std::vector({0, 20}));
        board.tiles[18] = card({}, {2, 2});
        QCOMPARE(pageStarts(board), std::vector({0, 16}));
    }

    void aHeadingGoesWithItsTilesAndSectionsCanStartPages() {
        Board board = cards(24, 4);
        board.tiles.insert(board.tiles.begin() + 20, {heading("Empty"), heading("Late")});
        QCOMPARE(pageStarts(board), std::vector({0, 20}));
        board = cards(6, 4);
        board.tiles[0] = heading("A");
        board.tiles[3] = heading("B");
        QCOMPARE(pageStarts(board), std::vector{0});
        QCOMPARE(pageStarts(board, {.pagePerSection = true}), std::vector({0, 3}));
    }

    void aHeadingIsRepeatedWhereItsSectionContinues() {
        const Scratch scratch;
        Board board = cards(40, 4);
        board.tiles[0] = heading("Chapter");
        Progress progress;
        for (const HeadingPlace place : {HeadingPlace::Above, HeadingPlace::Beside}) {
            board.grid.headings = place;
            QVERIFY(exportPdf({board, {}}, {}, scratch.path("o.pdf"), progress));
            const QStringList pages = textOfPdf(scratch.path("o.pdf")).split(u'\f');
            QVERIFY(pages[0].contains("Chapter") && !pages[0].contains("continued"));
            QVERIFY(pages[1].contains("Chapter") && pages[1].contains("continued"));
        }
    }

    void aSheetWithNotesShrinksALittleIfThatSavesAPage() {
        Board board = cards(0, 4);
        board.tiles.assign(16, makeTile({.image = "/a.jpg", .note = "n"}));
        const Result<Pagination> roomy = paginate({board, {}}, {.pageSize = QPageSize::Legal});
        const auto spans = [](const Pagination& result) { return result.scale * 676; };
        QCOMPARE(spans(*roomy), roomy->frame.body.width());
        int shrunk = 0;
        for (board.grid.tileHeight = 170; board.grid.tileHeight < 260; board.grid.tileHeight += 3) {
            const Result<Pagination> result = paginate({board, {}}, {});
            const double share = spans(*result) / result->frame.body.width();
            QVERIFY(share > 0.939 && (share > 0.999 || result->pages.size() == 1));
            shrunk += share < 0.999 ? 1 : 0;
        }
        QVERIFY(shrunk > 0);
    }

    void onePageHasRoomForAllTheRowsOfACellBoard() {
        Board board;
        board.grid = {.columns = 2, .gap = 0, .layout = LayoutKind::Cells, .rows = 10};
        board.tiles = {makeTile({.cell = QPoint(1, 1)})};
        const Result<Pagination> result = paginate({board, {}}, {.onePage = true});
        QCOMPARE(result->scale * 1600, result->frame.body.height());
        QCOMPARE(result->pages.front().top, 0.0);
    }

    void everyWordOfEveryNoteIsPrinted_data() {
        QTest::addColumn<bool>("isBelow");
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("length");
        QTest::addColumn<bool>("needsTextPages");
        QTest::newRow("below") << true << 300 << 400 << false;
        QTest::newRow("over") << false << 300 << 400 << false;
        QTest::newRow("longer than a page") << true << 300 << 6000 << true;
        QTest::newRow("tiles too small for text") << true << 32 << 100 << true;
    }

    void everyWordOfEveryNoteIsPrinted() {
        QFETCH(bool, isBelow);
        QFETCH(int, side);
        QFETCH(int, length);
        QFETCH(bool, needsTextPages);
        Scratch scratch;
        const QString picture = scratch.picture("a.png", Qt::red);
        Board board;
        board.grid = {.columns = 3, .tileWidth = side, .tileHeight = side};
        board.grid.captionPlace = isBelow ? CaptionPlace::Below : CaptionPlace::Over;
        for (const char stem : {'a', 'b', 'c', 'd'}) {
            board.tiles.push_back(makeTile({.title = "Shot",
                                            .image = stem == 'b' ? QString() : picture,
                                            .span = {1, stem == 'c' ? 2 : 1},
                                            .note = words(QChar(stem), length)}));
        }
        QCOMPARE(!paginate({board, {}}, {})->textPages.empty(), needsTextPages);
        Progress progress;
        const auto report = exportPdf({board, {}}, {}, scratch.path("o.pdf"), progress);
        QCOMPARE(report->cutText, QStringList());
        const QStringList printed = wordsOfPdf(scratch.path("o.pdf"));
        for (const TilePtr& tile : board.tiles) {
            for (const QString& word : tile->note.split(u' '))
                QVERIFY2(printed.contains(word), qPrintable(word));
        }
    }

    void theCommandLineTakesSectionsATitleAndAListAndNamesCutText() {
        const Scratch scratch;
        Board board = cards(6, 2);
        board.tiles[0] = heading("One");
        board.tiles[2] = heading("Two");
        board.tiles[4] = heading("Three");
        board.tiles[5] = makeTile({.title = "Wordy", .note = words("w", 300)});
        QVERIFY(writeBoard(board, scratch.path("b.swapgrid")));
        const auto run = [&](const QString& name, const QString& options) {
            return outputOf(SWAPGRID_PROGRAM,
                            QStringList{"export", scratch.path("b.swapgrid"), scratch.path(name)} +
                                options.split(u' '));
        };
        QCOMPARE(run("o.pdf", "--section One --section three --page-per-section --title-list"), "");
        const QStringList pages = textOfPdf(scratch.path("o.pdf")).split(u'\f', Qt::SkipEmptyParts);
        QCOMPARE(pages.size(), 2);
        QCOMPARE(pages[0].count("card1"), 2);
        QVERIFY(pages[1].contains("Three") && !pages.join(u' ').contains("card3"));

        QVERIFY(run("plain.png", "--square-corners").contains("Wordy"));
        QCOMPARE(run("titled.png", "--title T --section One"), "");
        const ExportLayout sheet(board, {});
        const QImage plain(scratch.path("plain.png"));
        QCOMPARE(plain.pixelColor(sheet.rectOf(1).topLeft().toPoint()), FaceStyle().tileBackground);
        QVERIFY(QImage(scratch.path("titled.png")).height() > sheet.rectOf(2).top());
    }

    void onlyPhotosAreStoredAsJpeg() {
        Scratch scratch;
        QRandomGenerator random(1);
        const auto noise = [&random](int side) {
            QImage image(side, side, QImage::Format_RGB32);
            random.fillRange(reinterpret_cast<quint32*>(image.bits()), image.sizeInBytes() / 4);
            return image.convertedTo(QImage::Format_RGB888);
        };
        QImage lineArt(1200, 1200, QImage::Format_RGB32);
        lineArt.fill(Qt::yellow);
        QVERIFY(noise(64).save(scratch.path("photo.jpg")));
        const Board board = boardOfPictures(
            {scratch.path("photo.jpg"), scratch.picture("small.png", noise(64)),
             scratch.picture("art.png", lineArt), scratch.picture("large.png", noise(1100))});
        Progress progress;
        QVERIFY(exportPdf({board, {}}, {}, scratch.path("o.pdf"), progress));
        QStringList encodings;
        const QString list = outputOf("pdfimages", {"-list", scratch.path("o.pdf")});
        for (const QString& line : list.split(u'\n', Qt::SkipEmptyParts).mid(2))
            encodings.append(line.simplified().section(u' ', 8, 8));
        QCOMPARE(encodings, QStringList({"jpeg", "image", "image", "jpeg"}));
    }

    void pagesOfEmptySlotsAndImpossibleMarginsAreAvoided() {
        Board board = cards(1, 4);
        board.tiles.resize(100);
        QCOMPARE(std::ssize(paginate({board, {}}, {})->pages), 1);
        QVERIFY(failureOf(paginate({board, {}}, {.pageSize = QPageSize::A5, .marginMm = 80}))
                    .contains("margins"));
    }

    void paperGetsFewerColumnsThanTheSquareRootOnlyIfItMust() {
        QCOMPARE(columnsOnPaper(cards(25, 0), {}), 5);
        QCOMPARE(columnsOnPaper(cards(300, 0), {}), 6);
        QCOMPARE(columnsOnPaper(cards(300, 20), {}), 20);
    }

    void cardsPrintInOneLargeSizeAndAShortNoteGrowsNoRow() {
        Board board = cards(0, 12);
        for (const char* name : {"Al", "Ann Lee", "Bo Park", "Chloe Wood"})
            board.tiles.push_back(makeTile({.title = name}));
        board.tiles.push_back(makeTile({.title = "Dee", .note = "No nuts"}));
        const ExportLayout sheet(board, {});
        const Pagination pagination = *paginate(sheet, {});
        QVERIFY(!pagination.rows.hasGrown());
        const FaceStyle& style = pagination.style;
        QVERIFY(captionPixels(style) * style.cardScale * pagination.scale > 7.5);
        QCOMPARE(style.cardScale, sheet.faceStyle().cardScale);
    }

    void aLongTitleIsWrappedInTheList() {
        Board board = cards(4, 5);
        board.grid.captions = false;
        board.tiles.push_back(makeTile({.title = words("long", 130), .image = "/no/cover.jpg"}));
        const QTemporaryDir folder;
        Progress progress;
        const auto report =
            exportPdf({board, {.listsTitles = true}}, {}, folder.filePath("a.pdf"), progress);
        QCOMPARE(report->cutText, QStringList());
        QCOMPARE(wordsOfPdf(folder.filePath("a.pdf")).filter("long").join(u' '),
                 words("long", 130));
    }

    void aPrinterGetsThePagesThatItAsksFor() {
        const ExportLayout sheet(cards(3, 1), {});
        const Pagination pagination = *paginate(sheet, {});
        const QTemporaryDir folder;
        {
            QPdfWriter printer(folder.filePath("printed.pdf"));
            printer.setPageRanges(QPageRanges::fromString("2-3"));
            QPainter painter;
            Progress progress;
            QVERIFY(printSheet(sheet, {}, pagination, printer, painter, progress));
        }
        const QStringList printed = wordsOfPdf(folder.filePath("printed.pdf"));
        QCOMPARE(printed.filter("card"), (QStringList{"card1", "card2"}));
    }

    void aPdfKeepsItsWordsAsTextInBoardOrder() {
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
        const Scratch scratch;
        Progress progress;
        QVERIFY(exportPdf({board, {}}, {}, scratch.path("o.pdf"), progress));
        QProcess::execute("pdftoppm",
                          {"-r", "20", "-singlefile", scratch.path("o.pdf"), scratch.path("o")});
        QVERIFY(hasGreenDownTheMiddle(QImage(scratch.path("o.ppm"))));
    }

    void aSearchOfThePdfFindsWhatWasTyped_data() {
        QTest::addColumn<QString>("caption");
        QTest::newRow("ligatures") << "Office first";
        QTest::newRow("radicals") << "日出山水风景";
        QTest::newRow("joined letters") << "مرحبا";
        QTest::newRow("a right-to-left ligature") << "سلام عليكم";
        QTest::newRow("conjuncts") << "हिन्दी चित्र";
        QTest::newRow("two scripts") << "Day दिन 2";
    }

    void aSearchOfThePdfFindsWhatWasTyped() {
        QFETCH(QString, caption);
        const Scratch scratch;
        Board board;
        board.grid.tileWidth = 480; // room for one line
        board.tiles = {makeTile({.title = caption})};
        Progress progress;
        QVERIFY(exportPdf({board, {}}, {}, scratch.path("o.pdf"), progress));
        const QString text = textOfPdf(scratch.path("o.pdf"));
        QVERIFY2(text.contains(caption), qPrintable(text));
    }
};

SWAPGRID_TEST(contact_sheet_test, ContactSheetTest)
#include "contact_sheet_test.moc"
