#include "export/picture_bytes.h"

#include "pictures/decode.h"
#include "pictures/documents.h"
#include "pictures/formats.h"
#include "pictures/metadata.h"

#include <QBuffer>
#include <QColorSpace>
#include <QFile>
#include <QImageWriter>
#include <QPainter>

namespace swapgrid {
namespace {

QImage rotatedImage(const QImage& image, int degrees) {
    return degrees == 0 ? image : image.transformed(QTransform().rotate(degrees));
}

QImage flattenedOnWhite(QImage image) {
    if (!image.hasAlphaChannel())
        return image;
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.fillRect(image.rect(), Qt::white);
    painter.end();
    image.convertTo(QImage::Format_RGB32);
    return image;
}

Result<QImage> drawnPicture(const Picture& picture, const PictureInfo& info) {
    constexpr int sideWithoutPaper = 3000;
    constexpr int longestSide = 10'000;
    const QSize box = info.points.isEmpty() ? QSize(sideWithoutPaper, sideWithoutPaper)
                                            : (info.points * drawingDpi / 72).toSize();
    Result<QImage> image = decodePicture(
        picture, box.expandedTo({1, 1}).boundedTo({longestSide, longestSide}), Fit::Contain);
    if (image && info.format == "pdf")
        return flattenedOnWhite(std::move(*image));
    return image;
}

} // namespace

Result<QByteArray> originalBytes(const Picture& picture) {
    if (isDocumentName(picture.file)) {
        const Result<ComicPage> page = readComicPage(picture);
        return page ? Result<QByteArray>(page->bytes) : page.error();
    }
    QFile file(picture.file);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        return Error{file.errorString()};
    return bytes;
}

Status withOriginalBytes(const Picture& picture,
                         const std::function<void(const QByteArray&)>& use) {
    QFile file(picture.file);
    const bool isOpen = !isDocumentName(picture.file) && file.open(QIODevice::ReadOnly);
    if (const uchar* mapped = isOpen ? file.map(0, file.size()) : nullptr) {
        use(QByteArray::fromRawData(reinterpret_cast<const char*>(mapped), file.size()));
        return {};
    }
    const Result<QByteArray> bytes = originalBytes(picture);
    if (!bytes)
        return bytes.error();
    use(*bytes);
    return {};
}

Result<QImage> wholePicture(const Picture& picture) {
    const Result<PictureInfo> info = pictureInfo(picture);
    if (!info)
        return info.error();
    return info->isDrawing() ? drawnPicture(picture, *info) : decodeLossless(picture);
}

Result<QByteArray> pngOf(const Picture& picture, int degrees) {
    const Result<PictureInfo> info = pictureInfo(picture);
    Result<QImage> image = info ? wholePicture(picture) : info.error();
    if (!image)
        return image.error();
    // Few programs heed a PNG's word that its pixels are not square, as those of a fax are.
    if (!info->isDrawing() && image->size() != info->size)
        image = image->scaled(info->size);
    constexpr int quickCompression = 60; // zlib's level 3: a photo gains little from more
    return encodeImage(rotatedImage(*image, degrees), "png", quickCompression);
}

Result<QByteArray> resizedJpegOf(const Picture& picture, int degrees, int longSide, int quality) {
    Result<QImage> decoded = decodePicture(picture, {longSide, longSide}, Fit::Contain);
    if (!decoded)
        return decoded.error();
    QImage image = rotatedImage(flattenedOnWhite(std::move(*decoded)), degrees);
    // A new image on the same pixels has none of the texts that Qt would write as comments.
    QImage bare(image.bits(), image.width(), image.height(), image.bytesPerLine(), image.format());
    bare.setColorSpace(QColorSpace::SRgb);
    const Result<QByteArray> jpeg = encodeImage(bare, "jpeg", quality);
    if (!jpeg)
        return jpeg.error();
    if (isDocumentName(picture.file) || !missingMetadataFeatures().isEmpty())
        return *jpeg;
    return withTimeAndCopyright(*jpeg, picture.file);
}

Result<QByteArray> encodeImage(const QImage& image, const char* format, int quality) {
    QBuffer buffer;
    QImageWriter writer(&buffer, format);
    writer.setQuality(quality);
    if (!writer.write(image))
        return Error{writer.errorString()};
    return buffer.data();
}

QString endingOfFormat(const QByteArray& format) {
    return format == "jpeg" ? QStringLiteral(".jpg") : u'.' + QString::fromLatin1(format);
}

} // namespace swapgrid
