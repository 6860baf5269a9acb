#include "export/book/pdf_book.h"

#include "has_qpdf.h"

#if SWAPGRID_HAS_QPDF
#include "base/files.h"
#include "export/book/pdf/bookmarks.h"
#include "export/book/pdf/catalog.h"
#include "export/book/pdf/page_geometry.h"
#include "export/book/pdf/picture_pages.h"
#include "export/book/pdf/source_document.h"

#include <QBuffer>
#include <QFileInfo>

#include <qpdf/QPDFWriter.hh>

namespace swapgrid {
namespace {

class DevicePipeline : public Pipeline {
public:
    explicit DevicePipeline(QIODevice& device) : Pipeline("output", nullptr), m_device(device) {}

    /// Does not throw, because qpdf also writes from destructors.
    void write(const unsigned char* data, size_t size) override {
        const auto length = static_cast<qint64>(size);
        m_hasFailed =
            m_hasFailed || m_device.write(reinterpret_cast<const char*>(data), length) != length;
    }
    void finish() override {}
    [[nodiscard]] bool hasFailed() const { return m_hasFailed; }

private:
    QIODevice& m_device;
    bool m_hasFailed = false;
};

/// Builds a book's objects in memory, then writes them. Streams are read only as they are written.
class PdfAssembler {
public:
    PdfAssembler(const Book& book, const BookPaper& paper, const QString& output)
        : m_book(book), m_paper(paper), m_pictures(m_pdf, output) {
        m_pdf.emptyPDF();
    }

    void assemble(Progress& progress) {
        sortPagesBySource(progress);
        m_pictures.fillPages(m_paper, progress);
        for (const auto& source : m_sources)
            source->fillPages(m_paper, progress);
        fillBlankPages();
        setPageTree(m_pdf, m_pages);
        setDocumentInfo(m_pdf, m_book.title);
        std::vector<Bookmarks> bookmarks;
        for (const auto& source : m_sources) {
            bookmarks.push_back(readBookmarks(*source));
            mergeCatalog(*source, m_pdf);
        }
        writeBookmarks(m_pdf, std::move(bookmarks), m_book.chapters, m_pages);
    }

    void write(QIODevice& device, Progress& progress) {
        DevicePipeline output(device);
        QPDFWriter writer(m_pdf);
        writer.setOutputPipeline(&output);
        writer.setDecodeLevel(qpdf_dl_none);
        writer.setObjectStreamMode(qpdf_o_generate);
        for (const auto& source : m_sources)
            writer.setMinimumPDFVersion(source->pdf().getVersionAsPDFVersion());
        progress.start(100);
        writer.registerProgressReporter(
            std::make_shared<QPDFWriter::FunctionProgressReporter>([&](int percent) {
                progress.advance(percent - progress.done());
                stopIfCancelled(progress);
                if (output.hasFailed())
                    throw PdfFailure({device.errorString()});
            }));
        writer.write();
    }

    [[nodiscard]] ExportReport report() const {
        ExportReport report = m_book.leftOut;
        for (const auto& source : m_sources)
            report.remarks += lossesOf(*source);
        return report;
    }

private:
    /// Every page gets its object first, so that a link can point at a later one.
    void sortPagesBySource(Progress& progress) {
        progress.start(std::ssize(m_book.pages));
        for (const BookPage& page : m_book.pages) {
            stopIfCancelled(progress);
            const int index = static_cast<int>(m_pages.size());
            m_pages.push_back(m_pdf.makeIndirectObject(PdfObject::newDictionary()));
            if (page.picture.file.endsWith(u".pdf", Qt::CaseInsensitive))
                sourceFor(page.picture.file).take(page, m_pages.back(), index);
            else if (!page.isBlank())
                m_pictures.take(page, m_pages.back());
            progress.advance();
        }
    }

    SourceDocument& sourceFor(const QString& file) {
        SourceDocument*& byPath = m_sourceOfPath[file];
        if (byPath)
            return *byPath;
        SourceDocument*& byFile = m_sourceOfFile[QFileInfo(file).canonicalFilePath()];
        if (!byFile) {
            m_sources.push_back(std::make_unique<SourceDocument>(file, m_pdf, m_fontNames));
            byFile = m_sources.back().get();
        }
        byPath = byFile;
        return *byPath;
    }

    void fillBlankPages() {
        const std::vector<int> models = sizeModelsOf(m_book);
        for (size_t page = 0; page < m_pages.size(); ++page) {
            if (m_book.pages[page].isBlank())
                fillEmptyPage(m_pages[page], shownSizeOf(m_pages[models[page]]), 0);
        }
    }

    const Book& m_book;
    BookPaper m_paper;
    QPDF m_pdf;
    PicturePages m_pictures;
    std::vector<PdfObject> m_pages;
    std::set<std::string> m_fontNames; // of the form's default fonts
    std::vector<std::unique_ptr<SourceDocument>> m_sources;
    QHash<QString, SourceDocument*> m_sourceOfPath;
    QHash<QString, SourceDocument*> m_sourceOfFile; // by canonical path
};

Result<ExportReport> writePdfBook(const Book& book, const BookPaper& paper, const QString& output,
                                  QIODevice& device, Progress& progress) {
    try {
        PdfAssembler assembler(book, paper, output);
        assembler.assemble(progress);
        assembler.write(device, progress);
        return assembler.report();
    } catch (const PdfFailure& failure) {
        return failure.error;
    } catch (const std::exception& failure) {
        return Error{QString::fromUtf8(failure.what())};
    }
}

} // namespace

Status checkPdfWriter() {
    return {};
}

Result<ExportReport> exportPdfBook(const Book& book, const BookPaper& paper, const QString& path,
                                   Progress& progress) {
    if (const Status fits = paper.check(); !fits)
        return fits.error();
    Result<ExportReport> report;
    const Status written = replaceFile(path, [&](QIODevice& device) {
        report = writePdfBook(book, paper, path, device, progress);
        return report ? Status() : report.error();
    });
    return written ? report : written.error();
}

Result<QByteArray> singlePagePdf(const BookPage& page) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    Progress progress;
    const Result<ExportReport> done = writePdfBook({.pages = {page}}, {}, {}, buffer, progress);
    return done ? Result<QByteArray>(buffer.data()) : done.error();
}

} // namespace swapgrid

#else

namespace swapgrid {

Status checkPdfWriter() {
    return Error{QObject::tr("This build cannot write a PDF page by page, because it lacks qpdf.")};
}

Result<ExportReport> exportPdfBook(const Book& /*book*/, const BookPaper& /*paper*/,
                                   const QString& /*path*/, Progress& /*progress*/) {
    return checkPdfWriter().error();
}

Result<QByteArray> singlePagePdf(const BookPage& /*page*/) {
    return checkPdfWriter().error();
}

} // namespace swapgrid

#endif
