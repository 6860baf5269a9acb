#include "pictures/decode.h"

#include "app/pictures/sample_pictures.h"
#include "has_exiv2.h"
#include "has_libjpeg.h"
#include "has_libvips.h"
#include "pictures/cache/quick_png.h"
#include "test_program.h"

#include <QColorSpace>
#include <QImageIOPlugin>
#include <QImageReader>
#include <QImageWriter>
#include <QSemaphore>
#include <QTemporaryDir>
#include <QTest>
#include <QThreadPool>

#include <atomic>

using namespace swapgrid;
using namespace swapgrid::samples;

namespace {

constexpr bool hasJpegDecoder = SWAPGRID_HAS_LIBJPEG + SWAPGRID_HAS_EXIV2 == 2;
constexpr bool hasVips = SWAPGRID_HAS_LIBVIPS;

QByteArray pngWithExif(const QImage& image, const QByteArray& exif, const char* beforeChunk) {
    QByteArray png = encoded(image, "png");
    return png.insert(png.indexOf(beforeChunk) - 4, pngChunk("eXIf", exif));
}

QByteArray pngWithProfile(const QImage& image, const QByteArray& profile) {
    QByteArray png = encoded(image, "png");
    const QByteArray packed = qCompress(profile, 0).mid(4);
    return png.insert(png.indexOf("IDAT") - 4, pngChunk("iCCP", QByteArray("x\0\0", 3) + packed));
}

/// A picture that claims 100 megapixels, and whose reading lasts until the test ends it.
class HeldHandler : public QImageIOHandler {
public:
    static inline QSemaphore sized{0}; ///< asked for its depth, the last step before its turn
    static inline QSemaphore begun{0};
    static inline QSemaphore mayEnd{0};

    bool canRead() const override {
        setFormat("held");
        return true;
    }
    bool supportsOption(ImageOption option) const override {
        return option == Size || option == ImageFormat;
    }
    QVariant option(ImageOption option) const override {
        if (option == Size)
            return QSize(10'000, 10'000);
        sized.release();
        return QImage::Format_RGB32;
    }
    bool read(QImage* image) override {
        begun.release();
        mayEnd.acquire();
        *image = flat({8, 8}, Qt::red);
        return true;
    }
};

} // namespace

class HeldPlugin : public QImageIOPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QImageIOHandlerFactoryInterface_iid FILE "held_plugin.json")

public:
    Capabilities capabilities(QIODevice* device, const QByteArray& format) const override {
        const bool isHeld = device && device->isReadable() && device->peek(4) == "HELD";
        return isHeld || format == "held" ? CanRead : Capabilities();
    }
    QImageIOHandler* create(QIODevice* /*device*/, const QByteArray& /*format*/) const override {
        return new HeldHandler;
    }
};

Q_IMPORT_PLUGIN(HeldPlugin)

class DecodeTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QImage decoded(const QString& name, const QByteArray& bytes, QSize box = {},
                   Source source = Source::Original) {
        const Result<QImage> image = decodePicture(Picture{saved(m_folder.filePath(name), bytes)},
                                                   box, Fit::Contain, source);
        return image ? *image : QImage();
    }

    static QString problemWith(const QString& path) {
        const Result<QImage> image = decodePicture(Picture{path}, {64, 64}, Fit::Contain);
        return image ? QString() : image.error().message;
    }

