#include "pictures/decoders/picture_reader.h"

#include "pictures/decoders/colors.h"
#include "pictures/orientation.h"

#include <QColorSpace>
#include <QTransform>

#include <algorithm>
#include <mutex>

namespace swapgrid {
namespace {

/// Decodes that hold more than this run one at a time.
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

PictureReader::PictureReader(std::unique_ptr<Decoder> decoder, Decoder::Header header)
    : m_decoder(std::move(decoder)), m_header(std::move(header)) {}

Result<PictureReader> PictureReader::open(const Picture& picture) {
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
    return PictureReader(std::move(*decoder), std::move(*header));
}

QSize PictureReader::size() const {
    return turned(m_header.size);
}

PictureInfo PictureReader::info() const {
    const QSizeF points = m_header.points;
    return {size(), m_header.orientation > 4 ? points.transposed() : points, m_header.format,
            m_header.orientation};
}

QSize PictureReader::sizeFor(QSize box, Fit fit) const {
    return decodedSize(size(), box.isEmpty() ? m_header.naturalSize : box, fit);
}

Result<QImage> PictureReader::read(QSize wanted) {
    const auto lock = lockIfOversized(m_decoder->memoryNeeded(turned(wanted)));
    Result<QImage> stored = m_decoder->read(turned(wanted));
    if (!stored)
        return stored;
    return unlessOutOfMemory(finished(std::move(*stored), wanted));
}

Decoder::Preview PictureReader::readPreview(QSize wanted, QSize needed) {
    Decoder::Preview preview = m_decoder->readPreview(turned(needed));
    if (!preview.image.isNull()) {
        const QSize available = turned(preview.image.size());
        preview.image = finished(std::move(preview.image), wanted.boundedTo(available));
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
    QImage image = upright(*stored);
    image.setDevicePixelRatio(1);
    if (isBlackAndWhite(image))
        image.convertTo(QImage::Format_Mono, Qt::ThresholdDither);
    return unlessOutOfMemory(std::move(image));
}

QSize PictureReader::turned(QSize size) const {
    return m_header.orientation > 4 ? size.transposed() : size;
}

QImage PictureReader::upright(const QImage& stored) const {
    const auto [isMirrored, degrees] = uprightingOf(m_header.orientation);

#if QT_VERSION >= QT_VERSION_CHECK(6, 9, 0)
    QImage image = isMirrored ? stored.flipped(Qt::Horizontal) : stored;
#else
    QImage image = stored.mirrored(isMirrored, false);
#endif
    image = image.transformed(QTransform().rotate(degrees));
    // Qt 6.4 loses the colour space in rotating.
    image.setColorSpace(stored.colorSpace());
    return image;
}

/// The costly steps come after the shrinking.
QImage PictureReader::finished(QImage stored, QSize wanted) const {
    stored.setDevicePixelRatio(1);
    // scaled() would dither a picture that has a palette back into one, and in Qt 6.4 it multiplies
    // 16-bit transparency by itself.
    if (stored.colorCount() > 0 || (stored.depth() > 32 && stored.hasAlphaChannel()))
        stored = inSrgb(std::move(stored));
    if (stored.size() != turned(wanted))
        stored = stored.scaled(turned(wanted), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return upright(inSrgb(std::move(stored)));
}

} // namespace swapgrid
