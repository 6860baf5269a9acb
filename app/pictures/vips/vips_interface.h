#pragma once

#include "base/result.h"
#include "pictures/decoders/picture_file.h"
#include "pictures/decoders/tiff_pages.h"

#include <QImage>
#include <QtPlugin>

#include <functional>
#include <optional>

// libvips is linked to a plugin that is loaded when a picture first needs it. It brings some sixty
// libraries, which would nearly double the time that a command takes to start.
// The plugin can call none of the program's code, so its errors are libvips's own, untranslated.

namespace swapgrid {

/// One picture of a file. No pixel is decoded before read().
struct VipsPicture {
    QSize size = {};
    QSizeF dotsPerInch = {};
    int orientation = 1; ///< as Exif numbers it
    int picturesInFile = 1;
    bool isDeep = false;     ///< it has more than 8 bits a channel
    QByteArray profile = {}; ///< the ICC profile of what read() returns; empty for sRGB
    /// As Decoder::read(). `page` is set for a TIFF.
    std::function<Result<QImage>(QSize wanted, const std::optional<TiffPage>& page)> read = {};
};

enum class Border { Black, White };

/// Any thread may call it.
class VipsInterface {
public:
    VipsInterface() = default;
    virtual ~VipsInterface() = default;
    Q_DISABLE_COPY_MOVE(VipsInterface)

    /// `directory` counts among all the file's pictures, from 0. `file` must outlive the result.
    virtual Result<VipsPicture> open(const PictureFile& file, const QByteArray& format,
                                     int directory) = 0;
    /// From that ICC profile.
    virtual Result<QImage> convertToSrgb(const QImage& image, const QByteArray& profile) = 0;
    virtual Result<QRect> findInsideOfBorder(const QImage& image, Border border) = 0;
};

} // namespace swapgrid

// Raise the number with any change to this file's types, so that an older plugin is refused.
#define SWAPGRID_VIPS_INTERFACE "app.swapgrid.VipsInterface/1"
Q_DECLARE_INTERFACE(swapgrid::VipsInterface, SWAPGRID_VIPS_INTERFACE)
