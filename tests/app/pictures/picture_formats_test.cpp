#include "app/pictures/decoding.h"
#include "app/pictures/sample_files.h"
#include "app/pictures/sample_heif.h"
#include "has_exiv2.h"
#include "has_libarchive.h"
#include "has_libjpeg.h"
#include "has_libraw.h"
#include "has_libvips.h"
#include "has_poppler.h"
#include "pictures/decode.h"
#include "pictures/documents.h"
#include "pictures/formats.h"
#include "test_program.h"

#include <QImageReader>
#include <QTest>

using namespace swapgrid;
using namespace swapgrid::samples;

namespace {

void addTo(QByteArray& bytes, qsizetype at, qsizetype amount) {
    bytes.replace(at, 4, fourBytes(qFromBigEndian<quint32>(bytes.constData() + at) + amount));
}

/// A file from libheif with more bytes in the boxes named, which all come before its data.
QByteArray withInserted(QByteArray heif, qsizetype at, const QByteArray& more,
                        const QByteArrayList& boxes) {
    constexpr int itemBytes = 18;
    for (const QByteArray& box : boxes)
        addTo(heif, heif.indexOf(box) - 4, more.size());
    const qsizetype places = heif.indexOf("iloc");
    for (qsizetype item = 0; item < heif[places + 11]; ++item)
        addTo(heif, places + 16 + item * itemBytes, more.size());
    return heif.insert(at, more);
}

/// A file of one picture with a further property, which the picture lists before its others.
QByteArray withFirstProperty(QByteArray heif, const QByteArray& property) {
    const qsizetype listed = heif.indexOf("ipma") + 14;
    const auto number = static_cast<char>(++heif[listed] | 0x80);
    heif = withInserted(heif, listed + 1, QByteArray(1, number), {"meta", "iprp", "ipma"});
    return withInserted(heif, heif.indexOf("ipma") - 4, property, {"meta", "iprp", "ipco"});
}

} // namespace

