#include "has_poppler.h"
#include "pictures/decoders/decoder.h"
#include "pictures/documents.h"

#if SWAPGRID_HAS_POPPLER

#include "pictures/decode.h"
#include "pictures/decoders/open_documents.h"
#include "pictures/formats.h"

#include <QFileInfo>
#include <QHash>

#include <ErrorCodes.h>
#include <GlobalParams.h>
#include <PDFDoc.h>
#include <SplashOutputDev.h>
#include <splash/SplashBitmap.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <type_traits>

namespace swapgrid {
namespace {

/// A document with the rasteriser that keeps its fonts and glyphs from page to page. Poppler's Qt
/// binding makes a new rasteriser for each page, which doubles the time of a page of text, so this
/// file uses the core library, as pdftoppm does.
struct OpenPdf {
    std::unique_ptr<PDFDoc> document;
    std::unique_ptr<SplashOutputDev> rasteriser = {};
};

using OpenPdfs = OpenDocuments<OpenPdf>;

/// Newer versions of Poppler have no "reverse video" argument before the paper's colour.
template <typename Device = SplashOutputDev>
std::unique_ptr<Device> makeRasteriser() {
    std::array<unsigned char, splashMaxColorComps> white{255, 255, 255};
    constexpr int rowPadding = 4;
    if constexpr (std::is_constructible_v<Device, SplashColorMode, int, bool, SplashColorPtr>) {
        return std::make_unique<Device>(splashModeRGB8, rowPadding, false, white.data(), true,
                                        splashThinLineShape);
    } else {
        return std::make_unique<Device>(splashModeRGB8, rowPadding, white.data(), true,
                                        splashThinLineShape);
    }
}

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

std::unique_ptr<PDFDoc> loadDocument(const QString& path, const QByteArray& password) {
    // This is never destroyed, because the documents that are kept open are not.
    [[maybe_unused]] static const auto* const library =
        new GlobalParamsIniter([](ErrorCategory, Goffset, const char*) {});
    const std::optional<GooString> secret(std::in_place, password.toStdString());
    return std::make_unique<PDFDoc>(
        std::make_unique<GooString>(QFile::encodeName(path).toStdString()), secret, secret);
}

bool hasEndOfPdf(const QString& path) {
    constexpr qint64 tailBytes = 32;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) &&
           file.seek(std::max(file.size() - tailBytes, qint64{0})) &&
           file.read(tailBytes).contains("%%EOF");
}

Result<std::unique_ptr<OpenPdf>> loadPdf(const QString& path, const QString& password) {
    // 256-bit encryption takes its password in UTF-8, and the older kinds in Latin-1.
    std::unique_ptr<PDFDoc> pdf = loadDocument(path, password.toUtf8());
    if (pdf->getErrorCode() == errEncrypted && !password.isEmpty())
        pdf = loadDocument(path, password.toLatin1());
    if (pdf->getErrorCode() == errEncrypted)
        return lockedPdf();
    if (!pdf->isOk() || pdf->getNumPages() < 1)
        return damagedPicture();
    if (pdf->getNumPages() > maxDocumentPages)
        return tooManyPages();
    // A download that broke off can still state how many pages there were to be. Finding the last
    // page reads all the others, so a file that has its end is spared that.
    if (!hasEndOfPdf(path) && !pdf->getPage(pdf->getNumPages()))
        return damagedPicture();
    return std::make_unique<OpenPdf>(OpenPdf{std::move(pdf)});
}

/// The size of the crop box, as it is shown. Empty for a page that cannot be read.
QSizeF pointsOf(const ::Page* page) {
    if (!page)
        return {};
    const QSizeF points(page->getCropWidth(), page->getCropHeight());
    return page->getRotate() % 180 == 0 ? points : points.transposed();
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
        return m_pdf->document->getNumPages();
    }

    Result<Header> readHeader(int page) override {
        const Result<int> count = pageCount();
        if (!count)
            return count.error();
        if (page > *count)
            return noSuchPage(page);
        m_page = page;
        const QSizeF points = pointsOf(m_pdf->document->getPage(page));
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
        PDFDoc& document = *m_pdf->document;
        if (!m_pdf->rasteriser) {
            m_pdf->rasteriser = makeRasteriser();
            m_pdf->rasteriser->startDoc(&document);
        }
        const QSizeF points = pointsOf(document.getPage(m_page));
        document.displayPageSlice(
            m_pdf->rasteriser.get(), m_page, 72 * wanted.width() / points.width(),
            72 * wanted.height() / points.height(), /*rotate=*/0, /*useMediaBox=*/false,
            /*crop=*/true, /*printing=*/false, 0, 0, wanted.width(), wanted.height(),
            [](void*) { return CancellableDecoding::isCancelled(); });
        const std::unique_ptr<SplashBitmap> drawn(m_pdf->rasteriser->takeBitmap());
        if (CancellableDecoding::isCancelled())
            return Progress::cancelled();
        return QImage(drawn->getDataPtr(), drawn->getWidth(), drawn->getHeight(),
                      drawn->getRowSize(), QImage::Format_RGB888)
            .convertToFormat(QImage::Format_RGB32);
    }

    [[nodiscard]] qint64 memoryNeeded(QSize wanted) const override { return pixelsIn(wanted) * 8; }

private:
    QString m_path;
    OpenPdfs::Loan m_pdf;
    int m_page = 0;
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
