#include "pictures/metadata.h"

#include "app/pictures/sample_files.h"
#include "app/pictures/sample_heif.h"
#include "has_exiv2.h"
#include "has_libjpeg.h"
#include "pictures/decode.h"
#include "pictures/jpeg_facts.h"
#include "test_program.h"

#include <QDateTime>
#include <QImageReader>
#include <QTemporaryDir>
#include <QTest>
#include <QTimeZone>

using namespace swapgrid;
using namespace swapgrid::samples;

namespace {

enum Tag {
    Model = 272,
    Orientation = 274,
    Copyright = 33432,
    PhotoTags = 34665,
    LocationTags = 34853,
    Taken = 36867,
    Digitized = 36868,
    TakenOffset = 36881,
    TakenFraction = 37521,
    ColorTags = 40965
};

QByteArray exifOf(TiffTags image, const TiffTags& photo, const TiffTags& location = {}) {
    TiffWriter writer;
    image.insert(PhotoTags, TiffValue::longs({writer.addDirectory(photo)}));
    if (!location.isEmpty())
        image.insert(LocationTags, TiffValue::longs({writer.addDirectory(location)}));
    return writer.addPage(image).file();
}

QByteArray jpegWith(const QByteArray& exif, const QByteArray& xmpAttributes = {},
                    const QImage& image = quarters({40, 20})) {
    QByteArray jpeg = encoded(image, "jpg");
    if (!xmpAttributes.isEmpty()) {
        jpeg.insert(
            2, jpegSegment(
                   0xe1,
                   QByteArray("http://ns.adobe.com/xap/1.0/") + '\0' +
                       "<x:xmpmeta xmlns:x='adobe:ns:meta/'><rdf:RDF "
                       "xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>"
                       "<rdf:Description rdf:about='' xmlns:exif='http://ns.adobe.com/exif/1.0/' "
                       "xmlns:tiff='http://ns.adobe.com/tiff/1.0/' "
                       "xmlns:photoshop='http://ns.adobe.com/photoshop/1.0/' " +
                       xmpAttributes + "/></rdf:RDF></x:xmpmeta>"));
    }
    return exif.isEmpty() ? jpeg
                          : jpeg.insert(2, jpegSegment(0xe1, QByteArray("Exif\0\0", 6) + exif));
}

QString described(const std::optional<CaptureTime>& time) {
    if (!time)
        return "none";
    return QDateTime::fromMSecsSinceEpoch(time->clock, QTimeZone::utc())
               .toString("yyyy-MM-dd hh:mm:ss.zzz") +
           (time->utcOffset ? QString(" %1").arg(*time->utcOffset / 60) : QString());
}

} // namespace

class MetadataTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString file(const QByteArray& bytes) { return saved(m_folder.filePath("photo"), bytes); }

