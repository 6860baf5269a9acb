#include "app/export/book/written_pdf.h"
#include "app/export/sample_pdf.h"
#include "export/book/book_files.h"
#include "export/book/pdf/page_geometry.h"
#include "has_exiv2.h"
#include "has_libjpeg.h"
#include "has_poppler.h"
#include "pictures/decode.h"
#include "pictures/in_parallel.h"
#include "test_program.h"

#include <QColorSpace>
#include <QRandomGenerator>
#include <QTest>

#include <qpdf/QPDFAcroFormDocumentHelper.hh>
#include <qpdf/QPDFOutlineDocumentHelper.hh>

using namespace swapgrid;

namespace {

constexpr bool passesJpegs = SWAPGRID_HAS_EXIV2 && SWAPGRID_HAS_LIBJPEG;

/// A red corner at the top left, and a green one at the top right, on blue.
QImage cornered() {
    QImage image(64, 32, QImage::Format_RGB32);
    image.fill(Qt::blue);
    for (int i = 0; i < 16 * 16; ++i) {
        image.setPixelColor(i % 16, i / 16, Qt::red);
        image.setPixelColor(48 + i % 16, i / 16, Qt::green);
    }
    return image;
}

/// The strongest channel near each corner, row by row.
QByteArray cornersOf(const QImage& image) {
    QByteArray corners;
    for (const int y : {2, image.height() - 3}) {
        for (const int x : {2, image.width() - 3}) {
            const QColor color = image.pixelColor(x, y);
            const std::array channels{color.red(), color.green(), color.blue()};
            corners += "rgb"[std::ranges::max_element(channels) - channels.begin()];
        }
    }
    return corners + (image.width() > image.height() ? " wide" : " tall");
}

} // namespace

class PdfBookTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QString m_sample = m_scratch.write("sample.pdf", samplePdf());
    std::unique_ptr<WrittenPdf> m_written;
    QPDF* m_pdf = nullptr;
    QString m_out;
    QStringList m_remarks;

    void write(const Book& book, const BookPaper& paper = {}) {
        Progress progress;
        m_out = m_scratch.path(QString("out%1.pdf").arg(m_scratch.files().size()));
        const Result<ExportReport> report =
            exportBooks({{m_out, book}}, BookFormat::Pdf, {paper}, progress);
        if (!report)
            qFatal("%s", qPrintable(report.error().message));
        m_remarks = report->remarks;
        m_written = std::make_unique<WrittenPdf>(m_scratch.read(m_out));
        m_pdf = &m_written->pdf;
    }

    [[nodiscard]] Book pagesOfSample(std::initializer_list<int> pages) const {
        return bookOfPages(m_sample, pages);
    }

    PdfObject page(int index) { return m_written->page(index); }
    PdfObject image(int index) { return m_written->placed(index); }
    std::vector<PdfObject> annotations(int index) { return itemsOf(page(index).getKey("/Annots")); }
    int numberOf(PdfObject destination) {
        PdfObject target = destination.getArrayItem(0);
        return m_pdf->findPage(target) + 1;
    }

    QByteArray everything() { return m_written->everything(); }

    QString bookmarksUnder(const PdfObject& parent) {
        QStringList items;
        for (PdfObject item = entryOf(parent, "/First"); !item.isNull();
             item = item.getKey("/Next")) {
            const QString children = bookmarksUnder(item);
            items.append(QString::fromStdString(item.getKey("/Title").getUTF8Value()) + u':' +
                         QString::number(numberOf(item.getKey("/Dest"))) +
                         (children.isEmpty() ? "" : u'(' + children + u')'));
        }
        return items.join(u' ');
    }
    QString bookmarks() { return bookmarksUnder(m_pdf->getRoot().getKey("/Outlines")); }

    QString fields() {
        QStringList all;
        for (auto& field : QPDFAcroFormDocumentHelper(*m_pdf).getFormFields())
            all.append(QString::fromStdString(field.getFullyQualifiedName() + '=' +
                                              field.getValueAsString()));
        all.sort();
        return all.join(u' ');
    }

