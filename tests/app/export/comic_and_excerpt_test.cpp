#include "app/export/scratch.h"
#include "app/pictures/sample_files.h"
#include "export/book/book_files.h"
#include "export/book/excerpt.h"
#include "has_cbz_writer.h"
#include "has_libarchive.h"
#include "has_libvips.h"
#include "has_tiff_writer.h"
#include "pictures/decode.h"
#include "pictures/documents.h"
#include "test_program.h"

#include <QTest>
#include <QtEndian>

using namespace swapgrid;

class ComicAndExcerptTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Progress m_progress;

    static QByteArray pageOf(const QColor& color, const char* format = "png") {
        return samples::encoded(samples::flat({8, 8}, color), format);
    }

    QString comic(const QString& name) {
        return m_scratch.write(
            name,
            samples::zipOf(
                {{"1.png", pageOf(Qt::red)},
                 {"2.png", pageOf(Qt::green)},
                 {"3.bmp", pageOf(Qt::blue, "bmp")},
                 {"ComicInfo.xml",
                  "<ComicInfo><Series>Tides</Series><PageCount>3</PageCount><Manga>Yes</Manga>"
                  "<Pages><Page Image='0' Type='FrontCover'/><Page Image='1' "
                  "Bookmark='Secret'/></Pages></ComicInfo>"}}));
    }

    static BookPage comicPage(const QString& file, int page) {
        return {.picture = {file, page}, .format = "cbz"};
    }

    QString excerptOf(const QString& source, const QList<int>& pages, const QString& name) {
        QFile file(m_scratch.path(name));
        if (!file.open(QIODevice::ReadWrite))
            return file.errorString();
        return failureOf(writeExcerpt(source, pages, file, m_progress));
    }