private Q_SLOTS:
    void picturesShrinkToFitOrCoverAndNeverGrow_data() {
        QTest::addColumn<QSize>("box");
        QTest::addColumn<bool>("cover");
        QTest::addColumn<QSize>("expected");
        QTest::newRow("fit") << QSize(100, 100) << false << QSize(100, 25);
        QTest::newRow("cover") << QSize(50, 50) << true << QSize(200, 50);
        QTest::newRow("larger box") << QSize(900, 900) << false << QSize(400, 100);
        QTest::newRow("cover would grow") << QSize(200, 200) << true << QSize(400, 100);
        QTest::newRow("no box") << QSize() << false << QSize(400, 100);
        QTest::newRow("one pixel") << QSize(1, 1) << false << QSize(1, 1);
    }
    void picturesShrinkToFitOrCoverAndNeverGrow() {
        QFETCH(QSize, box);
        QFETCH(bool, cover);
        QFETCH(QSize, expected);
        for (const char* format : {"jpg", "png"}) {
            const QString path =
                saved(m_folder.filePath("wide"), encoded(quarters({400, 100}), format));
            const Result<QImage> image =
                decodePicture(Picture{path}, box, cover ? Fit::Cover : Fit::Contain);
            QVERIFY(image);
            QCOMPARE(image->size(), expected);
            QCOMPARE(image->format(), QImage::Format_RGB32);
        }
    }

    void everyOrientationComesOutUpright_data() {
        QTest::addColumn<QByteArray>("format");
        QTest::addColumn<int>("orientation");
        QTest::addColumn<QColor>("topLeft");
        QTest::addColumn<QColor>("topRight");
        const auto row = [](int orientation, const QColor& left, const QColor& right) {
            for (const char* format : {"jpg", "png", "webp"})
                QTest::addRow("%s %d", format, orientation)
                    << QByteArray(format) << orientation << left << right;
        };
        row(0, Qt::red, Qt::green);
        row(1, Qt::red, Qt::green);
        row(2, Qt::green, Qt::red);
        row(3, Qt::white, Qt::blue);
        row(4, Qt::blue, Qt::white);
        row(5, Qt::red, Qt::blue);
        row(6, Qt::blue, Qt::red);
        row(7, Qt::white, Qt::green);
        row(8, Qt::green, Qt::white);
    }
    void everyOrientationComesOutUpright() {
        QFETCH(int, orientation);
        QFETCH(QColor, topLeft);
        QFETCH(QColor, topRight);
        QFETCH(QByteArray, format);
        if (format != "jpg" && !SWAPGRID_HAS_EXIV2)
            QSKIP("Built without Exiv2");
        if (!QImageWriter::supportedImageFormats().contains(format))
            QSKIP("Qt has no plugin for this format");
        const QImage picture = quarters({400, 200});
        const Exif exif{orientation};
        QMap<QString, QByteArray> files;
        if (format == "png") {
            files.insert("early.png", pngWithExif(picture, exifData(exif), "IDAT"));
            files.insert("late.png", pngWithExif(picture, exifData(exif), "IEND"));
        } else {
            files.insert("turned." + format, format == "jpg"
                                                 ? withExif(encoded(picture, "jpg"), exif)
                                                 : webpWithExif(picture, exif));
        }
        for (const auto& [name, bytes] : files.asKeyValueRange()) {
            const QImage image = decoded(name, bytes, {100, 80});
            QVERIFY2(image.size() == (orientation < 5 ? QSize(100, 50) : QSize(40, 80)),
                     qPrintable(name));
            QVERIFY2(isNear(image.pixelColor(5, 5), topLeft), qPrintable(name));
            QVERIFY2(isNear(image.pixelColor(image.width() - 5, 5), topRight), qPrintable(name));
            QCOMPARE(*pictureSize(Picture{m_folder.filePath(name)}),
                     orientation < 5 ? QSize(400, 200) : QSize(200, 400));
        }
    }

    void aCropIsOfTheUprightPictureAndComesBeforeTheRotation() {
        const QRectF crop(0.25, 0.125, 0.7, 0.5);
        for (int orientation = 1; orientation <= 8; ++orientation) {
            const Picture photo{
                saved(m_folder.filePath("cropped.jpg"),
                      withExif(encoded(quarters({402, 203}), "jpg"), {orientation}))};
            const QImage whole = *decodeLossless(photo);
            const QImage expected =
                whole.copy(pixelsOfPart(crop, whole.size())).transformed(QTransform().rotate(90));
            const EditedPicture edited{photo, 90, crop};
            QCOMPARE(*decodeEditedLossless(edited), expected);
            QCOMPARE(decodeEdited(edited, {}, Fit::Contain)->size(), expected.size());
            QCOMPARE(edited.shownSize(whole.size()), expected.size());
            const QImage small = *decodeEdited(edited, {40, 90}, Fit::Contain);
            QCOMPARE(small.size(), decodedSize(expected.size(), {40, 90}, Fit::Contain));
            QVERIFY(isNear(small.pixelColor(0, 0), expected.pixelColor(0, 0)));
            QVERIFY(isNear(small.pixelColor(small.rect().bottomRight()),
                           expected.pixelColor(expected.rect().bottomRight())));
        }
    }

    void onlyAWholeAndKnownOrientationTurnsAPicture_data() {
        QTest::addColumn<QByteArray>("hex");
        QTest::addColumn<bool>("isTurned");
        const auto row = [](const char* name, const QByteArray& hex, bool isTurned) {
            QTest::newRow(name) << hex << isTurned;
        };
        row("little-endian", "49492a00 08000000 0100 1201 0300 01000000 06000000 00000000", true);
        row("unknown", "49492a00 08000000 0100 1201 0300 01000000 09000000 00000000", false);
        row("cut off", "49492a00 08000000 ffff 1201 0300 0100", false);
        row("pointing outside", "49492a00 f0ffffff 0100 1201 0300 01000000 06000000", false);
    }
    void onlyAWholeAndKnownOrientationTurnsAPicture() {
        if (!SWAPGRID_HAS_EXIV2)
            QSKIP("Built without Exiv2");
        QFETCH(QByteArray, hex);
        QFETCH(bool, isTurned);
        const QByteArray png = pngWithExif(quarters({40, 20}), QByteArray::fromHex(hex), "IDAT");
        QCOMPARE(decoded("odd.png", png).size(), isTurned ? QSize(20, 40) : QSize(40, 20));
    }

    void oversizedPicturesTakeTurnsAndSmallOnesPassThem() {
        constexpr int count = 3;
        const QString path = saved(m_folder.filePath("large.held"), "HELD");
        QThreadPool pool;
        pool.setMaxThreadCount(count);
        std::atomic<int> finished = 0;
        for (int n = 0; n < count; ++n)
            pool.start(
                [&] { finished += decodePicture(Picture{path}, {8, 8}, Fit::Contain) ? 1 : 0; });
        HeldHandler::sized.acquire(count);
        HeldHandler::begun.acquire();
        const QImage small = decoded("small.png", encoded(quarters({400, 400}), "png"));
        const int othersBegun = HeldHandler::begun.available();
        HeldHandler::mayEnd.release(count);
        pool.waitForDone();
        QCOMPARE(othersBegun, 0);
        QCOMPARE(small.size(), QSize(400, 400));
        QCOMPARE(finished.load(), count);
    }

    void colorsComeOutInSrgb_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QColor>("expected");
        const QColor orange(200, 110, 30);
        QImage wide = flat({64, 64}, orange);
        wide.setColorSpace(QColorSpace::SRgb);
        QImage deep = wide.convertToFormat(QImage::Format_RGBX64);
        wide.convertToColorSpace(QColorSpace::ProPhotoRgb);
        deep.convertToColorSpace(QColorSpace::SRgbLinear);
        QTest::newRow("profile in a JPEG") << encoded(wide, "jpg") << orange;
        QTest::newRow("profile in a PNG") << encoded(wide, "png") << orange;
        QTest::newRow("16-bit linear") << encoded(deep, "png") << orange;
        QTest::newRow("16-bit grey")
            << encoded(flat({64, 64}, Qt::gray).convertToFormat(QImage::Format_Grayscale16), "png")
            << QColor(161, 161, 161);
        QTest::newRow("palette")
            << encoded(flat({64, 64}, orange).convertToFormat(QImage::Format_Indexed8), "png")
            << orange;
        QTest::newRow("translucent")
            << encoded(flat({64, 64}, {0, 0, 255, 100}, QImage::Format_ARGB32), "png")
            << QColor(0, 0, 255, 100);
    }
    void colorsComeOutInSrgb() {
        QFETCH(QByteArray, bytes);
        QFETCH(QColor, expected);
        for (const QSize box : {QSize(), QSize(20, 20)}) {
            const QImage image = decoded("color", bytes, box);
            QVERIFY2(isNear(middleOf(image), expected), qPrintable(middleOf(image).name()));
            QCOMPARE(image.format(), expected.alpha() < 255 ? QImage::Format_ARGB32_Premultiplied
                                                            : QImage::Format_RGB32);
        }
    }

    void inksAndLookUpTablesComeOutInSrgb_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QColor>("expected");
        const QColor grey(128, 128, 128);
        // Full cyan, as a European press prints it (FOGRA39).
        const QColor printedCyan(0, 158, 227);
        const QByteArray inks = tableProfile("CMYK");
        const QByteArray table = tableProfile("RGB ");
        const QImage red = flat({64, 64}, Qt::red);
        QTest::newRow("CMYK") << flatJpeg({64, 64}, {0, 255, 255, 255}) << printedCyan;
        QTest::newRow("CMYK profile, full cyan")
            << withProfile(flatJpeg({64, 64}, {0, 255, 255, 255}), inks) << grey;
        QTest::newRow("CMYK profile, no cyan")
            << withProfile(flatJpeg({64, 64}, {255, 0, 0, 255}), inks) << QColor(Qt::white);
        QTest::newRow("RGB look-up table") << withProfile(encoded(red, "jpg"), table) << grey;
        QTest::newRow("RGB look-up table in a PNG") << pngWithProfile(red, table) << grey;
        for (const int bits : {8, 16}) {
            for (const bool isPlanar : {false, true}) {
                const char* layout = isPlanar ? "in planes" : "interleaved";
                QTest::addRow("CMYK TIFF with a profile, %d bits, %s", bits, layout)
                    << flatCmykTiff(QByteArray::fromHex("ff000000"), bits, isPlanar, inks) << grey;
                QTest::addRow("CMYK TIFF, %d bits, %s", bits, layout)
                    << flatCmykTiff(QByteArray::fromHex("ff000000"), bits, isPlanar, {})
                    << printedCyan;
            }
        }
    }
    void inksAndLookUpTablesComeOutInSrgb() {
        if (!hasVips || !hasJpegDecoder)
            QSKIP("Built without libvips, libjpeg or Exiv2");
        colorsComeOutInSrgb();
    }

    void aPalettePictureShrinksWithoutDithering() {
        QImage flat(400, 400, QImage::Format_Indexed8);
        flat.setColorTable({0xff5a7fa3, 0xffff0000, 0xff00ff00});
        flat.fill(0);
        QImage expected(96, 96, QImage::Format_RGB32);
        expected.fill(0xff5a7fa3);
        expected.setColorSpace(QColorSpace::SRgb);
        QCOMPARE(decoded("flat.png", encoded(flat, "png"), {96, 96}), expected);
    }

    void theTransparentColorOfADeepPngIsClear() {
        QByteArray png = encoded(quarters({40, 40}).convertToFormat(QImage::Format_RGBX64), "png");
        png.insert(png.indexOf("IDAT") - 4, pngChunk("tRNS", QByteArray::fromHex("ffff00000000")));
        const QImage image = decoded("keyed.png", png);
        QCOMPARE(image.pixelColor(5, 5).alpha(), 0);
        QCOMPARE(image.pixelColor(35, 5), QColor(Qt::green));
        QCOMPARE(image.pixelColor(35, 35), QColor(Qt::white));
    }

    void aQuickPngKeepsEveryPixel() {
        QImage image = quarters({37, 21});
        QCOMPARE(QImage::fromData(quickPng(image, {})), image);
        image.convertTo(QImage::Format_ARGB32);
        image.setPixel(3, 4, qRgba(10, 200, 30, 99));
        QCOMPARE(QImage::fromData(quickPng(image, {})), image);
    }

    void theNameDoesNotMatter() {
        for (const char* name :
             {"a.jpg", "b.PNG", "c.JPG", "Übersee 写真.png", "d@2x.png", "e.heic", "f.nef", "g"}) {
            for (const char* format : {"png", "jpg"}) {
                const QImage image =
                    decoded(QString::fromUtf8(name), encoded(flat({30, 20}, Qt::red), format));
                QVERIFY2(image.size() == QSize(30, 20), name);
                QCOMPARE(image.devicePixelRatio(), 1.0);
            }
        }
    }

    void resourcesAreReadLikeFiles() {
        const Result<QImage> image = decodePicture(Picture{":/red.ppm"}, {16, 16}, Fit::Contain);
        QVERIFY(image);
        QCOMPARE(middleOf(*image), QColor(Qt::red));
    }

    void aPhotoPastQtsAllocationLimitIsRead() {
        const QImage image = decoded("large.jpg", flatJpeg({9000, 8000}, {200}));
        QCOMPARE(image.size(), QSize(9000, 8000));
        QVERIFY(isNear(middleOf(image), {200, 200, 200}));
    }

    void aProblemIsNamed_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const QImage picture = quarters({400, 400});
        const QByteArray jpeg = encoded(picture, "jpg");
        const QString damaged = "Damaged or cut off";
        QTest::newRow("cut in the header") << "a.jpg" << jpeg.left(100) << damaged;
        QTest::newRow("cut PNG") << "a.png" << encoded(picture, "png").chopped(300) << damaged;
        QTest::newRow("cut BMP") << "a.bmp" << encoded(picture, "bmp").chopped(30'000) << damaged;
        const QByteArray gif = QByteArray::fromHex("474946383961 0100 0100 800000 ff0000 000000"
                                                   "2c 0000 0000 0100 0100 00 02 02 4401 00 3b");
        QTest::newRow("whole GIF") << "a.gif" << gif << QString();
        QTest::newRow("cut GIF") << "a.gif" << gif.chopped(3) << damaged;
        QTest::newRow("no end marker") << "a.jpg" << jpeg.chopped(2) << QString();
        QTest::newRow("a video follows") << "a.jpg" << QByteArray(jpeg + "ftypmp42") << QString();
        QTest::newRow("empty") << "a.jpg" << QByteArray() << "The file is empty";
        QTest::newRow("text") << "a.doc" << QByteArray("Dear Sir") << "Not a picture file";
        QTest::newRow("too large") << "a.jpg" << flatJpeg({20'000, 15'001}, {0}).left(400)
                                   << "Over the limit of 300 megapixels";
    }
    void aProblemIsNamed() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        QCOMPARE(problemWith(saved(m_folder.filePath(name), bytes)), expected);
    }

    void aJpegIsCutOffOnlyIfItsDecoderRunsOutOfData() {
        if (!hasJpegDecoder)
            QSKIP("Built without libjpeg or Exiv2");
        const QImage picture = quarters({400, 400});
        const QByteArray jpeg = encoded(picture, "jpg");
        const QByteArray cut = jpeg.chopped(jpeg.size() / 4);
        QByteArray progressive;
        QBuffer buffer(&progressive);
        QImageWriter writer(&buffer, "jpg");
        writer.setProgressiveScanWrite(true);
        QVERIFY(writer.write(picture));
        const QByteArray zeros(9000, '\0');
        for (const QByteArray& bytes : QByteArrayList{
                 cut, withExif(cut, {.preview = encoded(flat({99, 99}, Qt::red), "jpg")}),
                 cut + zeros, progressive.chopped(300)}) {
            const Picture photo{saved(m_folder.filePath("a.jpg"), bytes)};
            QCOMPARE(problemWith(photo.file), "Damaged or cut off");
            QVERIFY(!decodePicture(photo, {64, 64}, Fit::Contain, Source::PreviewIfEnough));
        }
        // A phone's panorama: no end marker, a trailer, and a last block as grey as a missing one.
        const QByteArray grey = encoded(flat({400, 400}, {128, 128, 128}), "jpg");
        for (const QByteArray& bytes :
             QByteArrayList{grey.chopped(2) + "trailer", jpeg + zeros, progressive})
            QCOMPARE(problemWith(saved(m_folder.filePath("a.jpg"), bytes)), QString());
    }

    void whatIsNoFileIsNamed() {
        QCOMPARE(problemWith(m_folder.filePath("nowhere.jpg")), "File not found");
        QCOMPARE(problemWith(m_folder.path()), "Not a picture file");
    }

    void anEmbeddedPreviewServesOnlyIfLargeEnoughAndOfTheRightShape() {
        if (!hasJpegDecoder)
            QSKIP("Built without libjpeg or Exiv2");
        const QByteArray preview = encoded(flat({160, 120}, Qt::blue), "jpg");
        const auto shown = [&](QSize photo, int edge, Source source) {
            const QByteArray jpeg = withExif(encoded(flat(photo, Qt::red), "jpg"),
                                             {.orientation = 6, .preview = preview});
            return decoded("camera.jpg", jpeg, {edge, edge}, source);
        };
        QVERIFY(isNear(middleOf(shown({800, 600}, 128, Source::PreviewIfEnough)), Qt::blue));
        QCOMPARE(shown({800, 600}, 128, Source::PreviewIfEnough).size(), QSize(96, 128));
        QVERIFY(isNear(middleOf(shown({800, 600}, 200, Source::PreviewIfEnough)), Qt::red));
        QVERIFY(isNear(middleOf(shown({900, 600}, 128, Source::PreviewIfEnough)), Qt::red));
        QVERIFY(isNear(middleOf(shown({800, 600}, 128, Source::Original)), Qt::red));
    }
};

SWAPGRID_TEST(decode_test, DecodeTest)
#include "decode_test.moc"