class PictureFormatsTest : public QObject {
    Q_OBJECT

public:
    SampleFolder file;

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
        QCOMPARE(kindOfFile("missing.cbz"), FileKind::Comic);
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
            SWAPGRID_HAS_POPPLER, "PDF: built without Poppler");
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

    void aHeifThatListsItsCropBeforeItsSizeHasTheCroppedShape() {
        SKIP_WITHOUT(LIBHEIF);
        // A clean aperture of 128 × 64 about the centre, as four fractions.
        const QByteArray crop = QByteArray::fromHex("00000028") + "clap" +
                                QByteArray::fromHex("00000080 00000001 00000040 00000001"
                                                    "00000000 00000001 00000000 00000001");
        const Picture picture{
            file("heic", withFirstProperty(heifOf({quarters({128, 128})}), crop))};
        QCOMPARE(*pictureSize(picture), QSize(128, 64));
        QCOMPARE(shown(picture, {32, 32}).size(), QSize(32, 16));
    }

    void aSoundFileThatItsLibraryCannotReadGetsTheReason() {
        SKIP_WITHOUT(LIBJPEG);
        SKIP_WITHOUT(EXIV2);
        SKIP_WITHOUT(LIBVIPS);
        const auto problemWith = [this](const char* suffix, const QByteArray& bytes) {
            return problemOf(decodePicture({file(suffix, bytes)}, {}, Fit::Contain));
        };
        QByteArray jpeg = flatJpeg({16, 16}, {90});
        jpeg[jpeg.indexOf("\xff\xc0") + 4] = 12;
        QCOMPARE(problemWith("jpg", jpeg),
                 "No decoder for this kind of JPEG (Unsupported JPEG data precision 12). Save it "
                 "again in another program");
        const QByteArray tiff = tiffOf(withTags(tiffPage(flat({8, 8}, Qt::red)),
                                                {{259, TiffValue::shorts({34712})}})); // JPEG 2000
        QVERIFY2(problemWith("tif", tiff).startsWith("No decoder for this kind of TIFF ("),
                 qPrintable(problemWith("tif", tiff)));
        QCOMPARE(problemWith("tif", tiff.left(100)), "Damaged or cut off");
    }

    /// The fault that this guards against is a race, so one try could pass by luck.
    void aTiffWhoseLastPixelsAreDamagedIsNeverTakenForSound() {
        SKIP_WITHOUT(LIBVIPS);
        const TiffTags deflated = withTags(tiffPage({8, 8}, TiffRgb, {8, 8, 8}, "not deflated"),
                                           {{259, TiffValue::shorts({8})}});
        const Picture picture{file("tif", tiffOf(deflated))};
        QCOMPARE(*pictureSize(picture), QSize(8, 8));
        for (int attempt = 0; attempt < 50; ++attempt)
            QVERIFY(!decodePicture(picture, {}, Fit::Contain));
    }

    void aHeifLaidOutAsByIos18IsShownOrNamesTheVersionNeeded() {
        SKIP_WITHOUT(LIBHEIF);
        // One block of metadata describes two pictures, as it does a photo and its HDR version.
        QByteArray heic = heifOf(
            {.picture = quarters({128, 64}), .preview = quarters({64, 64}), .exif = exifData({})});
        const qsizetype box = heic.indexOf("cdsc") - 4;
        heic[box + 11] = 2;
        heic = withInserted(heic, box + 14, twoBytes(2), {"meta", "iref", "cdsc"});
        const QString problem = problemOf(pictureSize({file("heic", heic)}));
        QVERIFY2(problem.isEmpty() || problem.startsWith("Needs libheif 1.18 or later"),
                 qPrintable(problem));
        QCOMPARE(problemOf(pictureSize({file("heic", heic.left(200))})), "Damaged or cut off");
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

        const auto withExtras = [](const TiffTags& page, const QList<int>& uses) {
            return withTags(page, {{338, TiffValue::shorts(uses)}});
        };
        QTest::newRow("a fourth channel of no stated use")
            << tiffOf(withExtras(tiffPage(size, TiffRgb, {8, 8, 8, 8}, repeated("c8641e00")), {0}))
            << QColor(200, 100, 30);
        QTest::newRow("alpha after another channel")
            << tiffOf(withExtras(tiffPage(size, TiffGrey, {8, 8, 8}, repeated("ff0040")), {0, 2}))
            << QColor(255, 255, 255, 64);
        QTest::newRow("16 bits with alpha")
            << tiffOf(withExtras(
                   tiffPage(size, TiffRgb, {16, 16, 16, 16}, repeated("ffff64641e1e8080")), {2}))
            << QColor(255, 100, 30, 128);
        const auto floating = [&](TiffColors colors, int channels, const char* hex) {
            return withTags(tiffPage(size, colors, QList<int>(channels, 32), repeated(hex)),
                            {{339, TiffValue::shorts(QList<int>(channels, 3))}});
        };
        const QColor halfLight(188, 188, 188);
        QTest::newRow("floating grey") << tiffOf(floating(TiffGrey, 1, "3f000000")) << halfLight;
        QTest::newRow("floating grey of 100")
            << tiffOf(floating(TiffGrey, 1, "42c80000")) << QColor(100, 100, 100);
        QTest::newRow("floating colour")
            << tiffOf(floating(TiffRgb, 3, "3f000000 3f000000 3f000000")) << halfLight;
        QTest::newRow("floating colour with alpha")
            << tiffOf(withExtras(floating(TiffRgb, 4, "3f800000 00000000 00000000 3f000000"), {2}))
            << QColor(255, 0, 0, 127);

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

    void oblongPixelsAreStretchedInEveryFormat() {
        QImage scan = quarters({200, 50});
        scan.setDotsPerMeterX(7874);
        scan.setDotsPerMeterY(3937);
        const bool hasJpegDecoder = SWAPGRID_HAS_LIBJPEG + SWAPGRID_HAS_EXIV2 == 2;
        for (const char* format : {"png", "bmp", hasJpegDecoder ? "jpg" : "png"}) {
            const Picture picture{file(format, encoded(scan, format))};
            QCOMPARE(shown(picture).size(), QSize(200, 100));
            QCOMPARE(cornersOf(shown(picture, {20, 20})), "rgbw");
            QCOMPARE(pictureInfo(picture)->points, QSizeF(72, 36));
            QCOMPARE(decodeLossless(picture)->size(), QSize(200, 50));
        }
    }

    void deepTransparencyKeepsItsColorAsItShrinks() {
        const QColor color(255, 200, 100, 128);
        const Picture picture{
            file("png", encoded(flat({90, 90}, color, QImage::Format_RGBA64), "png"))};
        for (const QSize box : {QSize(), QSize(70, 70), QSize(9, 9)})
            QVERIFY2(isNear(middleOf(shown(picture, box)), color, 3),
                     qPrintable(middleOf(shown(picture, box)).name(QColor::HexArgb)));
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
};

SWAPGRID_TEST(picture_formats_test, PictureFormatsTest)
#include "picture_formats_test.moc"
