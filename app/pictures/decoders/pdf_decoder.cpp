#include "has_qtpdf.h"
#include "pictures/decoders/decoder.h"
#include "pictures/documents.h"

#if SWAPGRID_HAS_QTPDF

#include "pictures/decoders/recent_files.h"

#include <QFileInfo>
#include <QHash>
#include <QPainter>
#include <QtPdf/QPdfDocument>

#include <mutex>

namespace swapgrid {
namespace {

struct OpenPdf {
    std::mutex mutex; // guards the two below
    QPdfDocument document;
    int pagesDrawn = 0;
};

struct PdfState {
    RecentFiles<OpenPdf> documents;
    std::mutex mutex; // guards the one below
    QHash<QString, QString> passwords;
};

/// Never destroyed, because a document cannot be closed once Qt PDF's own statics have gone.
PdfState& pdfState() {
    static auto* const state = new PdfState;
    return *state;
}

QString passwordKey(const QString& file) {
    return QFileInfo(file).canonicalFilePath();
}

Error lockedPdf() {
    return {QObject::tr("Needs a password")};
}

Result<std::shared_ptr<OpenPdf>> loadPdf(const QString& path, const QString& password) {
    auto pdf = std::make_shared<OpenPdf>();
    pdf->document.setPassword(password);
    const QPdfDocument::Error error = pdf->document.load(path);
    // Any thread may draw its pages, and the one that loaded it may end.
    pdf->document.moveToThread(nullptr);
    if (error == QPdfDocument::Error::IncorrectPassword)
        return lockedPdf();
    if (error == QPdfDocument::Error::UnsupportedSecurityScheme)
        return Error{QObject::tr("Encrypted in a way that cannot be read")};
    if (error != QPdfDocument::Error::None || pdf->document.pageCount() < 1)
        return damagedPicture();
    if (pdf->document.pageCount() > maxDocumentPages)
        return tooManyPages();
    return pdf;
}

Result<std::shared_ptr<OpenPdf>> openPdf(const QString& path) {
    return pdfState().documents.get(path, [&path] { return loadPdf(path, passwordOf(path)); });
}

class PdfDecoder : public Decoder {
public:
    explicit PdfDecoder(QString path) : m_path(std::move(path)) {}

    Result<int> pageCount() override {
        const Result<std::shared_ptr<OpenPdf>> pdf = openPdf(m_path);
        if (!pdf)
            return pdf.error();
        m_pdf = *pdf;
        const std::scoped_lock lock(m_pdf->mutex);
        return m_pdf->document.pageCount();
    }

    Result<Header> readHeader(int page) override {
        const Result<int> count = pageCount();
        if (!count)
            return count.error();
        if (page > *count)
            return noSuchPage(page);
        m_page = page;
        const std::scoped_lock lock(m_pdf->mutex);
        m_points = m_pdf->document.pagePointSize(page - 1);
        if (m_points.isEmpty())
            return damagedPicture();
        const auto withLongSide = [this](double side) {
            return m_points.scaled(side, side, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
        };
        const double at300Dpi =
            std::min(std::max(m_points.width(), m_points.height()) * 300 / 72, 8192.0);
        return Header{withLongSide(std::max(at300Dpi, 4096.0)), "pdf", 1, withLongSide(at300Dpi)};
    }

    Result<QImage> read(QSize wanted) override {
        QImage image = render(wanted);
        if (image.isNull())
            return damagedPicture();
        // Bare paper comes out transparent.
        QImage paper(image.size(), QImage::Format_RGB32);
        paper.fill(Qt::white);
        QPainter(&paper).drawImage(0, 0, image);
        return paper;
    }

    [[nodiscard]] qint64 memoryNeeded(QSize wanted) const override { return pixelsIn(wanted) * 8; }
    QSizeF points() override { return m_points; }

private:
    QImage render(QSize size) {
        // An open document keeps the data of every page that it has drawn.
        constexpr int pagesBeforeReopening = 100;
        QPdfDocumentRenderOptions options;
        options.setRenderFlags(QPdfDocumentRenderOptions::RenderFlag::Annotations);
        const std::scoped_lock lock(m_pdf->mutex);
        if (++m_pdf->pagesDrawn == pagesBeforeReopening)
            pdfState().documents.forget(m_path);
        return m_pdf->document.render(m_page - 1, size, options);
    }

    QString m_path;
    std::shared_ptr<OpenPdf> m_pdf;
    int m_page = 1;
    QSizeF m_points;
};

bool isPdf(const QString& path) {
    const Result<PictureFile> file = findPictureFile(path);
    return file && formatOf(*file) == "pdf";
}

} // namespace

std::unique_ptr<Decoder> makePdfDecoder(const PictureFile& file) {
    return std::make_unique<PdfDecoder>(file.path);
}

bool needsPassword(const QString& file) {
    if (!isPdf(file))
        return false;
    const Result<std::shared_ptr<OpenPdf>> pdf = openPdf(file);
    return !pdf && pdf.error().message == lockedPdf().message;
}

bool unlockDocument(const QString& file, const QString& password) {
    if (!isPdf(file))
        return false;
    if (const auto pdf = loadPdf(file, password);
        !pdf && pdf.error().message == lockedPdf().message)
        return false;
    const std::scoped_lock lock(pdfState().mutex);
    pdfState().passwords.insert(passwordKey(file), password);
    return true;
}

QString passwordOf(const QString& file) {
    const std::scoped_lock lock(pdfState().mutex);
    return pdfState().passwords.value(passwordKey(file));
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