private Q_SLOTS:
    void initTestCase() {
        qputenv("TZ", "Europe/Berlin");
        QCOMPARE(missingMetadataFeatures().contains("Exiv2"), !SWAPGRID_HAS_EXIV2);
        if (SWAPGRID_HAS_EXIV2 + SWAPGRID_HAS_LIBJPEG < 2)
            QSKIP("Built without Exiv2 or libjpeg");
    }

    void aCaptureTimeIsReadAsTheClockShowedIt_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto text = TiffValue::text;
        const TiffTags taken{{Taken, text("2010:05:05 10:00:00")}};
        const QString then = "2010-05-05 10:00:00.000";
        QTest::newRow("an hour that Berlin skipped")
            << jpegWith(exifOf({}, {{Taken, text("2024:03:31 02:10:00")}}))
            << "2024-03-31 02:10:00.000";
        QTest::newRow("fraction and offset")
            << jpegWith(exifOf({}, withTags(taken, {{TakenFraction, text("25")},
                                                    {TakenOffset, text("-03:30")}})))
            << "2010-05-05 10:00:00.250 -210";
        QTest::newRow("blank offset")
            << jpegWith(exifOf({}, withTags(taken, {{TakenOffset, text("   :  ")}}))) << then;
        QTest::newRow("before 1970") << jpegWith(exifOf({}, {{Taken, text("1903:05:01 09:00:00")}}))
                                     << "1903-05-01 09:00:00.000";
        QTest::newRow("zeros") << jpegWith(exifOf({}, {{Taken, text("0000:00:00 00:00:00")}}))
                               << "none";
        QTest::newRow("nothing") << jpegWith({}) << "none";
        QTest::newRow("no picture") << QByteArray("Dear Sir") << "none";
        QTest::newRow("XMP") << jpegWith({}, "exif:DateTimeOriginal='1985-05-01T09:00:07.5+02:00'")
                             << "1985-05-01 09:00:07.500 120";
        QTest::newRow("XMP in UTC") << jpegWith({}, "photoshop:DateCreated='1985-05-01T09:00Z'")
                                    << "1985-05-01 09:00:00.000 0";
        QTest::newRow("a scan's year in XMP")
            << jpegWith(exifOf({}, {{Digitized, text("2020:01:01 00:00:00")}}),
                        "photoshop:DateCreated='1962'")
            << "1962-01-01 00:00:00.000";
        QTest::newRow("at the end of a large TIFF")
            << exifOf(tiffPage(flat({300, 300}, Qt::red)), taken) << then;
        QTest::newRow("DNG") << dngOf(flat({300, 200}, Qt::red), {}, 1, taken) << then;
        for (const bool isAvif : {false, true}) {
            QTest::newRow(isAvif ? "AVIF" : "HEIC") << heifOf({.picture = flat({64, 64}, Qt::red),
                                                               .isAvif = isAvif,
                                                               .exif = exifOf({}, taken)})
                                                    << (SWAPGRID_HAS_LIBHEIF ? then : "none");
        }
    }
    void aCaptureTimeIsReadAsTheClockShowedIt() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        QCOMPARE(described(readMetadata(file(bytes)).taken), expected);
    }

    void theCameraLosesItsPadding() {
        const QByteArray exif =
            exifOf({{Model, TiffValue::text(QByteArray("X100  \0\0\0", 9))}}, {});
        QCOMPARE(readMetadata(file(jpegWith(exif))).camera, "X100");
    }

    void aCamerasMarkOfAdobeRgbStandsForTheProfile() {
        TiffWriter writer;
        const qsizetype colors = writer.addDirectory({{1, TiffValue::text("R03")}});
        const qsizetype photo = writer.addDirectory({{ColorTags, TiffValue::longs({colors})}});
        const QByteArray jpeg =
            jpegWith(writer.addPage({{PhotoTags, TiffValue::longs({photo})}}).file(), {},
                     flat({16, 16}, {101, 168, 71}));
        QVERIFY(isNear(middleOf(*decodePicture(Picture{file(jpeg)}, {}, Fit::Contain)),
                       {42, 170, 60}, 5));
        QCOMPARE(QColorSpace::fromIccProfile(readJpegFacts(jpeg)->profile),
                 QColorSpace(QColorSpace::AdobeRgb));
    }

    void aJpegsFactsComeFromItsHeader() {
        const JpegFacts facts = *readJpegFacts(withExif(flatJpeg({64, 32}, {0, 0, 0, 0}), {8}));
        QCOMPARE(facts.size, QSize(64, 32));
        QCOMPARE(facts.components, 4);
        QCOMPARE(facts.orientation, 8);
        QVERIFY(facts.isInverted && !facts.isArithmetic);
        QVERIFY(!readJpegFacts(encoded(quarters({8, 8}), "png")));
    }

    void rotatingByTheTagShowsTheRotatedPictureAndKeepsItsData() {
        const auto shown = [this](const QByteArray& jpeg) {
            return *decodePicture(Picture{file(jpeg)}, {}, Fit::Contain);
        };
        for (int orientation = 0; orientation <= 8; ++orientation) {
            const QByteArray jpeg = jpegWith(
                orientation == 0 ? QByteArray()
                                 : exifOf({{Orientation, TiffValue::shorts({orientation})}}, {}));
            for (const int degrees : {90, 180, 270}) {
                const QByteArray rotated = *withRotatedOrientation(jpeg, degrees);
                QImage expected = shown(jpeg).transformed(QTransform().rotate(degrees));
                expected.setColorSpace(QColorSpace::SRgb);
                QCOMPARE(shown(rotated), expected);
                QVERIFY(rotated.endsWith(jpeg.mid(jpeg.indexOf("\xff\xdb"))));
            }
        }
        QVERIFY(withRotatedOrientation(jpegWith({}, "tiff:Orientation='1'"), 90)
                    ->contains("tiff:Orientation='6'"));
        QVERIFY(withRotatedOrientation(jpegWith({}, "photoshop:City='Oslo'"), 90)
                    ->contains("photoshop:City='Oslo'"));
        QVERIFY(!withRotatedOrientation("Dear Sir", 90));
    }

    void rotatingLeavesASecondPictureWhereItsIndexSays() {
        const QByteArray second = encoded(flat({8, 8}, Qt::gray), "jpg");
        const auto withSecond = [&second](const QByteArray& first) {
            const auto index = [&second](qsizetype size, qsizetype offset) {
                const QByteArray entries = fourBytes(0) + fourBytes(size) + fourBytes(0) +
                                           fourBytes(0) + fourBytes(0) + fourBytes(second.size()) +
                                           fourBytes(offset) + fourBytes(0);
                return jpegSegment(0xe2, QByteArray("MPF\0", 4) +
                                             tiffOf({{0xb002, TiffValue::octets(entries)}}));
            };
            const qsizetype at = first.indexOf("\xff\xdb");
            const qsizetype size = first.size() + index(0, 0).size();
            return QByteArray(first).insert(at, index(size, size - at - 8)) + second;
        };
        const TiffTags camera{{Model, TiffValue::text("Pinhole")}};
        for (const QByteArray& exif : {QByteArray(), exifOf(camera, {}),
                                       exifOf({{Orientation, TiffValue::shorts({1})}}, {})}) {
            QCOMPARE(*withRotatedOrientation(withSecond(jpegWith(exif)), 90),
                     withSecond(*withRotatedOrientation(jpegWith(exif), 90)));
        }
        QCOMPARE(
            readMetadata(file(*withRotatedOrientation(jpegWith(exifOf(camera, {})), 90))).camera,
            "Pinhole");
        QCOMPARE(*withRotatedOrientation(
                     jpegWith(exifOf({{Orientation, TiffValue::shorts({1})}}, {})), 90),
                 jpegWith(exifOf({{Orientation, TiffValue::shorts({6})}}, {})));
    }

    void aLocationIsLeftOutWhereverItIs_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("kept");
        const TiffTags owned{{Orientation, TiffValue::shorts({6})},
                             {Copyright, TiffValue::text("Ada")}};
        const QByteArray exif = exifOf(owned, {}, {{18, TiffValue::text("Secret")}});
        const QByteArray tagged = jpegWith(
            {}, "exif:GPSLatitude='Secret' photoshop:City='Secret' photoshop:Credit='Ada'");
        const QByteArray xmp =
            tagged.mid(tagged.indexOf("<x:"), tagged.indexOf("\xff\xe0") - tagged.indexOf("<x:"));
        const QByteArray iptc =
            "\x1c\x02\x5a" + twoBytes(6) + "Secret\x1c\x02\x74" + twoBytes(3) + "Ada";
        const auto jpeg = [](int marker, const QByteArray& body) {
            return jpegWith({}).insert(2, jpegSegment(marker, body));
        };
        const auto png = [](const char* name, const QByteArray& data) {
            QByteArray bytes = encoded(quarters({8, 8}), "png");
            return bytes.insert(bytes.size() - 12, pngChunk(name, data));
        };
        const auto row = [](const char* name, const QByteArray& bytes, const QByteArray& kept) {
            QTest::newRow(name) << bytes << kept;
        };
        row("Exif", jpegWith(exif), "Ada");
        row("XMP", tagged, "Ada");
        row("IPTC",
            jpeg(0xed, QByteArray("Photoshop 3.0\0"
                                  "8BIM\4\4\0\0",
                                  22) +
                           fourBytes(iptc.size()) + iptc),
            "Ada");
        row("a preview", jpegWith(exifOf(owned, {}) + jpegWith(exif)), "Ada");
        row("a trailer", jpegWith({}) + jpegWith(exif), "");
        row("an unknown segment", jpeg(0xeb, "JP Secret"), "");
        row("PNG Exif", png("eXIf", exif), "Ada");
        row("PNG XMP", png("iTXt", QByteArray("XML:com.adobe.xmp\0\0\0\0\0", 22) + xmp), "Ada");
        row("PNG text", png("tEXt", QByteArray("Raw profile type exif\0Secret", 28)), "");
        const QByteArray webp = webpWithExif(quarters({8, 8}), {});
        const QByteArray chunks = webp.mid(8, webp.indexOf("EXIF") - 8) + riffChunk("EXIF", exif) +
                                  riffChunk("XMP ", xmp);
        if (QImageReader::supportedImageFormats().contains("webp"))
            row("WebP", riffChunk("RIFF", chunks), "Ada");
    }
    void aLocationIsLeftOutWhereverItIs() {
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, kept);
        QVERIFY(bytes.contains("Secret"));
        const QByteArray placeless = withoutLocation(bytes);
        QVERIFY(!placeless.contains("Secret"));
        QVERIFY(placeless.contains(kept));
        const QImage before = *decodeLossless({file(bytes)});
        QCOMPARE(*decodeLossless({file(placeless)}), before);
    }

    void aPictureWithoutALocationKeepsItsBytes() {
        const QByteArray exif =
            exifOf({{Model, TiffValue::text("Pinhole")}}, {{Taken, TiffValue::text("2010")}});
        for (const QByteArray& bytes :
             {jpegWith(exif, "photoshop:Credit='Ada'"), flatJpeg({8, 8}, {0, 0, 0, 0}),
              encoded(quarters({8, 8}), "png")})
            QCOMPARE(withoutLocation(bytes), bytes);
    }

    void aCopyKeepsTheTimeAndTheCopyrightButNotTheLocation() {
        const auto text = TiffValue::text;
        const QString source = file(jpegWith(
            exifOf({{Orientation, TiffValue::shorts({6})}, {Copyright, text("Ada Lovelace")}},
                   {{Taken, text("2010:05:05 10:00:00")}, {TakenOffset, text("+01:00")}},
                   {{18, text("Secret datum")}}),
            "photoshop:City='Secret city' photoshop:Credit='The Agency'"));
        const QByteArray copy = *withTimeAndCopyright(jpegWith({}), source);
        QVERIFY(copy.contains("Ada Lovelace") && copy.contains("The Agency"));
        QVERIFY(!copy.contains("Secret"));
        QCOMPARE(readJpegFacts(copy)->orientation, 1);
        QCOMPARE(described(readMetadata(file(copy)).taken), "2010-05-05 10:00:00.000 60");
    }
};

SWAPGRID_TEST(metadata_test, MetadataTest)
#include "metadata_test.moc"
