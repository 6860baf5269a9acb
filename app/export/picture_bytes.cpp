#include "export/picture_bytes.h"

#include "pictures/decode.h"
#include "pictures/documents.h"
#include "pictures/formats.h"
#include "pictures/jpeg_facts.h"
#include "pictures/orientation.h"

#include <QBuffer>
#include <QColorSpace>
#include <QFile>
#include <QImageWriter>
#include <QPainter>

namespace swapgrid {
namespace {

QImage flattenedOnWhite(const QImage& image) {
    if (!image.hasAlphaChannel())
        return image;
    QImage flat(image.size(), QImage::Format_RGB32);
    flat.fill(Qt::white);
    flat.setColorSpace(image.colorSpace());
    QPainter(&flat).drawImage(0, 0, image);
    return flat;
}

Result<QImage> drawnPicture(const EditedPicture& edited, const PictureInfo& info) {
    constexpr int sideWithoutPaper = 3000;
    constexpr int longestSide = 10'000;
    const QSize whole = info.points.isEmpty() ? info.size.scaled(sideWithoutPaper, sideWithoutPaper,
                                                                 Qt::KeepAspectRatio)
                                              : (info.points * drawingDpi / 72).toSize();
    const QSize box =
        decodedSize(whole.expandedTo({1, 1}), {longestSide, longestSide}, Fit::Contain);
    return decodeEdited(edited, edited.shownSize(box), Fit::Contain);
}

/// Stretches pixels that are not square, as in a fax, since few programs heed a pixel aspect ratio.
Result<QImage> squarePixelsOf(const EditedPicture& edited) {
    const Result<PictureInfo> info = pictureInfo(edited.picture);
    Result<QImage> image = info ? fullSizePicture(edited) : info.error();
    if (!image || info->isDrawing() || image->size() == edited.shownSize(info->size))
        return image;
    QImage square = image->scaled(edited.shownSize(info->size));
    const int resolution = std::max(image->dotsPerMeterX(), image->dotsPerMeterY());
    square.setDotsPerMeterX(resolution);
    square.setDotsPerMeterY(resolution);
    return square;
}

/// The stored pixels that a crop of the upright picture keeps.
QRect storedPixelsOf(const QRectF& crop, const JpegFacts& facts) {
    const Uprighting upright = uprightingOf(facts.orientation);
    QRectF part = rotatedPart(crop, -upright.degrees);
    if (upright.mirrors)
        part.moveLeft(1 - part.right());
    return pixelsOfPart(part, facts.size);
}

Result<QByteArray> withKeptMetadata(const Result<QByteArray>& jpeg, const Picture& source,
                                    const KeptMetadata& kept) {
    if (!jpeg || !missingMetadataFeatures().isEmpty())
        return jpeg;
    return withTimeAndCopyright(*jpeg, source.file, kept);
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

Result<QImage> fullSizePicture(const EditedPicture& edited) {
    const Result<PictureInfo> info = pictureInfo(edited.picture);
    if (!info)
        return info.error();
    return info->isDrawing() ? drawnPicture(edited, *info) : decodeEditedLossless(edited);
}

Result<QByteArray> pngOf(const EditedPicture& edited) {
    constexpr int quickCompression = 60; // zlib's level 3: a photo gains little from more
    const Result<QImage> image = squarePixelsOf(edited);
    return image ? encodeImage(*image, "png", quickCompression) : image.error();
}

Result<QByteArray> editedJpegOf(const EditedPicture& edited, KeptMetadata kept) {
    Result<QByteArray> bytes = originalBytes(edited.picture);
    if (!bytes || (!edited.isCropped() && edited.rotate == 0))
        return bytes;
    if (!edited.isCropped())
        return withRotatedOrientation(*bytes, edited.rotate);
    if (const Result<JpegFacts> facts = readJpegFacts(*bytes)) {
        if (const auto cut = cutJpeg(*bytes, storedPixelsOf(edited.crop, *facts), facts->profile)) {
            kept.orientation = rotatedOrientation(facts->orientation, edited.rotate);
            return withKeptMetadata(*cut, edited.picture, kept);
        }
    }
    constexpr int finestQuality = 95;
    const Result<QImage> image = squarePixelsOf(edited);
    return withKeptMetadata(image ? encodeImage(*image, "jpeg", finestQuality) : image.error(),
                            edited.picture, kept);
}

Result<QImage> resizedPicture(const EditedPicture& edited, int longSide) {
    const Result<QImage> image = decodeEdited(edited, {longSide, longSide}, Fit::Contain);
    return image ? flattenedOnWhite(*image) : image;
}

Result<QByteArray> resizedJpegOf(const EditedPicture& edited, int longSide, int quality,
                                 const KeptMetadata& kept) {
    const Result<QImage> image = resizedPicture(edited, longSide);
    return withKeptMetadata(image ? encodeImage(*image, "jpeg", quality) : image.error(),
                            edited.picture, kept);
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
