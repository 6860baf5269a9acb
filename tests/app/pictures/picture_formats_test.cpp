#include "app/pictures/sample_files.h"
#include "app/pictures/sample_heif.h"
#include "has_exiv2.h"
#include "has_libarchive.h"
#include "has_libraw.h"
#include "has_libvips.h"
#include "has_qtpdf.h"
#include "pictures/decode.h"
#include "pictures/documents.h"
#include "pictures/formats.h"
#include "test_program.h"

#include <QImageReader>
#include <QTemporaryDir>
#include <QTest>

using namespace swapgrid;
using namespace swapgrid::samples;

#define SKIP_WITHOUT(library)                                                                      \
    if (!SWAPGRID_HAS_##library)                                                                   \
    QSKIP("Built without " #library)

namespace {

/// The colours of the corners, in reading order: "rgbw" for quarters().
QString cornersOf(const QImage& image) {
    const QMap<QChar, QColor> colors{
        {u'r', Qt::red}, {u'g', Qt::green}, {u'b', Qt::blue}, {u'w', Qt::white}};
    QString corners;
    for (int corner = 0; corner < 4 && !image.isNull(); ++corner) {
        const QColor seen = image.pixelColor(image.width() * (1 + corner % 2 * 2) / 4,
                                             image.height() * (1 + corner / 2 * 2) / 4);
        const auto known = std::ranges::find_if(
            colors, [&](const QColor& color) { return isNear(seen, color, 40); });
        corners += known == colors.end() ? seen.name() : known.key();
    }
    return corners;
}

QImage shown(const Picture& picture, QSize box = {}, Source source = Source::Original) {
    const Result<QImage> image = decodePicture(picture, box, Fit::Contain, source);
    if (!image)
        qWarning() << picture.file << image.error().message;
    return image ? *image : QImage();
}

template <typename T>
QString problemOf(const Result<T>& result) {
    return result ? QString() : result.error().message;
}

QByteArray resource(const QString& name) {
    QFile file(":/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray flatPng(const QColor& color) {
    return encoded(flat({8, 8}, color), "png");
}

} // namespace

class PictureFormatsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    int m_files = 0;

    QString file(const QString& suffix, const QByteArray& bytes) {
        return saved(m_folder.filePath(QString("写真 [%1].%2").arg(++m_files).arg(suffix)), bytes);
    }

private Q_SLOTS:
    void namesTellPicturesFromDocuments() {
        for (const char* name : {"a.JPG", "a.heic", "a.avif", "a.jxl", "a.pef", "a.b.TIFF"})
            QVERIFY2(isPictureName(name) && !isDocumentName(name), name);
        for (const char* name : {"a.pdf", "a.CBZ"})
            QVERIFY2(!isPictureName(name) && isDocumentName(name), name);
        QVERIFY(!isPictureName("jpg") && !isDocumentName("pdf") && !isRawName("nef"));
        QVERIFY(isRawName("a.NEF") && !isRawName("a.nef.xmp"));
    }

    void contentTellsTheKindOfAFile() {
        const QByteArray pdf = pdfOf({{{9, 9}, {}}});
        const QByteArray zip = zipOf({{"a.png", flatPng(Qt::red)}});
        const QByteArray tiff = tiffOf(tiffPage(flat({8, 8}, Qt::red)));
        QCOMPARE(kindOfFile(file("jpg", pdf)), FileKind::Pdf);
        QCOMPARE(kindOfFile(file("pdf", zip)), FileKind::Comic);
        QCOMPARE(kindOfFile(file("jpg", tiff)), FileKind::Tiff);
        QCOMPARE(kindOfFile(file("nef", tiff)), FileKind::Picture);
        QCOMPARE(kindOfFile(file("pdf", flatPng(Qt::red))), FileKind::Picture);
        QCOMPARE(kindOfFile(file("download", flatPng(Qt::red))), FileKind::Picture);
        QCOMPARE(kindOfFile(file("docx", zip)), FileKind::Other);
        QCOMPARE(kindOfFile(file("dcp", tiff)), FileKind::Other);
        QCOMPARE(kindOfFile(m_folder.filePath("missing.cbz")), FileKind::Comic);
    }

    void aFormatIsShownOrNamesItsMissingLibrary_data() {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("missing");
        const auto row = [](const char* suffix, const QByteArray& bytes, bool has,
                            const char* missing) {
            const bool hasPlugin = !isDocumentName(QString("a.") + suffix) &&
                                   QImageReader::supportedImageFormats().contains(suffix);
            QTest::newRow(suffix) << suffix << bytes << (has || hasPlugin ? "" : missing);
        };
        const QImage picture = quarters({128, 64});
        row("heic", heifOf({picture}), SWAPGRID_HAS_LIBHEIF, "HEIC: built without libheif");
        row("avif", heifOf({picture, true}), SWAPGRID_HAS_LIBHEIF, "AVIF: built without libheif");
        row("jxl", resource("quarters.jxl"), SWAPGRID_HAS_LIBVIPS, "JXL: built without libvips");
        row("tif", tiffOf(tiffPage(picture)), SWAPGRID_HAS_LIBVIPS, "TIFF: built without libvips");
        row("dng", dngOf(picture, {}, 1), SWAPGRID_HAS_LIBRAW, "RAW: built without LibRaw");
        row("cbz", zipOf({{"a.png", encoded(picture, "png")}}), SWAPGRID_HAS_LIBARCHIVE,
            "CBZ: built without libarchive");
        row("pdf",
            pdfOf({{{40, 20},
                    "1 0 0 rg 0 10 20 10 re f 0 1 0 rg 20 10 20 10 re f 0 0 1 rg 0 0 20 10 re f"}}),
            SWAPGRID_HAS_QTPDF, "PDF: built without Qt PDF");
    }
    void aFormatIsShownOrNamesItsMissingLibrary() {
        QFETCH(QString, suffix);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, missing);
        const QString path = file(suffix, bytes);
        if (!missing.isEmpty()) {
            QCOMPARE(problemOf(pageCount(path)), "No decoder for " + missing);
            return;
        }
        QCOMPARE(*pageCount(path), 1);
        QCOMPARE(cornersOf(shown({path})), "rgbw");
        QCOMPARE(cornersOf(shown({path}, {16, 16})), "rgbw");
        QCOMPARE(shown({path}, {16, 16}).size(), QSize(16, 8));
        QCOMPARE(cornersOf(*decodeLossless({path})), "rgbw");
        QCOMPARE(problemOf(pictureSize({path, 2})), "The file has no page 2");
        const QString cut = file(suffix, bytes.left(bytes.size() / 2));
        QVERIFY(!decodePicture(Picture{cut}, {}, Fit::Contain));
    }

    void aDeepHeifKeepsItsColorsAndItsAlpha_data() {
        QTest::addColumn<bool>("isAvif");
        QTest::addColumn<int>("bits");
        QTest::addColumn<int>("alpha");
        QTest::newRow("opaque 10-bit HEIC") << false << 10 << 255;
        QTest::newRow("opaque 12-bit HEIC") << false << 12 << 255;
        QTest::newRow("opaque 10-bit AVIF") << true << 10 << 255;
        QTest::newRow("translucent 10-bit HEIC") << false << 10 << 100;
    }
    void aDeepHeifKeepsItsColorsAndItsAlpha() {
        SKIP_WITHOUT(LIBHEIF);
        QFETCH(bool, isAvif);
        QFETCH(int, bits);
        QFETCH(int, alpha);
        const QColor color(200, 110, 30, alpha);
        const auto format = alpha < 255 ? QImage::Format_ARGB32 : QImage::Format_RGB32;
        const Picture picture{file(
            "heic",
            heifOf({.picture = flat({66, 64}, color, format), .isAvif = isAvif, .bits = bits}))};
        QVERIFY(isNear(middleOf(shown(picture)), color));
        QImage copy = *decodeLossless(picture);
        QCOMPARE(copy.hasAlphaChannel(), alpha < 255);
        QVERIFY(copy.reinterpretAsFormat(QImage::Format_RGBA64));
        QVERIFY(isNear(middleOf(copy), color));
    }

    void aHeifIsTurnedOnceThoughExifRepeatsTheTurn() {
        SKIP_WITHOUT(LIBHEIF);
        for (const bool isAvif : {false, true}) {
            const Picture picture{file("jpg", heifOf({.picture = quarters({128, 64}),
                                                      .isAvif = isAvif,
                                                      .orientation = 6,
                                                      .exif = exifData({6})}))};
            QCOMPARE(*pictureSize(picture), QSize(64, 128));
            QCOMPARE(cornersOf(shown(picture)), "brwg");
        }
    }

    void aHeifThatListsItsTurnBeforeItsSizeHasTheTurnedShape() {
        SKIP_WITHOUT(LIBHEIF);
        QByteArray avif =
            heifOf({.picture = quarters({128, 64}), .isAvif = true, .orientation = 6});
        // The one item's properties are the last bytes of this box, with the turn at the end.
        const qsizetype box = avif.indexOf("ipma") - 4;
        const qsizetype end = box + qFromBigEndian<quint32>(avif.constData() + box);
        std::rotate(avif.begin() + box + 19, avif.begin() + end - 1, avif.begin() + end);
        const Picture picture{file("avif", avif)};
        QCOMPARE(*pictureSize(picture), QSize(64, 128));
        QCOMPARE(cornersOf(shown(picture, {32, 32})), "brwg");
    }

    void aHeifKeepsItsProfileAndItsPreviewServesIfLargeEnough() {
        SKIP_WITHOUT(LIBHEIF);
        const QColor green(101, 168, 71);
        const Picture picture{
            file("heic", heifOf({.picture = flat({256, 256}, green),
                                 .preview = flat({64, 64}, Qt::black),
                                 .profile = QColorSpace(QColorSpace::AdobeRgb).iccProfile()}))};
        QVERIFY(isNear(middleOf(shown(picture, {64, 64}, Source::PreviewIfEnough)), Qt::black));
        QVERIFY(isNear(middleOf(shown(picture, {65, 65}, Source::PreviewIfEnough)), {42, 170, 60}));
        QVERIFY(isNear(middleOf(shown(picture, {64, 64})), {42, 170, 60}));
    }

    void aRawFileShowsItsPreviewUntilThatIsTooSmall() {
        SKIP_WITHOUT(LIBRAW);
        const QImage scene = quarters({256, 128});
        const Picture small{file("dng", dngOf(scene, flat({128, 64}, Qt::blue), 6))};
        QCOMPARE(*pictureSize(small), QSize(128, 256));
        QCOMPARE(cornersOf(shown(small, {128, 128})), "bbbb");
        QCOMPARE(cornersOf(shown(small)), "brwg");
        const Picture whole{
            file("DNG", dngOf(flat({256, 128}, Qt::blue), quarters({248, 124}), 8))};
        QCOMPARE(shown(whole).size(), QSize(124, 248));
        QCOMPARE(cornersOf(shown(whole)), "gwrb");
        const Picture padded{file("dng", dngOf(scene, flat({128, 96}, Qt::black), 1))};
        QCOMPARE(cornersOf(shown(padded, {32, 32})), "rgbw");
    }

    void aRawFileThatIsTooNewForLibRawShowsItsPreview() {
        SKIP_WITHOUT(LIBRAW);
        SKIP_WITHOUT(EXIV2);
        SKIP_WITHOUT(LIBVIPS);
        QByteArray dng = dngOf(flat({256, 128}, Qt::blue), quarters({128, 64}), 6);
        // The sensor's compression tag, from none to a number that no version of DNG has.
        const QByteArray tag = QByteArray::fromHex("0103 0003 00000001");
        dng.replace(dng.indexOf(tag) + tag.size(), 2, twoBytes(52999));
        QCOMPARE(cornersOf(shown({file("dng", dng)})), "brwg");
    }

    void everyLayoutOfTiffKeepsItsColors_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QColor>("expected");
        constexpr QSize size(40, 30);
        const auto repeated = [](const char* hex, int times = 40 * 30) {
            return QByteArray::fromHex(hex).repeated(times);
        };
        QTest::newRow("Lab") << tiffOf(tiffPage(size, TiffLab, {8, 8, 8}, repeated("890000")))
                             << QColor(128, 128, 128);
        QTest::newRow("grey with alpha")
            << tiffOf(withTags(tiffPage(size, TiffGrey, {8, 8}, repeated("ff40")),
                               {{338, TiffValue::shorts({2})}}))
            << QColor(255, 255, 255, 64);
        QTest::newRow("grey of an odd width")
            << tiffOf(tiffPage({41, 30}, TiffGrey, {8}, repeated("50", 41 * 30)))
            << QColor(80, 80, 80);

        TiffWriter planar;
        const QList<qsizetype> planes{planar.addData(repeated("c8c8")),
                                      planar.addData(repeated("6464")),
                                      planar.addData(repeated("1e1e"))};
        planar.addPage(withTags(tiffPage(size, TiffRgb, {16, 16, 16}, {}),
                                {{273, TiffValue::longs(planes)},
                                 {279, TiffValue::longs({2400, 2400, 2400})},
                                 {284, TiffValue::shorts({2})}}));
        QTest::newRow("16 bits in planes") << planar.file() << QColor(200, 100, 30);

        TiffTags tiled = tiffPage(size, TiffRgb, {8, 8, 8}, repeated("c8641e", 256 * 256));
        tiled.insert(324, tiled.take(273));
        tiled.insert(325, tiled.take(279));
        tiled.remove(278);
        QTest::newRow("a tile larger than the picture")
            << tiffOf(withTags(tiled,
                               {{322, TiffValue::longs({256})}, {323, TiffValue::longs({256})}}))
            << QColor(200, 100, 30);

        TiffValue profile = TiffValue::octets(QColorSpace(QColorSpace::AdobeRgb).iccProfile());
        profile.type = 7;
        QTest::newRow("Adobe RGB")
            << tiffOf(withTags(tiffPage(flat(size, {101, 168, 71})), {{34675, profile}}))
            << QColor(42, 170, 60);
    }
    void everyLayoutOfTiffKeepsItsColors() {
        SKIP_WITHOUT(LIBVIPS);
        QFETCH(QByteArray, bytes);
        QFETCH(QColor, expected);
        for (const QSize box : {QSize(), QSize(8, 8)}) {
            const QColor seen = middleOf(shown({file("tif", bytes)}, box));
            QVERIFY2(isNear(seen, expected, 6), qPrintable(seen.name(QColor::HexArgb)));
        }
    }

    void aFaxIsStretchedToSquarePixelsButCopiedAsItIs() {
        SKIP_WITHOUT(LIBVIPS);
        const Picture fax{file(
            "tif", tiffOf(withTags(
                       tiffPage({408, 294}, TiffGrey, {1}, QByteArray(qsizetype{51} * 294, '\x0f')),
                       {{282, TiffValue::fractions({204})}, {283, TiffValue::fractions({98})}})))};
        QCOMPARE(shown(fax).size(), QSize(408, 612));
        QCOMPARE(shown(fax, {60, 60}).size(), QSize(40, 60));
        QCOMPARE(pictureInfo(fax)->points, QSizeF(144, 216));
        const QImage copy = *decodeLossless(fax);
        QCOMPARE(copy.size(), QSize(408, 294));
        QCOMPARE(copy.format(), QImage::Format_Mono);
        QCOMPARE(copy.pixelColor(0, 0), QColor(Qt::black));
        QCOMPARE(copy.pixelColor(4, 0), QColor(Qt::white));
    }

    void aLosslessCopyKeepsSixteenBits() {
        QImage deep(4, 2, QImage::Format_RGBA64);
        deep.fill(QColor::fromRgba64(0x1234, 0x5678, 0x9abc, 0x0def));
        QCOMPARE(decodeLossless({file("png", encoded(deep, "png"))})->pixelColor(1, 1),
                 deep.pixelColor(1, 1));
    }

    void aStatedResolutionGivesTheSizeOnPaper() {
        SKIP_WITHOUT(LIBVIPS);
        SKIP_WITHOUT(EXIV2);
        QImage scan = quarters({600, 300});
        scan.setDotsPerMeterX(11811);
        scan.setDotsPerMeterY(11811);
        QCOMPARE(pictureInfo({file("png", encoded(scan, "png"))})->points, QSizeF(144, 72));
        QCOMPARE(pictureInfo({file("jpg", withExif(encoded(scan, "jpg"), {6}))})->points,
                 QSizeF(72, 144));
        QVERIFY(pictureInfo({file("png", quickPng(scan, {}))})->points.isEmpty());
        QVERIFY(pictureInfo({file("tif", tiffOf(tiffPage(scan)))})->points.isEmpty());
    }

    void aTiffHasPagesButItsThumbnailIsNone() {
        SKIP_WITHOUT(LIBVIPS);
        SKIP_WITHOUT(EXIV2);
        TiffWriter writer;
        writer.addPage(tiffPage(flat({40, 60}, Qt::red)));
        TiffWriter withThumbnail = writer;
        writer.addPage(withTags(tiffPage(quarters({40, 20})), {{274, TiffValue::shorts({6})}}));
        const QString path = file("tif", writer.addPage(tiffPage(flat({10, 10}, Qt::blue))).file());
        QCOMPARE(*pageCount(path), 3);
        QCOMPARE(cornersOf(shown({path, 1})), "rrrr");
        QCOMPARE(cornersOf(shown({path, 2})), "brwg");
        QCOMPARE(cornersOf(shown({path, 3})), "bbbb");
        withThumbnail.addPage(
            withTags(tiffPage(flat({4, 6}, Qt::red)), {{254, TiffValue::longs({1})}}));
        QCOMPARE(*pageCount(file("tif", withThumbnail.file())), 1);
    }

    void aPdfPageIsDrawnOnWhiteAtTheSizeAskedFor() {
        SKIP_WITHOUT(QTPDF);
        const QByteArray redTopLeft = "1 0 0 rg 0 36 72 36 re f";
        const QString path =
            file("pdf", pdfOf({{{144, 72}, redTopLeft}, {{144, 72}, redTopLeft, 90}}));
        QCOMPARE(*pageCount(path), 2);
        QCOMPARE(shown({path, 1}).size(), QSize(600, 300));
        QCOMPARE(shown({path, 1}, {2000, 2000}).size(), QSize(2000, 1000));
        QCOMPARE(cornersOf(shown({path, 1})), "rwww");
        QCOMPARE(cornersOf(shown({path, 2})), "wrww");
        QCOMPARE(pictureInfo({path, 2})->points, QSizeF(72, 144));
        saved(path, pdfOf({{{72, 72}, {}}}));
        QCOMPARE(*pageCount(path), 1);
    }

    void aLockedPdfOpensWithItsPasswordAlone() {
        SKIP_WITHOUT(QTPDF);
        const QString path = file("pdf", resource("locked.pdf"));
        QCOMPARE(problemOf(pageCount(path)), "Needs a password");
        QVERIFY(!unlockDocument(path, "sesame"));
        QVERIFY(needsPassword(path));
        QCOMPARE(passwordOf(path), QString());
        QVERIFY(unlockDocument(path, "sésame"));
        QVERIFY(!needsPassword(path));
        QCOMPARE(passwordOf(path), "sésame");
        QCOMPARE(cornersOf(shown({path, 1})), "bbbb");
        const QString damaged = file("pdf", "%PDF-1.4 and nothing more");
        QCOMPARE(problemOf(pageCount(damaged)), "Damaged or cut off");
        QVERIFY(!needsPassword(damaged));
    }

    void aComicsPagesAreItsPicturesInNaturalOrder() {
        SKIP_WITHOUT(LIBARCHIVE);
        const QString path = file("cbz", zipOf({{"book/p10.png", flatPng(Qt::blue)},
                                                {"ComicInfo.xml", "<ComicInfo/>"},
                                                {"__MACOSX/book/._p2.png", "fork"},
                                                {"book/p2.png", flatPng(Qt::green)},
                                                {"book/p11.png", pdfOf({{{9, 9}, {}}})},
                                                {"../cover.jpg", flatPng(Qt::red)}}));
        QCOMPARE(*pageCount(path), 4);
        QStringList names;
        for (int page = 1; page <= 4; ++page)
            names.append(readComicPage({path, page})->name);
        const auto pageOf = [&](const QString& name) {
            return Picture{path, static_cast<int>(names.indexOf(name)) + 1};
        };
        QCOMPARE(names.filter("book"),
                 (QStringList{"book/p2.png", "book/p10.png", "book/p11.png"}));
        QCOMPARE(readComicPage(pageOf("book/p10.png"))->bytes, flatPng(Qt::blue));
        QCOMPARE(cornersOf(shown(pageOf("../cover.jpg"))), "rrrr");
        QCOMPARE(pictureInfo(pageOf("../cover.jpg"))->format, "png");
        QCOMPARE(problemOf(pictureInfo(pageOf("book/p11.png"))), "Not a picture file");
    }

    void aComicPastALimitIsRefusedFromItsDirectory() {
        SKIP_WITHOUT(LIBARCHIVE);
        const auto problemWith = [this](const QList<ZipMember>& members) {
            return problemOf(pageCount(file("cbz", zipOf(members))));
        };
        QCOMPARE(problemWith({{"a.png", "x", maxComicPageBytes + 1}}),
                 "A page unpacks to over the limit of 256 MiB");
        QCOMPARE(problemWith(QList<ZipMember>(64, {"a.png", "x", maxComicPageBytes})), QString());
        QCOMPARE(problemWith(QList<ZipMember>(65, {"a.png", "x", maxComicPageBytes})),
                 "Unpacks to over the limit of 16 GiB");
        QVERIFY(problemWith(QList<ZipMember>(maxDocumentPages + 1, {"a.png", "x"}))
                    .endsWith("000 pages"));
        QCOMPARE(problemWith({{"notes.txt", "x"}}), "Holds no pictures");
    }

    void aComicPageThatIsNotAsStatedIsDamaged() {
        SKIP_WITHOUT(LIBARCHIVE);
        const QByteArray png = flatPng(Qt::red);
        QCOMPARE(problemOf(readComicPage({file("cbz", zipOf({{"a.png", png, 10}})), 1})),
                 "Damaged or cut off");
        QByteArray zip = zipOf({{"a.png", png}});
        zip.replace(zip.mid(14, 4), "1234"); // its checksum
        QCOMPARE(problemOf(readComicPage({file("cbz", zip), 1})), "Damaged or cut off");
    }
};

SWAPGRID_TEST(picture_formats_test, PictureFormatsTest)
#include "picture_formats_test.moc"
