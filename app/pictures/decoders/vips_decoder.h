#pragma once

#include "pictures/vips/vips_interface.h"

// What the program asks of libvips. Each function fails if the build's plugin cannot be loaded.

namespace swapgrid {

/// The image converted from that ICC profile to sRGB. It comes back as it was if the profile is
/// unusable, or the build has no libvips.
Result<QImage> convertedByVips(const QImage& image, const QByteArray& profile);

/// What is left of the image without plain margins of that colour; inside white ones, a pixel more
/// on each side. Empty for a blank image.
Result<QRect> findInsideOfBorder(const QImage& image, Border border);

} // namespace swapgrid
