#pragma once

#include <QByteArray>
#include <QImage>

namespace swapgrid {

/// The image converted from that ICC profile to sRGB. It comes back as it was if the profile is
/// unusable, or the build has no libvips.
[[nodiscard]] QImage convertedByVips(const QImage& image, const QByteArray& profile);

enum class Border { Black, White };

/// What is left of the image without plain margins of that colour; inside white ones, a pixel more
/// on each side. Empty for a blank image, and in a build without libvips.
[[nodiscard]] QRect findInsideOfBorder(const QImage& image, Border border);

} // namespace swapgrid
