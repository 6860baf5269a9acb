#include "app/export/book/written_pdf.h"
#include "app/export/run_export.h"
#include "app/export/sample_pdf.h"
#include "app/pictures/sample_files.h"
#include "export/book/pdf/page_geometry.h"
#include "export/picture_bytes.h"
#include "has_exiv2.h"
#include "has_libarchive.h"
#include "has_libjpeg.h"
#include "has_poppler.h"
#include "pictures/decode.h"
#include "pictures/jpeg_facts.h"
#include "test_program.h"

#include <QRandomGenerator>
#include <QTest>

using namespace swapgrid;

namespace {

using enum ExportOption;
using ExportKind::Cbz;
using ExportKind::Copies;
using ExportKind::PdfPages;

constexpr QRectF leftHalf(0, 0, 0.5, 1);
constexpr QRectF rightHalf(0.5, 0, 0.5, 1);

/// Grey grain, which no format stores cheaply.
QImage grain(QSize size, quint32 seed = 1) {
    QImage image(size, QImage::Format_Grayscale8);
    QRandomGenerator random(seed);
    std::generate_n(image.bits(), image.sizeInBytes(),
                    [&random] { return static_cast<uchar>(random.bounded(90, 160)); });
    return image;
}

bool isAllNear(const QImage& image, const QColor& color) {
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (!samples::isNear(image.pixelColor(x, y), color, 70))
                return false;
        }
    }
    return !image.isNull();
}

} // namespace

class CropAndSizeTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    int m_count = 0;
    QString m_remarks;

    QString file(const QByteArray& bytes, const char* ending) {
        return m_scratch.write(QString::number(++m_count) + ending, bytes);
    }

    static Board boardOf(std::initializer_list<Tile> tiles) {
        Board board;
        for (Tile tile : tiles) {
            tile.id = QString::number(board.count());
            board.tiles.push_back(makeTile(tile));
        }
        return board;
    }

    /// The result's path; of copies, the first one's.
    QString exported(const Board& board, ExportKind kind,
                     const ExportOptions::Values& options = {}) {
        const QString name = QString("out%1%2").arg(++m_count).arg(kind == Cbz ? ".cbz" : "");
        ExportJob job(board, {});
        Progress progress;
        const Result<ExportPlan> plan =
            job.prepare({ExportOptions(kind, options), m_scratch.path(name)}, progress);
        const Result<ExportReport> report = plan ? job.run(*plan, progress) : plan.error();
        if (!report)
            qFatal("%s", qPrintable(report.error().message));
        m_remarks = (plan->remarks + report->remarks).join(u'\n');
        return m_scratch.path(kind == Copies ? name + u'/' + m_scratch.files(name).first() : name);
    }

    QByteArray pagesOf(const Board& board, const ExportOptions::Values& options = {}) {
        return m_scratch.read(exported(board, PdfPages, options));
    }

    static QImage shown(const QString& path) {
        return *decodePicture({path}, {120, 120}, Fit::Contain);
    }

