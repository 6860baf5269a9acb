#include "export/book/pdf_book.h"

#include "base/files.h"
#include "has_qpdf.h"

#if SWAPGRID_HAS_QPDF
#include "export/book/pdf/bookmarks.h"
#include "export/book/pdf/catalog.h"
#include "export/book/pdf/copied_images.h"
#include "export/book/pdf/picture_pages.h"
#include "export/book/pdf/source_document.h"
#include "pictures/file_stamp.h"

#include <QBuffer>
#include <QFileInfo>

#include <qpdf/QPDFExc.hh>
#include <qpdf/QPDFWriter.hh>

#include <algorithm>
#include <list>
#include <mutex>

namespace swapgrid {

/// The remarks for the user about one written PDF, or about several.
struct PdfRemarks {
    QStringList sentences;
    std::set<std::pair<QString, int>> drawnPages;

    void add(const PdfRemarks& other) {
        for (const QString& sentence : other.sentences) {
            if (!sentences.contains(sentence))
                sentences.append(sentence);
        }
        drawnPages.insert(other.drawnPages.begin(), other.drawnPages.end());
    }

    [[nodiscard]] QStringList all() const {
        QStringList names;
        for (const auto& [file, page] : drawnPages)
            names.append(
                QObject::tr("%1, page %2").arg(QFileInfo(file).fileName(), QString::number(page)));
        if (names.isEmpty())
            return sentences;
        return sentences +
               QStringList(
                   QObject::tr("These pages are drawn as pictures, without selectable text, "
                               "because a copy would hold content that they hide: %1")
                       .arg(shortList(names)));
    }
};

namespace {

/// Gathers qpdf's many small writes into large ones.
class DevicePipeline : public Pipeline {
public:
    explicit DevicePipeline(QIODevice& device) : Pipeline("output", nullptr), m_device(device) {}

    /// Does not throw, because qpdf also writes from destructors.
    void write(const unsigned char* data, size_t size) override {
        constexpr size_t batch = 64 << 10;
        const std::string_view bytes(reinterpret_cast<const char*>(data), size);
        if (m_waiting.size() + size > batch)
            flush();
        if (size > batch)
            send({data, static_cast<qsizetype>(size)});
        else
            m_waiting += bytes;
    }
    void finish() override {}
    void flush() {
        send({m_waiting.data(), std::ssize(m_waiting)});
        m_waiting.clear();
    }
    void stopIfFailed() const {
        if (m_hasFailed)
            throw PdfFailure({m_device.errorString()});
    }

private:
    void send(QByteArrayView bytes) {
        m_hasFailed = m_hasFailed || m_device.write(bytes.data(), bytes.size()) != bytes.size();
    }

    QIODevice& m_device;
    std::string m_waiting;
    bool m_hasFailed = false;
};

/// Runs `work`, and turns what the PDF code throws into an error.
template <typename Work>
Status caught(const Work& work) {
    try {
        work();
        return {};
    } catch (const PdfFailure& failure) {
        return failure.error;
    } catch (const QPDFExc& failure) {
        return fileError(QString::fromStdString(failure.getFilename()),
                         QString::fromStdString(failure.getMessageDetail()));
    } catch (const std::exception& failure) {
        return Error{QString::fromUtf8(failure.what())};
    }
}

/// Builds a book's objects in memory, then writes them. Streams are read only as they are written.
class PdfAssembler {
public:
    /// Gives the same object for every name of one file. It must outlive the assembler.
    using Open = std::function<SourcePdf&(const QString& file)>;

    PdfAssembler(const Book& book, const BookOptions& options, const QString& spoolPath, Open open)
        : m_book(book), m_options(options), m_open(std::move(open)), m_spool(spoolPath) {
        m_pdf.emptyPDF();
    }