private Q_SLOTS:
    void initTestCase() {
        if (SWAPGRID_HAS_CBZ_WRITER + SWAPGRID_HAS_LIBARCHIVE + SWAPGRID_HAS_TIFF_WRITER +
                SWAPGRID_HAS_LIBVIPS <
            4)
            QSKIP("Built without zlib, libarchive, libtiff or libvips");
    }

    void aComicKeepsItsInfoWithItsPagesRenumbered() {
        const QString source = comic("in.cbz");
        const Book book{.pages = {comicPage(source, 3), comicPage(source, 1)},
                        .chapters = {{"Start", 0}}};
        const auto report =
            exportBooks({{m_scratch.path("out.cbz"), book}}, BookFormat::Cbz, {}, m_progress);
        QCOMPARE(report->remarks, QStringList());
        QCOMPARE(readComicInfo(m_scratch.path("out.cbz")).simplified().split('?').last(),
                 "> <ComicInfo> <Series>Tides</Series> <PageCount>2</PageCount> <Manga>Yes</Manga> "
                 "<Pages> "
                 "<Page Image=\"0\" Bookmark=\"Start\"/> <Page Image=\"1\" Type=\"FrontCover\"/> "
                 "</Pages> </ComicInfo>");
    }

    void theInfoOfSeveralComicsIsNamedAsLost() {
        const Book book{.pages = {comicPage(comic("a.cbz"), 1), comicPage(comic("b.cbz"), 1)}};
        const auto report =
            exportBooks({{m_scratch.path("two.cbz"), book}}, BookFormat::Cbz, {}, m_progress);
        QCOMPARE(report->remarks.filter("ComicInfo.xml").size(), 2);
    }

    void eachMemberStatesItsSizeAndChecksumBeforeItsData() {
        const QString source = comic("stream.cbz");
        const Book book{.pages = {comicPage(source, 1), comicPage(source, 2)}};
        QVERIFY(
            exportBooks({{m_scratch.path("streamed.cbz"), book}}, BookFormat::Cbz, {}, m_progress));
        const QByteArray zip = m_scratch.read("streamed.cbz");
        QByteArrayList names;
        for (const char* at = zip.constData(); qstrncmp(at, "PK\3\4", 4) == 0;) {
            QCOMPARE(qFromLittleEndian<quint32>(at + 6), 0U); // no descriptor follows, and stored
            names.append(QByteArray(at + 30, qFromLittleEndian<quint16>(at + 26)));
            const QByteArray data(at + 30 + names.last().size(),
                                  qFromLittleEndian<quint32>(at + 18));
            QCOMPARE(qFromLittleEndian<quint32>(at + 14),
                     qFromBigEndian<quint32>(pngChunk({}, data).right(4).constData()));
            at += 30 + names.last().size() + data.size();
        }
        QCOMPARE(names, QByteArrayList({"001.png", "002.png", "ComicInfo.xml"}));
    }

    void pixelsThatAreNotSquareAreStretchedForComicReaders() {
        QImage fax = samples::quarters({40, 20});
        fax.setDotsPerMeterX(8000);
        fax.setDotsPerMeterY(4000);
        const Book book{.pages = {{{m_scratch.picture("fax.png", fax)}}}};
        QVERIFY(exportBooks({{m_scratch.path("fax.cbz"), book}}, BookFormat::Cbz, {}, m_progress));
        QCOMPARE(QImage::fromData(readComicPage({m_scratch.path("fax.cbz"), 1})->bytes).size(),
                 QSize(40, 40));
    }

    void anExcerptOfAComicHoldsOnlyItsPages() {
        QCOMPARE(excerptOf(comic("whole.cbz"), {1, 3}, "part.cbz"), QString());
        QCOMPARE(*pageCount(m_scratch.path("part.cbz")), 2);
        QCOMPARE(readComicPage({m_scratch.path("part.cbz"), 2})->bytes, pageOf(Qt::blue, "bmp"));
        QVERIFY(m_scratch.read("part.cbz").contains("Tides"));
        QVERIFY(!m_scratch.read("part.cbz").contains("Secret"));
    }

    void anExcerptOfATiffHoldsOnlyItsPages() {
        using namespace samples;
        TiffWriter tiff;
        tiff.addPage(withTags(tiffPage(quarters({6, 4})), {{274, TiffValue::shorts({6})}}))
            .addPage(tiffPage({6, 1}, TiffGrey, {8}, "secret"))
            .addPage(
                withTags(tiffPage({2, 1}, TiffGrey, {16}, "\x12\x34\x56\x78"),
                         {{282, TiffValue::fractions({200})}, {283, TiffValue::fractions({200})}}));
        const QString source = m_scratch.write("whole.tif", tiff.file());
        QCOMPARE(excerptOf(source, {3, 1}, "part.tif"), QString());
        const QString part = m_scratch.path("part.tif");
        QCOMPARE(*pageCount(part), 2);
        QVERIFY(!m_scratch.read("part.tif").contains("secret"));
        QCOMPARE(*decodeLossless({part, 1}), *decodeLossless({source, 3}));
        QCOMPARE(pictureInfo({part, 1})->points, pictureInfo({source, 3})->points);
        QCOMPARE(*decodeLossless({part, 2}), *decodeLossless({source, 1}));
        QVERIFY(excerptOf(source, {4}, "none.tif").endsWith("whole.tif: No page 4"));
    }

    void aTiffThatMarksEveryPageAsAThumbnailCanBeCutDown() {
        using namespace samples;
        const TiffTags thumbnail{{254, TiffValue::longs({1})}};
        TiffWriter tiff;
        tiff.addPage(withTags(tiffPage({6, 1}, TiffGrey, {8}, "secret"), thumbnail))
            .addPage(withTags(tiffPage(quarters({6, 4})), thumbnail));
        const QString source = m_scratch.write("scans.tif", tiff.file());
        QCOMPARE(excerptOf(source, {2}, "second.tif"), QString());
        QVERIFY(!m_scratch.read("second.tif").contains("secret"));
        QCOMPARE(*decodeLossless({m_scratch.path("second.tif")}), *decodeLossless({source, 2}));
    }
};

SWAPGRID_TEST(comic_and_excerpt_test, ComicAndExcerptTest)
#include "comic_and_excerpt_test.moc"