private Q_SLOTS:
    void initTestCase() {
        if (SWAPGRID_HAS_POPPLER + SWAPGRID_HAS_EXIV2 + SWAPGRID_HAS_LIBJPEG +
                SWAPGRID_HAS_LIBARCHIVE <
            4)
            QSKIP("Built without Poppler, Exiv2, libjpeg or libarchive");
    }

    void everyExportHoldsOnlyWhatTheCropKeeps_data() {
        using namespace samples;
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("page");
        const QImage picture = quarters({256, 128});
        for (int orientation = 1; orientation <= 8; ++orientation)
            QTest::addRow("JPEG %d", orientation)
                << withExif(encoded(picture, "jpg"), {orientation}) << 0;
        QTest::newRow("JPEG off its blocks") << encoded(quarters({200, 100}), "jpg") << 0;
        QTest::newRow("PNG") << encoded(picture, "png") << 0;
        QTest::newRow("CBZ") << zipOf({{"1.jpg", encoded(picture, "jpg")}}) << 1;
        const QByteArray drawing = "1 0 0 rg 0 0 50 25 re f 0 1 0 rg 50 0 50 25 re f 0 0 1 rg 0 25 "
                                   "50 25 re f 1 1 0 rg 50 25 50 25 re f";
        for (const int degrees : {0, 90, 180, 270})
            QTest::addRow("PDF %d", degrees) << pdfOf({{{100, 50}, drawing, degrees}}) << 1;
    }
    void everyExportHoldsOnlyWhatTheCropKeeps() {
        QFETCH(QByteArray, bytes);
        QFETCH(int, page);
        const Tile tile{
            .image = file(bytes, ".jpg"), .page = page, .rotate = 90, .crop = {0.5, 0, 0.5, 0.5}};
        const QImage expected = *decodeEdited(tile.edited(), {120, 120}, Fit::Contain);
        const Board board = boardOf({tile});
        for (const QString& path :
             {exported(board, PdfPages), exported(board, PdfPages, {{KeepHidden, true}}),
              exported(board, Cbz), exported(board, Copies),
              exported(board, Copies, {{Size, 100}})}) {
            const QImage image = shown(path);
            QCOMPARE(image.width() > image.height(), expected.width() > expected.height());
            QVERIFY2(isAllNear(image.copy(image.rect().adjusted(3, 3, -3, -3)),
                               samples::middleOf(expected)),
                     qPrintable(path));
        }
        WrittenPdf pdf(pagesOf(board));
        QVERIFY(pdf.isPicture(0));
        const int width = entryOf(pdf.placed(0), "/Width").getIntValueAsInt();
        QVERIFY(width <= (page == 1 && bytes.startsWith("%PDF") ? 209 : 128));
    }

    void aJpegIsCutWithoutRecompression() {
        const QString source = file(samples::encoded(grain({1600, 64}), "jpg"), ".jpg");
        const QImage whole = *decodeLossless({source});
        // The edges at 403 and 1203 move inwards, to those of the blocks.
        const QString copy =
            exported(boardOf({{.image = source, .crop = {0.252, 0.25, 0.5, 0.5}}}), Copies);
        QCOMPARE(*decodeLossless({copy}), whole.copy(408, 16, 792, 32));
    }

    void aCutJpegTakesBarePaperAlongRatherThanLosePrint() {
        QImage scan = samples::flat({1600, 64}, Qt::white);
        QPainter(&scan).drawImage(403, 0, grain({800, 64}));
        const QString source = file(samples::encoded(scan, "jpg"), ".jpg");
        const QString copy =
            exported(boardOf({{.image = source, .crop = {0.252, 0, 0.5, 1}}}), Copies);
        QCOMPARE(*decodeLossless({copy}), decodeLossless({source})->copy(400, 0, 803, 64));
    }

    void aCroppedJpegLosesItsPreviewAndItsLocation() {
        using namespace samples;
        TiffWriter exif;
        const qsizetype place = exif.addDirectory({{18, TiffValue::text("secret datum")}});
        exif.addPage(
            {{33432, TiffValue::text("Ada Lovelace")}, {34853, TiffValue::longs({place})}});
        const QByteArray jpeg =
            encoded(quarters({64, 32}), "jpg")
                .insert(2, jpegSegment(0xe1,
                                       QByteArray("Exif\0\0", 6) + exif.file() + "secret preview"));
        const Board board = boardOf(
            {{.image = file(jpeg, ".jpg"), .companions = {file("raw", ".nef")}, .crop = leftHalf}});
        const QByteArray copy = m_scratch.read(exported(board, Copies));
        QVERIFY(copy.contains("Ada Lovelace") && !copy.contains("secret"));
        QVERIFY(m_remarks.contains("not cropped") && m_remarks.contains(".nef"));
        const QByteArray located = pagesOf(board, {{KeepLocation, true}});
        QVERIFY(located.contains("secret datum") && !located.contains("secret preview"));
    }

    void aPdfPageKeepsItsTextUnlessPrintIsCutAway() {
        const QString source = file(
            samples::pdfOf({{{200, 100}, "BT /F 9 Tf 30 50 Td (left) Tj 100 0 Td (right) Tj ET"}}),
            ".pdf");
        const auto part = [&source](const QRectF& crop) {
            return Tile{.image = source, .page = 1, .crop = crop};
        };
        WrittenPdf split(pagesOf(boardOf({part(rightHalf), part(leftHalf)})));
        QCOMPARE(split.everything().count("(left)"), 1);
        QCOMPARE(visibleBoxOf(split.page(0)), QRectF(100, 0, 100, 100));
        QVERIFY(WrittenPdf(pagesOf(boardOf({part({0.1, 0.3, 0.7, 0.3})})))
                    .everything()
                    .contains("(left)"));
        QCOMPARE(m_remarks, QString());

        WrittenPdf half(pagesOf(boardOf({part(leftHalf)})));
        QVERIFY(!half.everything().contains("(right)") && m_remarks.contains("page 1"));
        QCOMPARE(shownSizeOf(half.page(0)).toSize(), QSize(100, 100));
        const QString fitted = exported(boardOf({part(leftHalf)}), PdfPages,
                                        {{KeepHidden, true}, {Paper, "a5"}, {Landscape, true}});
        QVERIFY(WrittenPdf(m_scratch.read(fitted)).everything().contains("(right)"));
        const QImage paper = shown(fitted);
        QVERIFY(isAllNear(paper.copy(105, 0, 15, paper.height()), Qt::white));
    }

    void framedCopiesMatchTheirTiles() {
        const QString source = file(samples::encoded(samples::quarters({400, 100}), "png"), ".png");
        Board board = boardOf({{.image = source, .focus = QPointF(0.9, 0.5)}});
        board.grid = {.tileWidth = 80, .tileHeight = 100, .fit = Fit::Cover};
        const QImage framed(exported(board, Copies, {{Size, 50}, {AsFramed, true}}));
        QCOMPARE(framed.size(), QSize(40, 50));
        QVERIFY(isAllNear(framed.copy(0, 0, 40, 20), Qt::green));
        board.tiles = {makeTile({.image = source, .span = {2, 1}, .rotate = 90})};
        board.grid.gap = 40;
        QCOMPARE(QImage(exported(board, Copies, {{Size, 50}, {AsFramed, true}})).size(),
                 QSize(50, 25));
    }

    void resizedCopiesHaveTheCorrectedTime() {
        using namespace samples;
        TiffWriter exif;
        const qsizetype photo =
            exif.addDirectory({{36867, TiffValue::text("2020:12:31 23:30:00")}});
        exif.addPage({{272, TiffValue::text("Pinhole")}, {34665, TiffValue::longs({photo})}});
        const QByteArray jpeg =
            encoded(quarters({64, 32}), "jpg")
                .insert(2, jpegSegment(0xe1, QByteArray("Exif\0\0", 6) + exif.file()));
        Board board = boardOf({{.image = file(jpeg, ".jpg")}});
        const ExportRequest request =
            copiesRequest(m_scratch.path("web"), {{Size, 20}, {Update, true}});
        QVERIFY(runExport(board, {}, request));
        board.sources.clocks = {{"PINHOLE", 3600}, {"Other", 60}};
        QVERIFY(runExport(board, {}, request));
        QVERIFY(m_scratch.read("web/" + m_scratch.files("web").first())
                    .contains("2021:01:01 00:30:00"));
    }

    void aSmallerBookShrinksOnlyWhatGetsSmaller() {
        const QString photo = file(samples::encoded(grain({600, 300}), "jpg"), ".jpg");
        const QString deep =
            file(samples::encoded(grain({600, 300}).convertedTo(QImage::Format_Grayscale16), "png"),
                 ".png");
        const QString flat =
            file(samples::encoded(samples::flat({600, 300}, Qt::white), "png"), ".png");
        const Board board = boardOf({{.image = photo}, {.image = deep}, {.image = flat}});
        const QString full = exported(board, PdfPages);
        const Board copied = boardOf(
            {{.image = full, .page = 1}, {.image = full, .page = 2}, {.image = full, .page = 3}});
        for (const Board& source : {board, copied}) {
            const QString path = exported(source, PdfPages, {{Size, 200}, {Quality, 60}});
            WrittenPdf small(m_scratch.read(path));
            for (int page = 0; page < 3; ++page) {
                QCOMPARE(entryOf(small.placed(page), "/Width").getIntValueAsInt(),
                         page < 2 ? 200 : 600);
                QCOMPARE(shownSizeOf(small.page(page)),
                         shownSizeOf(WrittenPdf(m_scratch.read(full)).page(page)));
            }
            QVERIFY(isAllNear(shown(path).copy(2, 2, 100, 50), {125, 125, 125}));
            QVERIFY(QFileInfo(exported(source, PdfPages, {{Quality, 30}})).size() <
                    QFileInfo(full).size() / 2);
        }
        const QString comic = exported(board, Cbz, {{Size, 200}});
        QCOMPARE(*pictureSize({comic, 2}), QSize(200, 100));
        QVERIFY(pagesOf(boardOf({{.image = photo}}), {{Size, 600}, {Quality, 100}})
                    .contains(m_scratch.read(photo)));
    }

    void aSmallerBookKeepsTextLinksAndBookmarks() {
        const QString source = file(samplePdf(), ".pdf");
        const Board board = boardOf({{.image = source, .page = 1}, {.image = source, .page = 3}});
        const QByteArray all = WrittenPdf(pagesOf(board, {{Size, 100}})).everything();
        QVERIFY(all.contains("(one)") && all.contains("/Link") && all.contains("(Three)"));
    }

    void theExpectedSizeIsNearTheRealOne() {
        Board board;
        for (int page = 0; page < 20; ++page)
            board.tiles.push_back(makeTile(
                {.image = file(samples::encoded(grain({200, 150 + page}, page), "jpg"), ".jpg")}));
        for (const ExportKind kind : {PdfPages, Cbz}) {
            const ExportOptions::Values options{{Size, 150}};
            Progress progress;
            const auto plan = std::get<BookPlan>(
                ExportJob(board, {}).prepare({ExportOptions(kind, options)}, progress)->work);
            const qint64 real = QFileInfo(exported(board, kind, options)).size();
            QVERIFY(std::abs(*expectedBytes(plan.book, plan.format, plan.options, progress) -
                             real) < real / 10);
        }
    }

    void onPaperEachPageTakesTheOrientationThatSuitsIt() {
        const QString wide = file(samples::encoded(grain({60, 30}), "png"), ".png");
        const Board board = boardOf({{.image = wide},
                                     {.image = wide, .rotate = 90},
                                     {.image = file(samplePdf(), ".pdf"), .page = 3}});
        WrittenPdf suited(pagesOf(board, {{Paper, "a5"}}));
        WrittenPdf landscape(pagesOf(board, {{Paper, "a5"}, {Landscape, true}}));
        for (int page = 0; page < 3; ++page) {
            QCOMPARE(shownSizeOf(suited.page(page)).toSize(),
                     page == 0 ? QSize(595, 420) : QSize(420, 595));
            QCOMPARE(shownSizeOf(landscape.page(page)).toSize(), QSize(595, 420));
        }
    }

    void sectionsBecomeFilesAllOrNone() {
        Scratch scratch;
        const Tile page{.image = file(samples::encoded(grain({8, 8}), "png"), ".png")};
        const auto heading = [](const char* title) {
            return Tile{.title = title, .isHeading = true};
        };
        Board board =
            boardOf({page, heading("One/1"), page, page, heading("Empty"), heading("Two"), page});
        const ExportRequest request{ExportOptions(PdfPages, {{FilePerSection, true}}),
                                    scratch.path("My.book.pdf")};
        scratch.write("My.book-03 Two.pdf", "mine");
        QVERIFY(failureOf(runExport(board, {}, request)).contains("My.book-03 Two.pdf"));
        QCOMPARE(scratch.files(), QStringList("My.book-03 Two.pdf"));

        QVERIFY(QFile::remove(scratch.path("My.book-03 Two.pdf")));
        ExportJob job(board, {});
        Progress progress;
        ExportPlan damaged = *job.prepare(request, progress);
        std::get<BookPlan>(damaged.work).book.pages.back().picture.file = "/gone.png";
        QVERIFY(!job.run(damaged, progress));
        QVERIFY(
            QDir(scratch.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));

        QVERIFY(runExport(board, {}, request));
        QCOMPARE(scratch.files(),
                 QStringList({"My.book-01.pdf", "My.book-02 One_1.pdf", "My.book-03 Two.pdf"}));
        QCOMPARE(std::ssize(WrittenPdf(scratch.read("My.book-02 One_1.pdf")).pdf.getAllPages()), 2);
    }
};

SWAPGRID_TEST(crop_and_size_test, CropAndSizeTest)
#include "crop_and_size_test.moc"