private Q_SLOTS:
    void cleanup() {
        if (m_pdf)
            QVERIFY(m_pdf->getWarnings().empty());
    }

    void nothingOfADroppedPageRemains() {
        write(pagesOfSample({1, 2, 3}));
        QVERIFY(everything().count("secret") >= 6);
        for (const BookPaper& paper : {BookPaper(), BookPaper{{400, 400}}}) {
            write(pagesOfSample({3, 1}), paper);
            QVERIFY(everything().contains("(three)"));
            QVERIFY(!everything().contains("secret"));
            QCOMPARE(everything().count("% shared"), 1);
            QCOMPARE(everything().count("/Helvetica"), 1);
        }
    }

    void linksAndBookmarksFollowTheirPages() {
        write(pagesOfSample({3, 1}));
        QCOMPARE(std::ssize(annotations(1)), 2); // the link to page 2 has gone
        QCOMPARE(numberOf(annotations(1)[0].getKey("/A").getKey("/D")), 1);
        QCOMPARE(bookmarks(), "Three:1 One:2");
        write(pagesOfSample({2, 3, 1}));
        QCOMPARE(numberOf(annotations(2)[0].getKey("/Dest")), 1);
        QCOMPARE(bookmarks(), "Two secret:1(Three:2) One:3");
    }

    void twoSourcesKeepTheirNamesApartUnderTheirSections() {
        Book book = pagesOfSample({1, 3});
        const QString other = m_scratch.write("other.pdf", samplePdf());
        book.pages.insert(book.pages.end(),
                          {bookOfPages(other, {3}).pages[0], bookOfPages(other, {1}).pages[0]});
        book.chapters = {{"Früh", 0}, {"晚", 2}};
        write(book);
        QCOMPARE(bookmarks(), "Früh:1(One:1 Three:2) 晚:3(Three:3 One:4)");
        QCOMPARE(numberOf(annotations(3)[0].getKey("/A").getKey("/D")), 3);
        QPDFOutlineDocumentHelper names(*m_pdf);
        QCOMPARE(numberOf(names.resolveNamedDest(PdfObject::newString("end"))), 2);
        QCOMPARE(numberOf(names.resolveNamedDest(PdfObject::newString("end-2"))), 3);
        QCOMPARE(fields(), "group-2.city= group.city= name-2=Ada name=Ada sign-2= sign=");
        QCOMPARE(annotations(3)[1].getKey("/Parent").getKey("/DA").getStringValue(), "/F-2 9 Tf");
        QVERIFY(m_pdf->getRoot().getKey("/AcroForm").getKey("/DR").getKey("/Font").hasKey("/F-2"));
    }

    void aPageUsedTwiceHasItsOwnRotationAndFields() {
        Book book = pagesOfSample({3, 3, 1});
        book.pages[1].rotate = 270;
        write(book);
        QCOMPARE(rotationOf(page(0)), 90);
        QCOMPARE(rotationOf(page(1)), 0);
        QVERIFY(page(0).getKey("/Contents").isSameObjectAs(page(1).getKey("/Contents")));
        QCOMPARE(fields(), "group-2.city= group.city= name=Ada sign-2= sign=");
        QVERIFY(annotations(2)[1].getKey("/P").isSameObjectAs(page(2)));
    }

    void hiddenLayersStayHiddenAndLossesAreSaid() {
        write(pagesOfSample({1, 3}));
        const PdfObject layer = page(0).getKey("/Resources").getKey("/Properties").getKey("/L");
        QVERIFY(itemsOf(m_pdf->getRoot().getKey("/OCProperties").getKey("/D").getKey("/OFF"))
                    .at(0)
                    .isSameObjectAs(layer));
        QVERIFY(!everything().contains("ByteRange"));
        QCOMPARE(m_remarks.size(), 2);
        QVERIFY(m_remarks[0].contains("signature") && m_remarks[1].contains("tags"));
    }

    void pagesFittedToPaperTakeTheirLinksAlong() {
        Book book = pagesOfSample({1, 3});
        book.pages.insert(book.pages.end(), {{{m_scratch.picture("p.png", cornered())}, 90}, {}});
        write(book, {{420, 620}, 10});
        for (int index = 0; index < 4; ++index)
            QCOMPARE(shownSizeOf(page(index)), QSizeF(420, 620));
        QCOMPARE(annotations(0)[0].getKey("/Rect").unparse(), "[ 10 210 210 310 ]");
        QVERIFY(
            annotations(0)[0].getKey("/A").getKey("/D").unparse().ends_with("/XYZ 310 210 null ]"));
    }

    void aJpegKeepsItsBytesAndIsStoredOnce() {
        if (!passesJpegs)
            QSKIP("Built without Exiv2 or libjpeg");
        QImage photo = cornered();
        photo.setDotsPerMeterX(5669); // 144 dpi
        photo.setDotsPerMeterY(5669);
        photo.setColorSpace(QColorSpace::DisplayP3);
        const QString path = m_scratch.path("photo.jpg");
        QVERIFY(photo.save(path));
        write({.pages = {{}, {{path}, 90}, {{path}}}});
        QCOMPARE(bytesOfBuffer(image(1).getRawStreamData()), m_scratch.read("photo.jpg"));
        QVERIFY(image(1).isSameObjectAs(image(2)));
        QVERIFY(image(1).getDict().getKey("/ColorSpace").isArray());
        QCOMPARE(rotationOf(page(1)), 90);
        QCOMPARE(shownSizeOf(page(2)).toSize(), QSize(32, 16));
        QCOMPARE(shownSizeOf(page(0)).toSize(), QSize(16, 32));
    }

    void everyOrientationComesOutAsItsTileShowsIt() {
        if (!passesJpegs || !SWAPGRID_HAS_POPPLER)
            QSKIP("Built without Exiv2, libjpeg or Poppler");
        QVERIFY(cornered().save(m_scratch.path("plain.jpg")));
        Book book;
        for (char orientation = 1; orientation <= 8; ++orientation) {
            const QByteArray exif = QByteArray::fromHex("ffe10022457869660000"
                                                        "4d4d002a00000008"
                                                        "0001"
                                                        "011200030000000100") +
                                    orientation + QByteArray(6, '\0');
            const QString path = m_scratch.write(QString("o%1.jpg").arg(int{orientation}),
                                                 m_scratch.read("plain.jpg").insert(2, exif));
            book.pages.insert(book.pages.end(), {{{path}}, {{path}, 90}});
        }
        write(book);
        QSet<QByteArray> seen;
        for (int index = 0; index < std::ssize(book.pages); ++index) {
            const QImage tile = decodePicture(book.pages[index].picture, {}, Fit::Contain)
                                    ->transformed(QTransform().rotate(book.pages[index].rotate));
            const QImage shown = *decodePicture(Picture{m_out, index + 1}, {64, 64}, Fit::Contain);
            QCOMPARE(cornersOf(shown), cornersOf(tile));
            seen.insert(cornersOf(shown));
        }
        QCOMPARE(seen.size(), 8);
    }

    void otherPicturesKeepEveryPixel() {
        QImage deep(3, 2, QImage::Format_RGBA64);
        deep.fill(QColor::fromRgba64(0x1234, 0x5678, 0x9abc, 0x0102));
        QImage scan(9, 2, QImage::Format_RGB32);
        scan.fill(Qt::white);
        scan.setPixelColor(1, 1, Qt::black);
        QImage noise(50, 50, QImage::Format_RGB888);
        QByteArray pixels;
        QRandomGenerator random(14);
        for (int i = 0; i < 50 * 150; ++i) {
            pixels += static_cast<char>(random.bounded(256));
            noise.scanLine(i / 150)[i % 150] = pixels.back();
        }
        write({.pages = {{{m_scratch.picture("deep.png", deep)}},
                         {{m_scratch.picture("scan.png", scan)}},
                         {{m_scratch.picture("noise.png", noise)}}}});
        QCOMPARE(bytesOfBuffer(image(0).getStreamData()).toHex(),
                 QByteArray("123456789abc").repeated(6));
        QCOMPARE(bytesOfBuffer(image(0).getDict().getKey("/SMask").getStreamData()).toHex(),
                 QByteArray("0102").repeated(6));
        QCOMPARE(bytesOfBuffer(image(1).getStreamData()).toHex(), "ff80bf80");
        QCOMPARE(bytesOfBuffer(image(2).getStreamData()), pixels);
    }

    void aFilesKindIsThatOfItsContent() {
        QVERIFY(cornered().save(m_scratch.path("scan.pdf"), "jpg"));
        const QString document = m_scratch.write("document.jpg", samplePdf());
        Board board = boardOfPictures({m_scratch.path("scan.pdf")});
        board.tiles.push_back(makeTile({.image = document, .page = 3}));
        Progress progress;
        const Result<FileSurvey> survey = surveyFiles(board, IfMissing::Fail, progress);
        if (!SWAPGRID_HAS_POPPLER)
            QSKIP("Built without Poppler");
        write(*bookOf(board, *survey));
        QVERIFY(m_written->isPicture(0));
        QVERIFY(everything().contains("(three)"));
    }

    void aFieldsTextIsScaledWithItsPage() {
        write(pagesOfSample({1}), {{400, 200}});
        QCOMPARE(annotations(0)[0].getKey("/DA").getStringValue(), "/F 18.00 Tf");
        QCOMPARE(annotations(0)[0].getKey("/Parent").getKey("/DA").getStringValue(), "/F 18.00 Tf");
    }

    void theOnlySourcePassesOnItsLabelsAndProperties() {
        WrittenPdf source(samplePdf());
        source.pdf.getRoot().mergeResources(
            PdfObject::parse("<< /Lang (he) /ViewerPreferences << /Direction /R2L >> "
                             "/OutputIntents [<< /S /GTS_PDFX >>] "
                             "/PageLabels << /Nums [0 << /S /r >> 1 << /S /D /St 7 >>] >> >>"));
        source.pdf.getTrailer().replaceKey("/Info", PdfObject::parse("<< /Author (Ada) >>"));
        QPDFWriter writer(source.pdf);
        writer.setOutputMemory();
        writer.write();
        Book book = bookOfPages(
            m_scratch.write("labelled.pdf", bytesOfBuffer(writer.getBufferSharedPointer())),
            {2, 3, 1});
        write(book);
        QCOMPARE(m_pdf->getRoot().getKey("/PageLabels").unparse(),
                 "<< /Nums [ 0 << /S /D /St 7 >> 2 << /S /r /St 1 >> ] >>");
        QVERIFY(everything().contains("/Author (Ada)") && everything().contains("/Lang (he)"));
        QVERIFY(everything().contains("/R2L") && everything().contains("/GTS_PDFX"));

        book.pages.push_back(pagesOfSample({1}).pages[0]);
        write(book);
        QVERIFY(!everything().contains("/Author"));
        QCOMPARE(m_remarks.filter("page labels, author, right-to-left direction, language").size(),
                 1);
    }

    void anAbsurdResolutionCountsAsNone() {
        QImage image = cornered();
        image.setDotsPerMeterX(11'811'024);
        image.setDotsPerMeterY(11'811'024);
        write({.pages = {{{m_scratch.picture("absurd.png", image)}}}});
        QCOMPARE(shownSizeOf(page(0)), QSizeF(48, 24));
    }

    void pagesAreCopiedOnSeveralThreadsAtOnce() {
        PageCopier copier({});
        Progress progress;
        const QByteArrayList words{"(one)", "(two secret)", "(three)"};
        const auto copy = [&](qsizetype at) {
            return copier.copyOf({{m_sample, static_cast<int>(at % 3 + 1)}});
        };
        const auto check = [&](qsizetype at, const Result<QByteArray>& pdf) -> Status {
            const QByteArray all = WrittenPdf(*pdf).everything();
            if (all.contains(words[at % 3]) && all.contains("secret") == (at % 3 == 1))
                return {};
            return Error{QString::number(at)};
        };
        QCOMPARE(failureOf(makeInParallel(30, progress, copy, check)), QString());
        QCOMPARE(copier.remarks().size(), 2); // the signature and the tags
    }

    void picturesThatAreCutOffAreFoundBeforehand() {
        if (!passesJpegs)
            QSKIP("Built without Exiv2 or libjpeg");
        Board board;
        for (const QString name : {"cut.jpg", "cut.png"}) {
            QVERIFY(cornered().scaled(900, 900).save(m_scratch.path(name)));
            const QByteArray bytes = m_scratch.read(name);
            board.tiles.push_back(
                makeTile({.image = m_scratch.write(name, bytes.left(bytes.size() / 2))}));
        }
        Progress progress;
        const Result<FileSurvey> survey = surveyFiles(board, IfMissing::Fail, progress);
        for (const TilePtr& tile : board.tiles)
            QVERIFY(!survey->problemOf(tile->picture()).isEmpty());
    }

    void aFailureOrACancelLeavesTheOldFile() {
        const QString path = m_scratch.write("old.pdf", "mine");
        Book damaged = pagesOfSample({1});
        damaged.pages.push_back({{m_scratch.write("bad.png", "?")}});
        const QStringList before = m_scratch.files();
        Progress progress;
        QVERIFY(failureOf(exportBooks({{path, damaged}}, BookFormat::Pdf, {}, progress))
                    .contains("bad.png"));
        QVERIFY(failureOf(exportBooks({{path, pagesOfSample({4})}}, BookFormat::Pdf, {}, progress))
                    .contains("page 4"));
        progress.cancel();
        QCOMPARE(
            failureOf(exportBooks({{path, pagesOfSample({1})}}, BookFormat::Pdf, {}, progress)),
            Progress::cancelled().message);
        QCOMPARE(m_scratch.read("old.pdf"), "mine");
        QCOMPARE(m_scratch.files(), before);
    }
};

SWAPGRID_TEST(pdf_book_test, PdfBookTest)
#include "pdf_book_test.moc"
