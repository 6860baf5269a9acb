#include "pictures/metadata.h"

#include "app/pictures/sample_files.h"
#include "app/pictures/sample_heif.h"
#include "has_exiv2.h"
#include "has_libjpeg.h"
#include "pictures/decode.h"
#include "pictures/jpeg_facts.h"
#include "test_program.h"

#include <QDateTime>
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
                    ->contains("tiff:Orientation=\"6\""));
        QVERIFY(withRotatedOrientation(jpegWith({}, "photoshop:City='Oslo'"), 90)
                    ->contains("photoshop:City='Oslo'"));
        QVERIFY(!withRotatedOrientation("Dear Sir", 90));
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
