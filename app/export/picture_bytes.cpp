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
    if (kindOfFile(picture.file) == FileKind::Comic) {
        const Result<ComicPage> page = readComicPage(picture);
        return page ? Result<QByteArray>(page->bytes) : page.error();
    }
    QFile file(picture.file);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        return Error{file.errorString()};
    return bytes;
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

Result<QImage> resizedPicture(const Picture& picture, int degrees, int longSide) {
    Result<QImage> decoded = decodePicture(picture, {longSide, longSide}, Fit::Contain);
    if (!decoded)
        return decoded;
    QImage image = rotatedImage(flattenedOnWhite(std::move(*decoded)), degrees);
    image.setColorSpace(QColorSpace::SRgb);
    return image;
}

Result<QByteArray> resizedJpegOf(const Picture& picture, int degrees, int longSide, int quality) {
    const Result<QImage> image = resizedPicture(picture, degrees, longSide);
    const Result<QByteArray> jpeg = image ? encodeImage(*image, "jpeg", quality) : image.error();
    if (!jpeg)
        return jpeg.error();
    if (!missingMetadataFeatures().isEmpty())
        return *jpeg;
    return withTimeAndCopyright(*jpeg, picture.file);
}

Result<QByteArray> encodeImage(const QImage& image, const char* format, int quality) {
    // A new image on the same pixels has none of the original's texts, which Qt would write too.
    QImage bare(const_cast<uchar*>(image.constBits()), image.width(), image.height(),
                image.bytesPerLine(), image.format());
    bare.setColorTable(image.colorTable());
    bare.setColorSpace(image.colorSpace());
    bare.setDotsPerMeterX(image.dotsPerMeterX());
    bare.setDotsPerMeterY(image.dotsPerMeterY());
    QBuffer buffer;
    QImageWriter writer(&buffer, format);
    writer.setQuality(quality);
    if (!writer.write(bare))
        return Error{writer.errorString()};
    return buffer.data();
}

QString endingOfFormat(const QByteArray& format) {
    return format == "jpeg" ? QStringLiteral(".jpg") : u'.' + QString::fromLatin1(format);
}

} // namespace swapgrid
