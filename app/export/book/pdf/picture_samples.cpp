#include "export/book/pdf/picture_samples.h"

#include "export/picture_bytes.h"
#include "pictures/decode.h"
#include "pictures/jpeg_facts.h"

#include <QColorSpace>
#include <QFile>
#include <QtEndian>

#include <algorithm>
#include <limits>
#include <optional>

namespace swapgrid {
namespace {

/// Nothing if a PDF cannot hold the JPEG as it is.
std::optional<PictureSamples> describeJpeg(const QByteArray& jpeg) {
    const Result<JpegFacts> facts = readJpegFacts(jpeg);
    if (!facts || facts->isArithmetic)
        return std::nullopt;
    return PictureSamples{.size = facts->size,
                          .orientation = facts->orientation,
                          .components = facts->components,
                          .isInverted = facts->isInverted,
                          .profile = facts->profile,
                          .encoding = PictureSamples::Encoding::OwnJpeg};
}

/// Reads only the start of a file, unless its header is longer.
std::optional<PictureSamples> describeOwnJpeg(const BookPage& page) {
    constexpr int usualHeader = 128 << 10;
    if (QFile file(page.picture.file); page.format != "cbz" && file.open(QIODevice::ReadOnly)) {
        if (std::optional<PictureSamples> samples = describeJpeg(file.read(usualHeader)))
            return samples;
    }
    const Result<QByteArray> bytes = originalBytes(page.picture);
    return bytes ? describeJpeg(*bytes) : std::nullopt;
}

bool profileSuits(const QByteArray& profile, int components) {
    const QByteArray space = profile.mid(16, 4);
    return (space == "GRAY" && components == 1) || (space == "RGB " && components == 3) ||
           (space == "CMYK" && components == 4);
}

struct PixelTraits {
    bool isGrey = true;
    bool isBlackAndWhite = true;
    bool isOpaque = true;
};

/// `image` has four channels of type Sample in the order red, green, blue, alpha.
template <typename Sample>
PixelTraits traitsOf(const QImage& image) {
    constexpr Sample full = std::numeric_limits<Sample>::max();
    PixelTraits traits;
    for (int y = 0; y < image.height(); ++y) {
        const auto* pixel = reinterpret_cast<const Sample*>(image.constScanLine(y));
        for (int x = image.width(); x > 0; --x, pixel += 4) {
            traits.isGrey &= pixel[0] == pixel[1] && pixel[0] == pixel[2];
            traits.isBlackAndWhite &= pixel[0] == 0 || pixel[0] == full;
            traits.isOpaque &= pixel[3] == full;
        }
    }
    traits.isBlackAndWhite &= traits.isGrey;
    return traits;
}

/// `count` channels of each pixel from `first` on, as big-endian samples or as single bits.
template <typename Sample>
void packRow(const QImage& image, int y, int first, int count, int bits, uchar* row) {
    const auto* pixel = reinterpret_cast<const Sample*>(image.constScanLine(y)) + first;
    const int width = image.width();
    for (int x = 0; x < width; ++x, pixel += 4) {
        if (bits == 1) {
            row[x / 8] |= pixel[0] == 0 ? 0 : 0x80 >> (x % 8);
            continue;
        }
        for (int channel = 0; channel < count; ++channel, row += sizeof(Sample))
            qToBigEndian(pixel[channel], row);
    }
}

template <typename Sample>
QByteArray deflatedChannels(const QImage& image, int first, int count, int bits) {
    constexpr char upFilter = 2; // each byte less the one above it
    constexpr int level = 4;     // higher levels take twice as long to save a few per cent
    const qsizetype rowBytes = (qsizetype{image.width()} * count * bits + 7) / 8;
    QByteArray rows((rowBytes + 1) * image.height(), upFilter);
    std::vector<uchar> above(rowBytes);
    std::vector<uchar> row(rowBytes);
    for (int y = 0; y < image.height(); ++y) {
        std::ranges::fill(row, 0);
        packRow<Sample>(image, y, first, count, bits, row.data());
        std::ranges::transform(row, above, rows.data() + y * (rowBytes + 1) + 1,
                               [](uchar now, uchar up) { return static_cast<char>(now - up); });
        row.swap(above);
    }
    return qCompress(rows, level).mid(4); // Qt puts the length before zlib's stream
}

template <typename Sample>
PictureSamples deflatedSamples(const QImage& image) {
    constexpr int bits = 8 * sizeof(Sample);
    const PixelTraits traits = traitsOf<Sample>(image);
    PictureSamples samples{.size = image.size()};
    if (image.colorSpace().isValid() && image.colorSpace() != QColorSpace::SRgb)
        samples.profile = image.colorSpace().iccProfile();
    const bool isGrey = traits.isGrey && !profileSuits(samples.profile, 3);
    samples.components = isGrey ? 1 : 3;
    samples.bits = isGrey && traits.isBlackAndWhite && traits.isOpaque ? 1 : bits;
    samples.color = deflatedChannels<Sample>(image, 0, samples.components, samples.bits);
    if (!traits.isOpaque)
        samples.alpha = deflatedChannels<Sample>(image, 3, 1, bits);
    return samples;
}

Result<PictureSamples> losslessSamples(QImage image) {
    const bool isDeep = image.depth() > 32 || image.format() == QImage::Format_Grayscale16;
    image.convertTo(isDeep ? QImage::Format_RGBA64 : QImage::Format_RGBA8888);
    if (image.isNull())
        return Error{QObject::tr("Not enough memory")};
    return isDeep ? deflatedSamples<quint16>(image) : deflatedSamples<quint8>(image);
}

/// `image` is opaque and in sRGB.
Result<PictureSamples> jpegSamples(QImage image, int quality) {
    const bool isGrey = image.allGray();
    image.setColorSpace({});
    image.convertTo(isGrey ? QImage::Format_Grayscale8 : QImage::Format_RGB32);
    const Result<QByteArray> jpeg = encodeImage(image, "jpeg", quality);
    if (!jpeg)
        return jpeg.error();
    return PictureSamples{.size = image.size(),
                          .components = isGrey ? 1 : 3,
                          .encoding = PictureSamples::Encoding::NewJpeg,
                          .color = *jpeg};
}

qint64 bytesOf(const PictureSamples& samples, const Picture& picture) {
    if (samples.encoding != PictureSamples::Encoding::OwnJpeg)
        return samples.color.size() + samples.alpha.size();
    const Result<QByteArray> bytes = originalBytes(picture);
    return bytes ? bytes->size() : 0;
}

std::optional<PictureSamples> cutJpegSamples(const BookPage& page, const BookOptions& options) {
    const Result<QByteArray> jpeg =
        editedJpegOf(page.edited().unrotated(), {.keepsLocation = options.keepLocation});
    std::optional<PictureSamples> samples = jpeg ? describeJpeg(*jpeg) : std::nullopt;
    if (samples) {
        samples->encoding = PictureSamples::Encoding::NewJpeg;
        samples->color = *jpeg;
    }
    return samples;
}

Result<PictureSamples> fullSizeSamples(const BookPage& page, const PictureInfo& info,
                                       const BookOptions& options) {
    if (info.format == "jpeg") {
        if (auto jpeg =
                page.edited().isCropped() ? cutJpegSamples(page, options) : describeOwnJpeg(page))
            return std::move(*jpeg);
    }
    const Result<QImage> image = fullSizePicture(page.edited().unrotated());
    if (!image)
        return image.error();
    Result<PictureSamples> lossless = losslessSamples(*image);
    // A drawn page of text deflates well, but a scanned one would take ten times its source's size.
    constexpr int fineQuality = 92;
    const qint64 pixels = qint64{image->width()} * image->height();
    if (lossless && info.format == "pdf" && lossless->color.size() > pixels / 3)
        return jpegSamples(*image, fineQuality);
    return lossless;
}

/// The upright size on paper of what the page shows.
QSizeF pointsOf(const BookPage& page, const PictureInfo& info, const PictureSamples& samples) {
    constexpr double highestRealDpi = 10'000;
    const QSize pixels = samples.orientation > 4 ? samples.size.transposed() : samples.size;
    if (info.isDrawing() && info.points.isEmpty())
        return pageSizeOf(pixels, QSizeF(pixels) * 72 / drawingDpi);
    // A JPEG that is cut along its blocks can differ from its crop by a few pixels.
    constexpr int mostSnapped = 60;
    const QSize asked = pixelsOfPart(page.crop, info.size).size();
    const bool isSnapped = page.edited().isCropped() && info.format == "jpeg" &&
                           QPoint(pixels.width() - asked.width(), pixels.height() - asked.height())
                                   .manhattanLength() <= mostSnapped;
    const QSize shown = isSnapped ? pixels : asked;
    const bool isCredible =
        info.isDrawing() || info.size.width() * 72.0 <= highestRealDpi * info.points.width();
    const QSizeF stated(info.points.width() * shown.width() / info.size.width(),
                        info.points.height() * shown.height() / info.size.height());
    return pageSizeOf(shown, isCredible ? stated : QSizeF());
}

} // namespace

Result<PictureSamples> samplesOf(const BookPage& page, const BookOptions& options) {
    const Result<PictureInfo> info = pictureInfo(page.picture);
    if (!info)
        return info.error();
    Result<PictureSamples> smaller;
    if (options.size > 0) {
        const Result<QImage> image = resizedPicture(page.edited().unrotated(), options.size);
        smaller = image ? jpegSamples(*image, options.quality) : image.error();
    }
    if (!smaller)
        return smaller;
    Result<PictureSamples> samples =
        isSurelyWorthShrinking(info->format, smaller->size, smaller->color.size())
            ? smaller
            : fullSizeSamples(page, *info, options);
    if (!samples)
        return samples;
    const QSizeF points = pointsOf(page, *info, *samples);
    if (options.size > 0 &&
        isWorthShrinking(bytesOf(*samples, page.picture), smaller->color.size()))
        samples = std::move(smaller);
    if (!profileSuits(samples->profile, samples->components))
        samples->profile.clear();
    samples->points = points;
    return samples;
}

} // namespace swapgrid