    PdfRemarks writeTo(QIODevice& device, Progress& progress) {
        fillPages(progress);
        describeDocument(progress);
        DevicePipeline output(device);
        QPDFWriter writer(m_pdf);
        writer.setOutputPipeline(&output);
        writer.setDecodeLevel(qpdf_dl_none);
        // For a single page, making object streams takes longer than writing its few objects
        // plainly.
        writer.setObjectStreamMode(m_pages.size() > 1 ? qpdf_o_generate : qpdf_o_disable);
        for (const auto& source : m_sources)
            writer.setMinimumPDFVersion(source->pdf().getVersionAsPDFVersion());
        if (m_options.keepPassword)
            lockAsSources(writer);
        progress.start(100);
        writer.registerProgressReporter(
            std::make_shared<QPDFWriter::FunctionProgressReporter>([&](int percent) {
                progress.advance(percent - progress.done());
                stopIfCancelled(progress);
                output.stopIfFailed();
            }));
        writer.write();
        output.flush();
        output.stopIfFailed();
        return m_remarks;
    }

private:
    void fillPages(Progress& progress) {
        PicturePages pictures(m_pdf, m_options, m_spool);
        progress.start(std::ssize(m_book.pages));
        // Every page gets its object first, so that a link can point at a later one.
        for (const BookPage& page : m_book.pages) {
            stopIfCancelled(progress);
            const int index = static_cast<int>(m_pages.size());
            m_pages.push_back(m_pdf.makeIndirectObject(PdfObject::newDictionary()));
            if (page.format == "pdf")
                sourceFor(page.picture.file).take(page, m_pages.back(), index);
            else if (!page.isBlank())
                pictures.take(page, m_pages.back());
            progress.advance();
        }
        for (const auto& source : m_sources) {
            for (const int index : source->choosePagesToDraw(progress)) {
                const BookPage& page = m_book.pages[index];
                pictures.take(page, m_pages[index]);
                m_remarks.drawnPages.emplace(page.picture.file, std::max(1, page.picture.page));
            }
            source->fillPages(progress);
        }
        pictures.fillPages(progress);
        const std::vector<int> models = sizeModelsOf(m_book);
        for (size_t page = 0; page < m_pages.size(); ++page) {
            if (m_book.pages[page].isBlank())
                fillEmptyPage(m_pages[page], shownSizeOf(m_pages[models[page]]), 0);
        }
        setPageTree(m_pdf, m_pages);
    }

    SourceDocument& sourceFor(const QString& file) {
        SourcePdf& original = m_open(file);
        SourceDocument*& source = m_sourceOf[&original];
        if (!source) {
            m_sources.push_back(
                std::make_unique<SourceDocument>(original, m_pdf, m_options, m_fontNames));
            source = m_sources.back().get();
        }
        return *source;
    }

    void describeDocument(Progress& progress) {
        const QString mainFile = mainSourceOf(m_book, "pdf");
        SourceDocument* main = mainFile.isEmpty() ? nullptr : &sourceFor(mainFile);
        setProperties(m_pdf, m_book, main);
        std::vector<Bookmarks> bookmarks;
        int notShrunk = 0;
        for (const auto& source : m_sources) {
            bookmarks.push_back(readBookmarks(*source));
            mergeCatalog(*source, m_pdf);
            notShrunk += treatCopiedImages(*source, m_options, m_spool, progress);
            m_remarks.sentences += lossesOf(*source, source.get() == main);
        }
        writeBookmarks(m_pdf, std::move(bookmarks), m_book.chapters, m_pages);
        if (notShrunk > 0) {
            m_remarks.sentences.append(
                QObject::tr("%Ln picture(s) inside the copied pages could not be made smaller.",
                            nullptr, notShrunk));
        }
    }

    void lockAsSources(QPDFWriter& writer) {
        const SourcePdf* first = nullptr;
        for (const auto& source : m_sources) {
            const SourcePdf& original = source->original();
            if (original.password().isEmpty())
                continue;
            if (!first) {
                first = &original;
                writer.copyEncryptionParameters(source->pdf());
            } else if (original.password() != first->password()) {
                m_remarks.sentences.append(
                    QObject::tr("The sources have different passwords. The new PDF has that of %1.")
                        .arg(QFileInfo(first->file()).fileName()));
                return;
            }
        }
    }

