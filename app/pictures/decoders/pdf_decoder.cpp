#include "has_poppler.h"
#include "pictures/decoders/decoder.h"
#include "pictures/documents.h"

#if SWAPGRID_HAS_POPPLER

#include "pictures/decode.h"
#include "pictures/decoders/open_documents.h"
#include "pictures/formats.h"

#include <QFileInfo>
#include <QHash>

#include <poppler-qt6.h>

#include <algorithm>
#include <mutex>

namespace swapgrid {
namespace {

using OpenPdfs = OpenDocuments<Poppler::Document>;

struct Passwords {
    std::mutex mutex;
    QHash<QString, QString> byCanonicalPath;
};

Passwords& passwords() {
    static Passwords passwords;
    return passwords;
}

Error lockedPdf() {
    return {QObject::tr("Needs a password")};
}

template <typename T>
bool isLocked(const Result<T>& pdf) {
    return !pdf && pdf.error().message == lockedPdf().message;
}

Result<std::unique_ptr<Poppler::Document>> loadPdf(const QString& path, const QString& password) {
    static std::once_flag once;
    std::call_once(
        once, [] { Poppler::setDebugErrorFunction([](const QString&, const QVariant&) {}, {}); });
    // 256-bit encryption takes its password in UTF-8, and the older kinds in Latin-1.
    auto pdf = Poppler::Document::load(path, password.toUtf8(), password.toUtf8());
    if (pdf && pdf->isLocked() && !password.isEmpty())
        pdf = Poppler::Document::load(path, password.toLatin1(), password.toLatin1());
    if (pdf && pdf->isLocked())
        return lockedPdf();
    if (!pdf || pdf->numPages() < 1)
        return damagedPicture();
    if (pdf->numPages() > maxDocumentPages)
        return tooManyPages();
    // A download that broke off can still state how many pages there were to be.
    if (!pdf->page(pdf->numPages() - 1))
        return damagedPicture();
    pdf->setRenderHint(Poppler::Document::Antialiasing);
    pdf->setRenderHint(Poppler::Document::TextAntialiasing);
    pdf->setRenderHint(Poppler::Document::ThinLineShape);
    return pdf;
}

Result<OpenPdfs::Loan> openPdf(const QString& path) {
    return OpenPdfs::borrow(path, [&path] { return loadPdf(path, passwordOf(path)); });
}

class PdfDecoder : public Decoder {
public:
    explicit PdfDecoder(QString path) : m_path(std::move(path)) {}

    Result<int> pageCount() override {
        const Result<OpenPdfs::Loan> pdf = openPdf(m_path);
        if (!pdf)
            return pdf.error();
        m_pdf = *pdf;
        return m_pdf->numPages();
    }

    Result<Header> readHeader(int page) override {
        const Result<int> count = pageCount();
        if (!count)
            return count.error();
        if (page > *count)
            return noSuchPage(page);
        m_page = m_pdf->page(page - 1);
        const QSizeF points = m_page ? m_page->pageSizeF() : QSizeF();
        if (points.isEmpty())
            return damagedPicture();
        const auto withLongSide = [points](double side) {
            return points.scaled(side, side, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
        };
        const double at300Dpi =
            std::min(std::max(points.width(), points.height()) * 300 / 72, 8192.0);
        return Header{.size = withLongSide(std::max(at300Dpi, 4096.0)),
                      .format = "pdf",
                      .naturalSize = withLongSide(at300Dpi),
                      .points = points};
    }

    Result<QImage> read(QSize wanted) override {
        const QSizeF points = m_page->pageSizeF();
        QImage image = m_page->renderToImage(
            72 * wanted.width() / points.width(), 72 * wanted.height() / points.height(), 0, 0,
            wanted.width(), wanted.height(), Poppler::Page::Rotate0, nullptr, nullptr,
            [](const QVariant&) { return CancellableDecoding::isCancelled(); }, {});
        if (CancellableDecoding::isCancelled())
            return Progress::cancelled();
        // The page is drawn on white paper, so its alpha channel says nothing.
        return std::move(image).convertToFormat(QImage::Format_RGB32);
    }

    [[nodiscard]] qint64 memoryNeeded(QSize wanted) const override { return pixelsIn(wanted) * 5; }

private:
    QString m_path;
    OpenPdfs::Loan m_pdf;
    std::unique_ptr<Poppler::Page> m_page; // refers to m_pdf
};

} // namespace

std::unique_ptr<Decoder> makePdfDecoder(const PictureFile& file) {
    return std::make_unique<PdfDecoder>(file.path);
}

bool needsPassword(const QString& file) {
    return kindOfFile(file) == FileKind::Pdf && isLocked(openPdf(file));
}

bool unlockDocument(const QString& file, const QString& password) {
    if (kindOfFile(file) != FileKind::Pdf || isLocked(loadPdf(file, password)))
        return false;
    const QString path = QFileInfo(file).canonicalFilePath();
    const std::scoped_lock lock(passwords().mutex);
    passwords().byCanonicalPath.insert(path, password);
    return true;
}

QString passwordOf(const QString& file) {
    const QString path = QFileInfo(file).canonicalFilePath();
    const std::scoped_lock lock(passwords().mutex);
    return passwords().byCanonicalPath.value(path);
}

} // namespace swapgrid

#else

namespace swapgrid {

std::unique_ptr<Decoder> makePdfDecoder(const PictureFile& /*file*/) {
    return nullptr;
}

bool needsPassword(const QString& /*file*/) {
    return false;
}

bool unlockDocument(const QString& /*file*/, const QString& /*password*/) {
    return false;
}

QString passwordOf(const QString& /*file*/) {
    return {};
}

} // namespace swapgrid

#endif
