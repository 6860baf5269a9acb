#include "pictures/decoders/picture_reader.h"

#include "pictures/decoders/colors.h"
#include "pictures/orientation.h"

#include <QColorSpace>
#include <QTransform>

#include <algorithm>
#include <mutex>

namespace swapgrid {
namespace {

/// Decodes that need more memory than this run one at a time.
constexpr qint64 oversizedBytes = qint64{64} << 20;

std::unique_lock<std::mutex> lockIfOversized(qint64 bytes) {
    static std::mutex oversized;
    return bytes > oversizedBytes ? std::unique_lock(oversized) : std::unique_lock<std::mutex>();
}

Result<QImage> unlessOutOfMemory(QImage image) {
    if (image.isNull())
        return Error{QObject::tr("Not enough memory")};
    return image;
}

bool isBlackAndWhite(const QImage& image) {
    if (image.format() != QImage::Format_Grayscale8)
        return false;
    for (int y = 0; y < image.height(); ++y) {
        const uchar* row = image.constScanLine(y);
        if (std::any_of(row, row + image.width(), [](uchar grey) { return grey % 255 != 0; }))
            return false;
    }
    return true;
}

} // namespace

PictureReader::PictureReader(std::unique_ptr<Decoder> decoder, Decoder::Header header,
                             const QRectF& crop)
    : m_decoder(std::move(decoder)), m_header(std::move(header)), m_crop(crop) {}

Result<PictureReader> PictureReader::open(const Picture& picture, const QRectF& crop) {
    const Result<PictureFile> file = findPictureFile(picture.file);
    if (!file)
        return file.error();
    Result<std::unique_ptr<Decoder>> decoder = makeDecoder(*file);
    if (!decoder)
        return decoder.error();
    Result<Decoder::Header> header = (*decoder)->readHeader(std::max(picture.page, 1));
    if (!header)
        return header.error();
    if (header->size.isEmpty())
        return damagedPicture();
    if (pixelsIn(header->size) > maxPicturePixels)
        return tooManyPixels();
    if (header->orientation < 1 || header->orientation > 8)
        header->orientation = 1;
    return PictureReader(std::move(*decoder), std::move(*header), crop);
}

QSize PictureReader::size() const {
    return pixelsOfPart(m_crop, turned(m_header.size)).size();
}

PictureInfo PictureReader::info() const {
    const QSizeF points = m_header.points;
    return {turned(m_header.size), m_header.orientation > 4 ? points.transposed() : points,
            m_header.format, m_header.orientation};
}

QSize PictureReader::sizeFor(QSize box, Fit fit) const {
    return decodedSize(
        size(), box.isEmpty() ? pixelsOfPart(m_crop, m_header.naturalSize).size() : box, fit);
}

Result<QImage> PictureReader::read(QSize wanted) {
    const QSize whole = turned(wholeSizeFor(wanted));
    const auto lock = lockIfOversized(m_decoder->memoryNeeded(whole));
    Result<QImage> stored = m_decoder->read(whole);
    if (!stored)
        return stored;
    return unlessOutOfMemory(finished(std::move(*stored), wanted));
}

Decoder::Preview PictureReader::readPreview(QSize wanted, QSize needed) {
    Decoder::Preview preview = m_decoder->readPreview(turned(wholeSizeFor(needed)));
    if (!preview.image.isNull()) {
        const QSize available = pixelsOfPart(m_crop, turned(preview.image.size())).size();
        preview.image =
            finished(std::move(preview.image), wanted.boundedTo(available).expandedTo(needed));
    }
    return preview;
}

Result<QImage> PictureReader::readLossless() {
    if (!m_header.naturalSize.isEmpty())
        return read(sizeFor({}, Fit::Contain));
    const auto lock = lockIfOversized(m_decoder->memoryNeeded(m_header.size));
    Result<QImage> stored = m_decoder->read({});
    if (!stored)
        return stored;
    QImage image = upright(cropped(std::move(*stored)));
    image.setDevicePixelRatio(1);
    if (isBlackAndWhite(image))
        image.convertTo(QImage::Format_Mono, Qt::ThresholdDither);
    return unlessOutOfMemory(std::move(image));
}

QSize PictureReader::turned(QSize size) const {
    return m_header.orientation > 4 ? size.transposed() : size;
}

QSize PictureReader::wholeSizeFor(QSize part) const {
    const QSize whole = turned(m_header.size);
    const auto side = [](qint64 wanted, qint64 ofWhole, qint64 ofPart) {
        return static_cast<int>((wanted * ofWhole + ofPart - 1) / ofPart);
    };
    return {side(part.width(), whole.width(), size().width()),
            side(part.height(), whole.height(), size().height())};
}

/// The crop's pixels are counted in the upright picture, so that its size is that of size().
QImage PictureReader::cropped(QImage stored) const {
    if (m_crop == uncropped || stored.isNull())
        return stored;
    const auto [isMirrored, degrees] = uprightingOf(m_header.orientation);
    const QSize whole = turned(stored.size());
    const QRectF pixels = pixelsOfPart(m_crop, whole);
    QRectF part = rotatedPart({pixels.x() / whole.width(), pixels.y() / whole.height(),
                               pixels.width() / whole.width(), pixels.height() / whole.height()},
                              -degrees);
    if (isMirrored)
        part.moveLeft(1 - part.right());
    return stored.copy(pixelsOfPart(part, stored.size()));
}

QImage PictureReader::upright(const QImage& stored) const {
    const auto [isMirrored, degrees] = uprightingOf(m_header.orientation);
#if QT_VERSION >= QT_VERSION_CHECK(6, 9, 0)
    return rotatedImage(isMirrored ? stored.flipped(Qt::Horizontal) : stored, degrees);
#else
    return rotatedImage(stored.mirrored(isMirrored, false), degrees);
#endif
}

/// Crops and scales first, so that converting the colours and turning upright have fewer pixels.
QImage PictureReader::finished(QImage stored, QSize wanted) const {
    stored = cropped(std::move(stored));
    stored.setDevicePixelRatio(1);
    // scaled() would dither a picture that has a palette back into one, and in Qt 6.4 it multiplies
    // 16-bit transparency by itself.
    if (stored.colorCount() > 0 || (stored.depth() > 32 && stored.hasAlphaChannel()))
        stored = inSrgb(std::move(stored));
    if (stored.size() != turned(wanted))
        stored = stored.scaled(turned(wanted), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return upright(inSrgb(std::move(stored)));
}

QImage rotatedImage(const QImage& image, int degrees) {
    if (degrees == 0)
        return image;
    QImage rotated = image.transformed(QTransform().rotate(degrees));
    rotated.setColorSpace(image.colorSpace());
    return rotated;
}

} // namespace swapgrid
