#include "pictures/table_profiles.h"

#ifdef SWAPGRID_HAS_LITTLE_CMS

#include "pictures/inks.h"
#include "pictures/png.h"

#include <QColorSpace>

#include <memory>

#include <lcms2.h>
#include <zlib.h>

namespace swapgrid {
namespace {

using CmsProfile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
using CmsTransform = std::unique_ptr<void, decltype(&cmsDeleteTransform)>;

/// Converts pixels of four bytes, laid out as `layout` says, to RGBA in place. The fourth byte is
/// left as it is.
bool transformToSrgb(QImage& image, const QByteArray& profile, cmsUInt32Number layout) {
    const CmsProfile from(
        cmsOpenProfileFromMem(profile.constData(), static_cast<cmsUInt32Number>(profile.size())),
        cmsCloseProfile);
    const CmsProfile to(cmsCreate_sRGBProfile(), cmsCloseProfile);
    if (!from || image.isNull())
        return false;
    const CmsTransform transform(
        cmsCreateTransform(from.get(), layout, to.get(), TYPE_RGBA_8, INTENT_PERCEPTUAL, 0),
        cmsDeleteTransform);
    for (int y = 0; transform && y < image.height(); ++y)
        cmsDoTransform(transform.get(), image.scanLine(y), image.scanLine(y), image.width());
    return transform != nullptr;
}

/// Without a profile that can be used, each ink takes away its share of the light, as in Qt.
QImage inksInSrgb(QImage inks, const QByteArray& profile, QSize wanted) {
    if (inks.isNull())
        return {};
    if (inks.size() != wanted)
        inks = inks.scaled(wanted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const bool isConverted = transformToSrgb(inks, profile, TYPE_CMYK_8);
    for (qsizetype at = 0; at < inks.sizeInBytes(); at += 4) {
        uchar* pixel = inks.bits() + at;
        for (int channel = 0; !isConverted && channel < 3; ++channel)
            pixel[channel] = static_cast<uchar>((255 - pixel[channel]) * (255 - pixel[3]) / 255);
        pixel[3] = 255; // where the black ink was
    }
    return std::move(inks).convertToFormat(QImage::Format_RGB32);
}

} // namespace

bool usesLittleCms() {
    return true;
}

void applyTableProfile(QImage& image) {
    const QByteArray profile = image.colorSpace().iccProfile();
    if (image.colorSpace().isValid() || profile.mid(16, 4) != "RGB ")
        return;
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888);
    transformToSrgb(image, profile, TYPE_RGBA_8);
}

void restorePngProfile(QImage& image, QIODevice& file) {
    constexpr qsizetype largestProfile = 8 << 20;
    const std::optional<PngChunk> chunk = findPngChunk(file, "iCCP", largestProfile);
    if (!chunk)
        return;
    // After the profile's name come a zero and the method of packing.
    const QByteArray packed = chunk->data.mid(chunk->data.indexOf('\0') + 2);
    // qUncompress() would unpack any size.
    QByteArray profile(largestProfile, Qt::Uninitialized);
    uLongf size = largestProfile;
    if (uncompress(reinterpret_cast<Bytef*>(profile.data()), &size,
                   reinterpret_cast<const Bytef*>(packed.constData()), packed.size()) != Z_OK)
        return;
    const QColorSpace space = QColorSpace::fromIccProfile(profile.left(static_cast<int>(size)));
    if (!space.isValid())
        image.setColorSpace(space);
}

QImage readCmykJpeg(const QByteArray& file, const QByteArray& profile, QSize wanted) {
    return inksInSrgb(readJpegInks(file, wanted), profile, wanted);
}

QImage readCmykTiff(const QString& path, QSize wanted) {
    TiffInks inks = readTiffInks(path);
    return inksInSrgb(std::move(inks.image), inks.profile, wanted);
}

} // namespace swapgrid

#else

namespace swapgrid {

bool usesLittleCms() {
    return false;
}

void applyTableProfile(QImage& /*image*/) {}

void restorePngProfile(QImage& /*image*/, QIODevice& /*file*/) {}

QImage readCmykJpeg(const QByteArray& /*file*/, const QByteArray& /*profile*/, QSize /*wanted*/) {
    return {};
}

QImage readCmykTiff(const QString& /*path*/, QSize /*wanted*/) {
    return {};
}

} // namespace swapgrid

#endif
