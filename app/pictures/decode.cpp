#include "pictures/decode.h"

#include "pictures/exif.h"
#include "pictures/exif_block.h"
#include "pictures/formats.h"
#include "pictures/jpeg.h"
#include "pictures/png.h"
#include "pictures/table_profiles.h"

#include <QBuffer>
#include <QColorSpace>
#include <QFile>
#include <QFileInfo>
#include <QImageReader>
#include <QTransform>
#include <QtEndian>

#include <algorithm>
#include <mutex>

namespace swapgrid {
namespace {

/// A decode that holds more than this waits for its turn.
constexpr qint64 oversizedBytes = qint64{64} << 20;
constexpr int largestDrawing = 4096;

qint64 pixelsIn(QSize size) {
    return qint64{size.width()} * size.height();
}

Error damagedPicture() {
    return {QObject::tr("Damaged or cut off")};
}

/// Qt's own limit, which is one for the whole process, would refuse photos of 34 megapixels.
void raiseAllocationLimit() {
    static std::once_flag once;
    std::call_once(once, [] {
        constexpr qint64 widestPixelBytes = 16;
        QImageReader::setAllocationLimit(
            static_cast<int>(maxPicturePixels * widestPixelBytes >> 20));
    });
}

std::unique_lock<std::mutex> lockIfOversized(qint64 bytes) {
    static std::mutex oversized;
    return bytes > oversizedBytes ? std::unique_lock(oversized) : std::unique_lock<std::mutex>();
}

/// From the stored picture's size to the upright one's, or back.
QSize turned(QSize size, QImageIOHandler::Transformations turn) {
    return turn.testFlag(QImageIOHandler::TransformationRotate90) ? size.transposed() : size;
}

QImage upright(const QImage& image, QImageIOHandler::Transformations turn) {
    QTransform transform;
    if (turn.testFlag(QImageIOHandler::TransformationRotate90))
        transform.rotate(90);
    transform.scale(turn.testFlag(QImageIOHandler::TransformationMirror) ? -1 : 1,
                    turn.testFlag(QImageIOHandler::TransformationFlip) ? -1 : 1);
    return image.transformed(transform);
}

QImage inSrgb(QImage image) {
    applyTableProfile(image);
    const bool alpha = image.hasAlphaChannel();
    const auto format = alpha ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32;
    if (image.colorSpace().isValid() && image.colorSpace() != QColorSpace::SRgb) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        if (QImage converted = image.convertedToColorSpace(QColorSpace::SRgb, format);
            !converted.isNull())
            image = std::move(converted);
#else
        // Deep pictures keep their depth until the curve is applied, or shadows would band.
        const bool deep = image.depth() > 32 || image.format() == QImage::Format_Grayscale16;
        image.convertTo(deep ? QImage::Format_RGBA64 : format);
        image.convertToColorSpace(QColorSpace::SRgb);
#endif
    }
    image.convertTo(format);
    image.setColorSpace(QColorSpace::SRgb);
    return image;
}

/// The steps that every format shares, with the costly ones after the shrinking.
Result<QImage> finished(QImage stored, QSize wanted, QImageIOHandler::Transformations turn) {
    if (stored.isNull())
        return damagedPicture();
    stored.setDevicePixelRatio(1);
    if (const QSize size = turned(wanted, turn); stored.size() != size)
        stored = stored.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QImage image = upright(inSrgb(std::move(stored)), turn);
    if (image.isNull())
        return Error{QObject::tr("Not enough memory")};
    return image;
}

/// Null unless it has at least `wanted` pixels and the shape of `full`, both as stored: cameras
/// pad a preview of another shape with black bars.
QImage usablePreview(const JpegHeader& header, QSize full, QSize wanted) {
    // An EXIF block is at most 64 KiB, which no larger preview fits.
    if (std::max(wanted.width(), wanted.height()) > 640 || header.components != 3)
        return {};
    QByteArray bytes = embeddedPreview(header.exif);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "jpeg");
    const QSize size = bytes.isEmpty() ? QSize() : reader.size();
    const QSize shaped = full.scaled(size, Qt::KeepAspectRatio);
    if (size.width() < wanted.width() || size.height() < wanted.height() ||
        size.width() >= full.width() || size.width() - shaped.width() > 1 ||
        size.height() - shaped.height() > 1)
        return {};
    QImage preview = reader.read();
    if (!header.profile.isEmpty())
        preview.setColorSpace(QColorSpace::fromIccProfile(header.profile));
    return preview;
}

