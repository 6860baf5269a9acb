// What a book must not pass on: hidden content, locations, and the pages of a locked PDF in clear.

#include "app/export/book/written_pdf.h"
#include "app/export/sample_pdf.h"
#include "app/pictures/sample_files.h"
#include "export/book/book_files.h"
#include "export/book/excerpt.h"
#include "export/book/pdf/page_geometry.h"
#include "has_exiv2.h"
#include "has_libarchive.h"
#include "has_poppler.h"
#include "pictures/decode.h"
#include "pictures/documents.h"
#include "test_program.h"

#include <QBuffer>
#include <QTest>

#include <qpdf/QPDFExc.hh>

using namespace swapgrid;

namespace {

const char* const spread = "BT /F 12 Tf 100 200 Td (public) Tj 400 0 Td (secret) Tj ET";

/// Two pages with the given entries. They can name the streams 5 to 8, and the resources are /F,
/// the form /Spread, which holds stream 5's text, and the picture /Scan.
QByteArray twoPages(const QByteArray& first, const QByteArray& second,
                    const QByteArrayList& streams) {
    const QByteArray page = "<< /Type /Page /Parent 2 0 R ";
    QByteArrayList objects{
        "<< /Type /Catalog /Pages 2 0 R >>",
        "<< /Type /Pages /Kids [3 0 R 4 0 R] /Count 2 /MediaBox [0 0 400 400] /Resources << /Font "
        "<< /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> /XObject << /Spread 9 0 R "
        "/Scan 10 0 R >> >> >>",
        page + first + " >>", page + second + " >>"};
    for (int index = 0; index < 4; ++index)
        objects.append(pdfStream("", streams.value(index)));
    objects.append(pdfStream("/Type /XObject /Subtype /Form /BBox [0 0 800 400]", spread));
    objects.append(pdfStream("/Type /XObject /Subtype /Image /Width 12 /Height 1 "
                             "/BitsPerComponent 8 /ColorSpace /DeviceGray",
                             "publicsecret"));
    return pdfOfObjects(objects);
}

QByteArray croppedHalves() {
    return twoPages("/Contents 5 0 R /MediaBox [0 0 800 400] /CropBox [0 0 400 400]",
                    "/Contents 5 0 R /MediaBox [0 0 800 400] /CropBox [400 0 800 400]", {spread});
}

/// A page with these entries and this content. It can name the layers /On (6 0 R), /Off (7 0 R)
/// and /InPrint, the rule /Rule, the form /Outer, which draws a small one with a hidden word, and
/// the form /Layered, which is on the layer /Off.
QByteArray layeredPage(const QByteArray& entries, const QByteArray& content,
                       const QByteArray& rule) {
    const QByteArray form = "/Type /XObject /Subtype /Form /BBox [0 0 9 9] ";
    return pdfOfObjects({
        ("<< /Type /Catalog /Pages 2 0 R /OCProperties << /OCGs [6 0 R 7 0 R 8 0 R]"
         " /D << /OFF [7 0 R 8 0 R] /AS [<< /Event /Print /Category [/Print] /OCGs [8 0 R] >>] >>"
         " >> >>"),
        "<< /Type /Pages /Kids [3 0 R] /Count 1 /MediaBox [0 0 400 400] >>",
        "<< /Type /Page /Parent 2 0 R /Contents 4 0 R /Resources 5 0 R " + entries + " >>",
        pdfStream("", "BT /F 12 Tf 100 200 Td (body) Tj ET " + content),
        ("<< /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >>"
         " /Properties << /On 6 0 R /Off 7 0 R /InPrint 8 0 R /Rule 9 0 R >>"
         " /XObject << /Outer 10 0 R /Inner 11 0 R /Layered 12 0 R >> >>"),
        "<< /Type /OCG /Name (on) >>",
        "<< /Type /OCG /Name (off) >>",
        "<< /Type /OCG /Name (print) /Usage << /Print << /PrintState /ON >> >> >>",
        "<< /Type /OCMD " + rule + " >>",
        pdfStream(form + "/Resources 5 0 R", "/Outer Do /Inner Do"),
        pdfStream(form, "/OC /Off BDC BT /F 2 Tf (secret) Tj ET EMC"),
        pdfStream(form + "/OC 7 0 R", "BT /F 2 Tf (secret) Tj ET"),
    });
}

QByteArray locatedJpeg() {
    samples::TiffWriter exif;
    const qsizetype place = exif.addDirectory({{18, samples::TiffValue::text("secret datum")}});
    exif.addPage({{34853, samples::TiffValue::longs({place})}});
    return samples::encoded(samples::quarters({40, 20}), "jpg")
        .insert(2, samples::jpegSegment(0xe1, QByteArray("Exif\0\0", 6) + exif.file()));
}

bool opensWith(const QByteArray& pdf, const char* password) {
    try {
        return WrittenPdf(pdf, password).everything().contains("(one)");
    } catch (const QPDFExc&) {
        return false;
    }
}

/// Shortens a file as soon as the export writes anything.
class SabotagingBuffer : public QBuffer {
public:
    explicit SabotagingBuffer(QString victim) : m_victim(std::move(victim)) { open(WriteOnly); }

protected:
    qint64 writeData(const char* data, qint64 size) override {
        QFile::resize(m_victim, 10);
        return QBuffer::writeData(data, size);
    }

private:
    QString m_victim;
};

} // namespace

class DisclosureTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    int m_count = 0;
    QString m_remarks;

    QString file(const QByteArray& bytes, const char* ending = ".pdf") {
        return m_scratch.write(QString::number(++m_count) + ending, bytes);
    }

    QByteArray exported(const Book& book, const BookOptions& options = {}) {
        Progress progress;
        const auto report =
            exportBooks({{m_scratch.path("out.pdf"), book}}, BookFormat::Pdf, options, progress);
        if (!report)
            qFatal("%s", qPrintable(report.error().message));
        m_remarks = report->remarks.join(u'\n');
        return m_scratch.read("out.pdf");
    }

    static QByteArray excerptOf(const QString& path, const QList<int>& pages) {
        QBuffer buffer;
        buffer.open(QIODevice::ReadWrite);
        Progress progress;
        return writeExcerpt(path, pages, buffer, progress) ? buffer.data() : QByteArray();
    }

private Q_SLOTS:
    void initTestCase() {
        if (SWAPGRID_HAS_POPPLER + SWAPGRID_HAS_EXIV2 + SWAPGRID_HAS_LIBARCHIVE < 3)
            QSKIP("Built without Poppler, Exiv2 or libarchive");
    }

    void theOtherHalfOfSharedContentIsGone_data() {
        QTest::addColumn<QByteArray>("pdf");
        const QByteArray right = " /MediaBox [400 0 800 400]";
        const QByteArray shift = "1 0 0 1 -400 0 cm ";
        QTest::newRow("crop boxes") << croppedHalves();
        QTest::newRow("media boxes")
            << twoPages("/Contents 5 0 R", "/Contents 5 0 R" + right, {spread});
        QTest::newRow("copies of the content")
            << twoPages("/Contents 5 0 R", "/Contents 6 0 R" + right, {spread, spread});
        QTest::newRow("shifted content")
            << twoPages("/Contents 5 0 R", "/Contents [6 0 R 5 0 R]", {spread, shift});
        QTest::newRow("a shifted form")
            << twoPages("/Contents 5 0 R", "/Contents 6 0 R", {"/Spread Do", shift + "/Spread Do"});
        QTest::newRow("a clipped form")
            << twoPages("/Contents 5 0 R", "/Contents 6 0 R",
                        {".5 0 0 .5 0 0 cm 0 0 400 400 re W n /Spread Do", shift + "/Spread Do"});
        QTest::newRow("a scan") << twoPages(
            "/Contents 5 0 R", "/Contents 6 0 R",
            {"800 0 0 400 0 0 cm /Scan Do", "800 0 0 400 -400 0 cm /Scan Do"});
    }
    void theOtherHalfOfSharedContentIsGone() {
        QFETCH(QByteArray, pdf);
        const QString source = file(pdf);
        WrittenPdf half(exported(bookOfPages(source, {1})));
        QVERIFY(!half.everything().contains("secret"));
        QVERIFY(m_remarks.contains("drawn as pictures") && m_remarks.contains("page 1"));
        QCOMPARE(shownSizeOf(half.page(0)).toSize(), QSize(400, 400));
        QVERIFY(!WrittenPdf(excerptOf(source, {1})).everything().contains("secret"));
        PageCopier copier({});
        QVERIFY(!WrittenPdf(*copier.copyOf({{source, 1}})).everything().contains("secret"));
        QCOMPARE(copier.remarks(), QStringList(m_remarks));

        QVERIFY(WrittenPdf(exported(bookOfPages(source, {1}), {.keepHidden = true}))
                    .everything()
                    .contains("secret"));
        WrittenPdf both(exported(bookOfPages(source, {2, 1})));
        QVERIFY(!both.isPicture(0) && !both.isPicture(1));
        QCOMPARE(m_remarks, QString());
    }

    void onlyHiddenContentCostsAPageItsText_data() {
        QTest::addColumn<QByteArray>("entries");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<bool>("isDrawn");
        const QByteArray inset = "/CropBox [30 30 370 370]";
        const QByteArray header = "BT /F 9 Tf 100 385 Td (header) Tj ET";
        const auto row = [](const char* name, const QByteArray& entries, const QByteArray& content,
                            bool isDrawn) { QTest::newRow(name) << entries << content << isDrawn; };
        row("plain", "", "", false);
        row("blank margins cropped", "/CropBox [80 80 320 320]", "", false);
        row("bleed and crop marks", inset, "0 0 400 400 re f 0 30 m 20 30 l S", false);
        row("a printer's note", inset + " /TrimBox [30 30 370 370]", header, false);
        row("a picture off the edge", "", "q 400 0 0 400 200 0 cm /Scan Do Q", false);
        row("a picture in a frame", "", "q 0 0 50 50 re W n 400 0 0 400 0 0 cm /Scan Do Q", false);
        row("a logo that all pages share", "", "q .4 0 0 .4 0 0 cm /Spread Do Q", false);
        row("a header cropped off", inset, header, true);
        row("text far off the page", "", "BT /F 9 Tf 600 100 Td (aside) Tj ET", true);
        row("half a scan cropped off", "/CropBox [0 0 200 400]", "400 0 0 400 0 0 cm /Scan Do",
            true);
    }
    void onlyHiddenContentCostsAPageItsText() {
        QFETCH(QByteArray, entries);
        QFETCH(QByteArray, content);
        const QString source = file(twoPages(
            "/Contents 5 0 R " + entries, "/Contents 6 0 R",
            {"BT /F 12 Tf 100 200 Td (body) Tj ET " + content, ".4 0 0 .4 0 0 cm /Spread Do"}));
        QTEST(!WrittenPdf(exported(bookOfPages(source, {1}))).everything().contains("(body)"),
              "isDrawn");
    }

    void whatIsOnAHiddenLayerIsGone_data() {
        QTest::addColumn<QByteArray>("pdf");
        QTest::addColumn<bool>("isPassedOn");
        QTest::addColumn<bool>("isDrawn");
        const QByteArray word = " BT /F 12 Tf 100 100 Td (secret) Tj ET ";
        const auto row = [](const char* name, const QByteArray& content, bool isHidden,
                            const QByteArray& rule = {}) {
            QTest::newRow(name) << layeredPage({}, content, rule) << !isHidden << isHidden;
        };
        row("shown", "/OC /On BDC" + word + "EMC", false);
        row("hidden", "/OC /Off BDC" + word + "EMC", true);
        row("only in print", "/OC /InPrint BDC" + word + "EMC", false);
        QTest::newRow("printable, but by no rule")
            << layeredPage({}, "/OC /InPrint BDC" + word + "EMC", {})
                   .replace("/Event /Print", "/Event /Other")
            << false << true;
        row("after an empty layer", "/OC /Off BDC q Q EMC" + word, false);
        row("after a tag within a layer", "/OC /Off BDC /P BMC EMC" + word + "EMC", true);
        row("in a form's form", "/Outer Do", true);
        row("a form on a layer", "/Layered Do", true);
        const QByteArray ruled = "/OC /Rule BDC" + word + "EMC";
        row("any on", ruled, false, "/OCGs [6 0 R 7 0 R]");
        row("all on", ruled, true, "/OCGs [6 0 R 7 0 R] /P /AllOn");
        row("any off", ruled, false, "/OCGs [6 0 R 7 0 R] /P /AnyOff");
        row("all off", ruled, true, "/OCGs 6 0 R /P /AllOff");
        row("a true expression", ruled, false, "/VE [/And 6 0 R [/Not 7 0 R]]");
        row("a false expression", ruled, true, "/VE [/Or 7 0 R [/Not 6 0 R]]");
        QTest::newRow("an annotation")
            << layeredPage(
                   "/Annots [<< /Subtype /Text /Rect [9 9 30 30] /Contents (secret) /OC 7 0 R >>]",
                   {}, {})
            << false << false;
    }
    void whatIsOnAHiddenLayerIsGone() {
        QFETCH(QByteArray, pdf);
        const Book book = bookOfPages(file(pdf), {1});
        WrittenPdf written(exported(book));
        QTEST(written.everything().contains("secret"), "isPassedOn");
        QTEST(written.isPicture(0), "isDrawn");
        QTEST(m_remarks.contains("drawn as pictures"), "isDrawn");
        QVERIFY(WrittenPdf(exported(book, {.keepHidden = true})).everything().contains("secret"));
    }

    void aHiddenLayerIsNotDrawnEither() {
        exported(bookOfPages(file(layeredPage({}, "/OC /Off BDC 0 0 400 100 re f EMC", {})), {1}));
        const QImage page =
            *decodePicture({m_scratch.path("out.pdf"), 1}, {400, 400}, Fit::Contain);
        QVERIFY(qGray(page.pixel(200, 350)) > 250); // the layer is black there
    }

    void aDrawnPageLooksAsItDid() {
        const QString source = file(croppedHalves());
        exported(bookOfPages(source, {2}));
        const auto inkOf = [](const Picture& page) {
            const QImage image = *decodePicture(page, {400, 400}, Fit::Contain);
            QRect ink;
            for (int at = 0; at < 400 * 400; ++at) {
                if (qGray(image.pixel(at % 400, at / 400)) < 200)
                    ink |= QRect(at % 400, at / 400, 1, 1);
            }
            return ink;
        };
        const QRect ink = inkOf({m_scratch.path("out.pdf"), 1});
        QVERIFY(ink.width() > 25);
        QVERIFY((ink.center() - inkOf({source, 2}).center()).manhattanLength() <= 2);
    }

    void notesOutsideThePageAndItsThumbnailAreGone() {
        const QString source = file(twoPages(
            "/Contents 5 0 R /CropBox [0 0 200 400] /Thumb 10 0 R /Annots [<< /Subtype /Text /Rect "
            "[10 10 30 30] /Contents (note) >> << /Subtype /Text /Rect [300 10 320 30] /Contents "
            "(secret) >>]",
            "", {"BT /F 12 Tf 10 200 Td (body) Tj ET"}));
        const QByteArray all = WrittenPdf(exported(bookOfPages(source, {1, 2}))).everything();
        QVERIFY(all.contains("(body)") && all.contains("(note)"));
        QVERIFY(!all.contains("secret"));
    }

    void aPhotosLocationStaysBehind() {
        const QByteArray jpeg = locatedJpeg();
        const QByteArray data = jpeg.mid(jpeg.indexOf("\xff\xdb"));
        const Book photo = bookOfPages(file(jpeg, ".jpg"), {0});
        const QByteArray located = exported(photo, {.keepLocation = true});
        QVERIFY(located.contains(jpeg));
        const Book comic = bookOfPages(file(samples::zipOf({{"1.jpg", jpeg}}), ".cbz"), {1});
        for (const Book& book : {photo, comic, bookOfPages(file(located), {1})}) {
            const QByteArray pdf = exported(book);
            QVERIFY(pdf.contains(data) && !pdf.contains("secret"));
        }
        Progress progress;
        for (const bool keeps : {false, true}) {
            QVERIFY(exportBooks({{m_scratch.path("out.cbz"), photo}}, BookFormat::Cbz,
                                {.keepLocation = keeps}, progress));
            QVERIFY(m_scratch.read("out.cbz").contains(data));
            QCOMPARE(m_scratch.read("out.cbz").contains("secret"), keeps);
        }
    }

    void pagesOfALockedPdfAreLockedAlike_data() {
        QTest::addColumn<int>("bits");
        QTest::addColumn<QByteArray>("stored");
        QTest::newRow("256 bits") << 256 << QByteArray("grüß");
        QTest::newRow("128 bits") << 128 << QByteArray("gr\xfc\xdf");
    }
    void pagesOfALockedPdfAreLockedAlike() {
        QFETCH(int, bits);
        QFETCH(QByteArray, stored);
        const QString locked = file(lockedCopyOf(samplePdf(), stored, bits));
        const Book book = bookOfPages(locked, {1});
        QVERIFY(failureOf(PageCopier({}).copyOf({{locked, 1}})).endsWith(".pdf: Needs a password"));
        QVERIFY(unlockDocument(locked, "grüß"));
        for (const QByteArray& pdf :
             {exported(book), *PageCopier({}).copyOf({{locked, 1}}), excerptOf(locked, {1, 3})}) {
            QVERIFY(!opensWith(pdf, ""));
            QVERIFY(opensWith(pdf, stored));
        }
        QVERIFY(opensWith(exported(book, {.keepPassword = false}), ""));
        QVERIFY(opensWith(*PageCopier({.keepPassword = false}).copyOf({{locked, 1}}), ""));
    }

    void ofSeveralPasswordsTheFirstIsTakenAndNamed() {
        Book book = bookOfPages(file(samplePdf()), {1});
        for (const char* password : {"first", "second"}) {
            const QString path = m_scratch.write(QString("%1.pdf").arg(password),
                                                 lockedCopyOf(samplePdf(), password, 128));
            QVERIFY(unlockDocument(path, password));
            book.pages.push_back(bookOfPages(path, {1}).pages[0]);
        }
        QVERIFY(opensWith(exported(book), "first"));
        QVERIFY(!opensWith(exported(book), ""));
        QVERIFY(m_remarks.contains("has that of first.pdf"));
    }

    void aSourceThatIsSavedOverIsNamed() {
        QByteArrayList streams;
        for (const char filler : {'a', 'b'})
            streams.append('%' + QByteArray(1 << 20, filler).toHex());
        const QString pdf =
            file(lockedCopyOf(twoPages("/Contents 5 0 R", "/Contents 6 0 R", streams), ""));
        const QString photo = file(locatedJpeg() + QByteArray(1 << 20, '\0'), ".jpg");
        for (const Book& book : {bookOfPages(pdf, {1, 2}), bookOfPages(photo, {0})}) {
            const QString& source = book.pages[0].picture.file;
            SabotagingBuffer output(source);
            Progress progress;
            QCOMPARE(failureOf(writePdfBook(book, {}, output, progress)),
                     changedMeanwhile(source).message);
        }
        const QString sample = file(samplePdf());
        PageCopier copier({});
        QVERIFY(copier.copyOf({{sample, 1}}));
        QVERIFY(QFile::resize(sample, 10));
        QCOMPARE(failureOf(copier.copyOf({{sample, 2}})), changedMeanwhile(sample).message);
    }
};

SWAPGRID_TEST(disclosure_test, DisclosureTest)
#include "disclosure_test.moc"
