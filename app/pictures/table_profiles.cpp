#include "pictures/table_profiles.h"

#ifdef SWAPGRID_HAS_LITTLE_CMS

#include <QColorSpace>

#include <algorithm>
#include <bit>
#include <csetjmp>
#include <cstdio>
#include <memory>

#include <jpeglib.h>
#include <lcms2.h>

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

/// Fills `inks` with the file's four channels. libjpeg leaves by longjmp on an error, so nothing
/// in here may have a destructor.
bool readInks(jpeg_decompress_struct& jpeg, const QByteArray& file, QSize wanted, QImage& inks) {
    if (setjmp(*static_cast<std::jmp_buf*>(jpeg.client_data)) != 0)
        return false;
    jpeg_create_decompress(&jpeg);
    jpeg_mem_src(&jpeg, reinterpret_cast<const unsigned char*>(file.constData()), file.size());
    jpeg_read_header(&jpeg, TRUE);
    jpeg.out_color_space = JCS_CMYK;
    const unsigned spare = std::min(jpeg.image_width / static_cast<unsigned>(wanted.width()),
                                    jpeg.image_height / static_cast<unsigned>(wanted.height()));
    jpeg.scale_num = 1;
    jpeg.scale_denom = std::bit_floor(std::clamp(spare, 1U, 8U));
    jpeg_start_decompress(&jpeg);
    inks = QImage(static_cast<int>(jpeg.output_width), static_cast<int>(jpeg.output_height),
                  QImage::Format_RGBA8888);
    while (!inks.isNull() && jpeg.output_scanline < jpeg.output_height) {
        JSAMPROW row = inks.scanLine(static_cast<int>(jpeg.output_scanline));
        jpeg_read_scanlines(&jpeg, &row, 1);
    }
    return !inks.isNull();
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

QImage readCmykJpeg(const QByteArray& file, const QByteArray& profile, QSize wanted) {
    std::jmp_buf onError;
    jpeg_error_mgr errors{};
    jpeg_decompress_struct jpeg{};
    jpeg.client_data = &onError;
    jpeg.err = jpeg_std_error(&errors);
    errors.output_message = [](j_common_ptr) {};
    errors.error_exit = [](j_common_ptr failed) {
        std::longjmp(*static_cast<std::jmp_buf*>(failed->client_data), 1);
    };
    QImage image;
    const bool wasRead = readInks(jpeg, file, wanted, image);
    jpeg_destroy_decompress(&jpeg);
    // CMYK files follow Photoshop, which writes 255 for no ink.
    if (!wasRead || !transformToSrgb(image, profile, TYPE_CMYK_8_REV))
        return {};
    for (int y = 0; y < image.height(); ++y) {
        uchar* row = image.scanLine(y);
        for (int x = 0; x < image.width(); ++x)
            row[4 * x + 3] = 255; // where the black ink was
    }
    return std::move(image).convertToFormat(QImage::Format_RGB32);
}

} // namespace swapgrid

#else

namespace swapgrid {

bool usesLittleCms() {
    return false;
}

void applyTableProfile(QImage& /*image*/) {}

QImage readCmykJpeg(const QByteArray& /*file*/, const QByteArray& /*profile*/, QSize /*wanted*/) {
    return {};
}

} // namespace swapgrid

#endif