Result<QImage> readJpeg(QFile& file, QSize full, QSize wanted,
                        QImageIOHandler::Transformations turn, Source source) {
    const std::optional<JpegHeader> header = readJpegHeader(file);
    if (!header)
        return damagedPicture();
    if (source == Source::PreviewIfEnough && endsAsJpeg(file)) {
        QImage preview = usablePreview(*header, turned(full, turn), turned(wanted, turn));
        if (!preview.isNull())
            return finished(std::move(preview), wanted, turn);
    }

    // The decoder shrinks by up to 8 as it reads, but keeps all of a progressive file's numbers.
    const qint64 held = std::max(pixelsIn(wanted), pixelsIn(full) / 64) * 4 + file.size() +
                        (header->progressive ? pixelsIn(full) * 4 : 0);
    const auto myTurn = lockIfOversized(held);
    file.seek(0);
    // Room for the least compressible picture; what follows it, such as a video, stays unread.
    QByteArray bytes =
        file.read(std::min(file.size(), header->dataStart + pixelsIn(full) * 8 + 65536));
    if (isCutOff(*header, bytes))
        return damagedPicture();
    if (header->components == 4 && !header->profile.isEmpty()) {
        QImage converted = readCmykJpeg(bytes, header->profile, turned(wanted, turn));
        if (!converted.isNull())
            return finished(std::move(converted), wanted, turn);
    }
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "jpeg");
    reader.setAutoTransform(false);
    if (wanted != full)
        reader.setScaledSize(turned(wanted, turn));
    return finished(reader.read(), wanted, turn);
}

QImage readPng(QFile& file, QImageReader& reader) {
    std::optional<QImage> keyed = readColorKeyedPng(file);
    QImage image = keyed ? std::move(*keyed) : reader.read();
    restorePngProfile(image, file);
    return image;
}

Status openPicture(QFile& file) {
    const QFileInfo info(file);
    if (!info.exists())
        return Error{QObject::tr("File not found")};
    if (!info.isFile())
        return Error{QObject::tr("Not a picture file")};
    if (!file.open(QIODevice::ReadOnly))
        return Error{file.errorString()};
    if (file.size() == 0)
        return Error{QObject::tr("The file is empty")};
    if (const QString format = formatWithoutDecoder(info.suffix(), file.peek(16));
        !format.isEmpty())
        return Error{QObject::tr("No decoder for %1").arg(format)};
    return {};
}

/// Qt reads what there is of a BMP or a GIF and calls it a success.
bool endsTooSoon(QFile& file) {
    // Some programs misstate a BMP's size by a header, or leave out or pad a GIF's last byte.
    constexpr int slack = 256;
    const QByteArray head = file.peek(6);
    if (head.size() == 6 && head.startsWith("BM"))
        return qFromLittleEndian<quint32>(head.constData() + 2) > file.size() + slack;
    if (!head.startsWith("GIF8"))
        return false;
    file.seek(std::max<qint64>(0, file.size() - slack));
    const QByteArray tail = file.readAll();
    file.seek(0);
    return !tail.endsWith('\0') && !tail.contains(QByteArrayView("\0;", 2));
}

Error unreadablePicture(const QString& path) {
    if (path.endsWith(u".tga", Qt::CaseInsensitive)) // Qt knows only uncompressed TGA 2.0
        return {QObject::tr("No decoder for this kind of TGA")};
    return isPictureName(path) ? damagedPicture() : Error{QObject::tr("Not a picture file")};
}

bool isDrawing(const QImageReader& reader) {
    return reader.format().startsWith("svg");
}