    const Book& m_book;
    const BookOptions& m_options;
    Open m_open;
    ImageSpool m_spool;
    QPDF m_pdf;
    std::vector<PdfObject> m_pages;
    std::set<std::string> m_fontNames; // of the form's default fonts
    std::vector<std::unique_ptr<SourceDocument>> m_sources;
    QHash<const SourcePdf*, SourceDocument*> m_sourceOf;
    PdfRemarks m_remarks;
};

} // namespace

Status checkPdfWriter() {
    return {};
}

Result<ExportReport> writePdfBook(const Book& book, const BookOptions& options, QIODevice& device,
                                  Progress& progress, const QString& spoolPath) {
    QHash<QString, QString> canonicalPaths;
    std::map<QString, SourcePdf> originals;
    const auto open = [&](const QString& file) -> SourcePdf& {
        QString& canonical = canonicalPaths[file];
        if (canonical.isEmpty())
            canonical = QFileInfo(file).canonicalFilePath();
        return originals.try_emplace(canonical, file).first->second;
    };
    ExportReport report = book.leftOut;
    const Status written = whileUnchanged(book, [&] {
        return caught([&] {
            report.remarks +=
                PdfAssembler(book, options, spoolPath, open).writeTo(device, progress).all();
        });
    });
    return written ? Result<ExportReport>(report) : written.error();
}

/// A SourcePdf serves one thread at a time, so each thread borrows one, or opens another.
struct PageCopier::State {
    BookOptions options;
    std::mutex mutex = {}; // guards the rest
    std::list<SourcePdf> idle = {};
    QHash<QString, FileStamp> stamps = {};
    PdfRemarks remarks = {};

    std::list<SourcePdf> borrow(const QString& file) {
        const std::scoped_lock lock(mutex);
        if (!stamps.contains(file))
            stamps.insert(file, stampOf(file));
        std::list<SourcePdf> borrowed;
        if (const auto open = std::ranges::find(idle, file, &SourcePdf::file); open != idle.end())
            borrowed.splice(borrowed.end(), idle, open);
        return borrowed;
    }
};

Result<QByteArray> PageCopier::copyOf(const EditedPicture& page) {
    constexpr size_t mostIdle = 24;
    const QString& file = page.picture.file;
    std::list<SourcePdf> source = m_state->borrow(file);
    const Book book{.pages = {{page.picture, page.rotate, "pdf", page.crop}}};
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    PdfRemarks remarks;
    const Status written = caught([&] {
        if (source.empty())
            source.emplace_back(file);
        const auto open = [&source](const QString& /*file*/) -> SourcePdf& {
            return source.front();
        };
        Progress progress;
        remarks = PdfAssembler(book, m_state->options, {}, open).writeTo(buffer, progress);
    });
    const FileStamp stamp = stampOf(file);
    const std::scoped_lock lock(m_state->mutex);
    if (stamp != m_state->stamps.value(file))
        return changedMeanwhile(file);
    if (!written)
        return written.error();
    m_state->remarks.add(remarks);
    m_state->idle.splice(m_state->idle.begin(), source);
    if (m_state->idle.size() > mostIdle)
        m_state->idle.pop_back();
    return buffer.data();
}

QStringList PageCopier::remarks() const {
    const std::scoped_lock lock(m_state->mutex);
    return m_state->remarks.all();
}

} // namespace swapgrid

#else

namespace swapgrid {

Status checkPdfWriter() {
    return Error{QObject::tr("This build cannot write a PDF page by page, because it lacks qpdf.")};
}

Result<ExportReport> writePdfBook(const Book& /*book*/, const BookOptions& /*options*/,
                                  QIODevice& /*device*/, Progress& /*progress*/,
                                  const QString& /*spoolPath*/) {
    return checkPdfWriter().error();
}

struct PageCopier::State {
    BookOptions options;
};

Result<QByteArray> PageCopier::copyOf(const EditedPicture& /*page*/) {
    return checkPdfWriter().error();
}

QStringList PageCopier::remarks() const {
    return {};
}

} // namespace swapgrid

#endif

namespace swapgrid {

PageCopier::PageCopier(const BookOptions& options) : m_state(new State{options}) {}

PageCopier::~PageCopier() = default;

} // namespace swapgrid
