#include "pictures/documents.h"

#include "app/export/sample_pdf.h"
#include "app/pictures/decoding.h"
#include "app/pictures/sample_files.h"
#include "has_libarchive.h"
#include "has_libtiff.h"
#include "has_libvips.h"
#include "has_poppler.h"
#include "test_program.h"

#include <QScopeGuard>

#include <clocale>

using namespace swapgrid;
using namespace swapgrid::samples;

namespace {

QStringList pageNamesOf(const QString& comic) {
    QStringList names;
    for (int page = 1; const Result<ComicPage> read = readComicPage({comic, page}); ++page)
        names.append(read->name);
    return names;
}

} // namespace

class DocumentsTest : public QObject {
    Q_OBJECT

public:
    SampleFolder file;

private Q_SLOTS:
    void aTiffHasPagesButItsThumbnailIsNone() {
        SKIP_WITHOUT(LIBVIPS);
        SKIP_WITHOUT(LIBTIFF);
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

    void aThumbnailIsNoPageWhereverItStands() {
        SKIP_WITHOUT(LIBVIPS);
        SKIP_WITHOUT(LIBTIFF);
        const TiffTags thumbnail =
            withTags(tiffPage(flat({4, 6}, Qt::white)), {{254, TiffValue::longs({1})}});
        TiffWriter writer;
        writer.addPage(thumbnail).addPage(tiffPage(flat({40, 60}, Qt::red)));
        const QString one = file("tif", writer.file());
        QCOMPARE(*pageCount(one), 1);
        QCOMPARE(shown({one}).size(), QSize(40, 60));
        writer.addPage(thumbnail).addPage(tiffPage(flat({40, 60}, Qt::blue)));
        const QString two = file("tif", writer.file());
        QCOMPARE(*pageCount(two), 2);
        QCOMPARE(cornersOf(shown({two, 2})), "bbbb");
    }

    void aFormShowsWhatWasFilledIn() {
        SKIP_WITHOUT(POPPLER);
        const QByteArray form = pdfOfObjects(
            {"<< /Type /Catalog /Pages 2 0 R /AcroForm << /Fields [4 0 R] >> >>",
             "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
             "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 40 40] /Annots [4 0 R] >>",
             ("<< /Type /Annot /Subtype /Widget /FT /Tx /T (name) /V (Ada) /F 4 /Rect [0 20 20 40]"
              " /AP << /N 5 0 R >> >>"),
             pdfStream("/Subtype /Form /BBox [0 0 20 20]", "0 0 1 rg 0 0 20 20 re f")});
        QCOMPARE(cornersOf(shown({file("pdf", form), 1})), "bwww");
    }

    void aDownloadThatBrokeOffIsRefused() {
        SKIP_WITHOUT(POPPLER);
        const QByteArray whole = pdfOf(QList<PdfPage>(8, {{72, 72}, {}}));
        const QByteArray padded = whole.left(whole.size() / 3).leftJustified(whole.size(), '\0');
        QCOMPARE(problemOf(pageCount(file("pdf", padded))), "Damaged or cut off");
    }

    void aPageThatWouldTakeAnHourStopsForACancel() {
        SKIP_WITHOUT(POPPLER);
        const QByteArray slow = QByteArray("0 0 m 900 9 l 450 900 l f\n").repeated(100'000);
        Progress progress;
        progress.cancel();
        const CancellableDecoding cancellable(progress);
        QCOMPARE(problemOf(decodeLossless({file("pdf", pdfOf({{{900, 900}, slow}})), 1})),
                 "Cancelled.");
    }

    void aPdfPageIsDrawnOnWhiteAtTheSizeAskedFor() {
        SKIP_WITHOUT(POPPLER);
        const QByteArray redTopLeft = "1 0 0 rg 0 36 72 36 re f";
        const QString path =
            file("pdf", pdfOf({{{144, 72}, redTopLeft}, {{144, 72}, redTopLeft, 90}}));
        QCOMPARE(*pageCount(path), 2);
        QCOMPARE(shown({path, 1}).size(), QSize(600, 300));
        QCOMPARE(shown({path, 1}, {2000, 2000}).size(), QSize(2000, 1000));
        QCOMPARE(cornersOf(shown({path, 1})), "rwww");
        QCOMPARE(cornersOf(shown({path, 2})), "wrww");
        const QImage corner = *decodeEditedLossless({{path, 1}, 0, {0, 0, 0.5, 0.5}});
        QCOMPARE(corner.size(), QSize(300, 150));
        QCOMPARE(cornersOf(corner), "rrrr");
        QCOMPARE(pictureInfo({path, 2})->points, QSizeF(72, 144));
        saved(path, pdfOf({{{72, 72}, {}}}));
        QCOMPARE(*pageCount(path), 1);
    }

    void aLockedPdfOpensWithItsPasswordAlone() {
        SKIP_WITHOUT(POPPLER);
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

    void aComicsChaptersAreInTheOrderOfFolders() {
        SKIP_WITHOUT(LIBARCHIVE);
        const QStringList names{"z.png",      "ch 2/1.png",   "ch 2/1 b.png",
                                "ch 2/a.png", "ch 2.5/1.png", "ch 10/1.png"};
        QList<ZipMember> members{{"comicinfo.XML", "<ComicInfo/>"}};
        for (const QString& name : names)
            members.prepend({name.toUtf8(), flatPng(Qt::red)});
        const QString path = file("cbz", zipOf(members));
        QCOMPARE(pageNamesOf(path), names);
        QCOMPARE(readComicInfo(path), "<ComicInfo/>");
    }

    void aComicKeepsEveryPageInAnyLocale() {
        SKIP_WITHOUT(LIBARCHIVE);
        const QString path =
            file("cbz", zipOf({{"1 café.png", flatPng(Qt::red)}, {"2 海.png", flatPng(Qt::red)}}));
        const QByteArray before = std::setlocale(LC_CTYPE, nullptr);
        const auto restore = qScopeGuard([&] { std::setlocale(LC_CTYPE, before.constData()); });
        std::setlocale(LC_CTYPE, "C");
        QCOMPARE(pageNamesOf(path), (QStringList{"1 café.png", "2 海.png"}));
    }

    void aComicMayBeASevenZipArchive() {
        SKIP_WITHOUT(LIBARCHIVE);
        const QString path = file("cbz", resource("red-green-blue.7z"));
        QCOMPARE(*pageCount(path), 3);
        QCOMPARE(cornersOf(shown({path, 2})), "gggg");
        QCOMPARE(cornersOf(shown({path, 3})), "bbbb");
        QCOMPARE(cornersOf(shown({path, 1})), "rrrr");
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

SWAPGRID_TEST(documents_test, DocumentsTest)
#include "documents_test.moc"