/// Qt reads the orientation of a JPEG or a TIFF, but not that of a PNG or a WebP.
QImageIOHandler::Transformations turnOf(QFile& file, const QImageReader& reader) {
    if (reader.format() != "png" && reader.format() != "webp")
        return reader.transformation();
    const qint64 position = file.pos();
    file.seek(0);
    const QByteArray exif = exifBlock(file);
    file.seek(position);
    return exifOrientation(exif);
}

struct PictureHeader {
    QSize uprightSize;
    QImageIOHandler::Transformations turn = {};
};

/// Opens the file and leaves the reader ready to read it.
Result<PictureHeader> readPictureHeader(QFile& file, QImageReader& reader) {
    raiseAllocationLimit();
    if (const Status opened = openPicture(file); !opened)
        return opened.error();
    const bool cutOff = endsTooSoon(file);
    reader.setDevice(&file);
    reader.setAutoTransform(false);
    const QSize stored = reader.format().isEmpty() ? QSize() : reader.size();
    if (stored.isEmpty())
        return unreadablePicture(file.fileName());
    if (isDrawing(reader)) {
        return PictureHeader{
            stored.scaled(largestDrawing, largestDrawing, Qt::KeepAspectRatio).expandedTo({1, 1})};
    }
    if (pixelsIn(stored) > maxPicturePixels) {
        return Error{
            QObject::tr("Over the limit of %1 megapixels").arg(maxPicturePixels / 1'000'000)};
    }
    if (cutOff)
        return damagedPicture();
    const QImageIOHandler::Transformations turn = turnOf(file, reader);
    return PictureHeader{turned(stored, turn), turn};
}

} // namespace

QSize decodedSize(QSize full, QSize box, Fit fit) {
    if (box.isEmpty() || full.isEmpty())
        return full;
    const double across = static_cast<double>(box.width()) / full.width();
    const double down = static_cast<double>(box.height()) / full.height();
    const double scale = fit == Fit::Cover ? std::max(across, down) : std::min(across, down);
    return scale >= 1 ? full : (QSizeF(full) * scale).toSize().expandedTo({1, 1});
}

Result<QSize> pictureSize(const QString& path) {
    QFile file(path);
    QImageReader reader;
    const Result<PictureHeader> header = readPictureHeader(file, reader);
    if (!header)
        return header.error();
    return header->uprightSize;
}

Result<QImage> decodePicture(const QString& path, QSize box, Fit fit, Source source) {
    QFile file(path);
    QImageReader reader;
    const Result<PictureHeader> header = readPictureHeader(file, reader);
    if (!header)
        return header.error();
    const auto [full, turn] = *header;
    if (isDrawing(reader)) {
        const QSize drawn = decodedSize(full, box.isEmpty() ? reader.size() : box, fit);
        reader.setScaledSize(drawn);
        return finished(reader.read(), drawn, {});
    }

    const QSize wanted = decodedSize(full, box, fit);
    const QByteArray format = reader.format();
    if (format == "jpeg" || format == "jpg")
        return readJpeg(file, full, wanted, turn, source);

    const int bits = QImage::toPixelFormat(reader.imageFormat()).bitsPerPixel();
    const auto myTurn = lockIfOversized(pixelsIn(full) * std::max(4, bits / 8));
    if (format.startsWith("tif")) {
        if (QImage converted = readCmykTiff(path, turned(wanted, turn)); !converted.isNull())
            return finished(std::move(converted), wanted, turn);
    }
    return finished(format == "png" ? readPng(file, reader) : reader.read(), wanted, turn);
}

Result<QImage> decodePicture(const Picture& picture, QSize box, Fit fit, Source source) {
    return decodePicture(picture.file, box, fit, source);
}

Result<QSize> pictureSize(const Picture& picture) {
    return pictureSize(picture.file);
}

Result<PictureInfo> pictureInfo(const Picture& picture) {
    const Result<QSize> size = pictureSize(picture.file);
    if (!size)
        return size.error();
    return PictureInfo{.size = *size, .format = QImageReader::imageFormat(picture.file)};
}

} // namespace swapgrid
