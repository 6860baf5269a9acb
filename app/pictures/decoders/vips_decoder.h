#pragma once

#include <QByteArray>
#include <QImage>

namespace swapgrid {

/// The image converted from that ICC profile to sRGB. It comes back as it was if the profile is
/// unusable, or the build has no libvips.
[[nodiscard]] QImage convertedByVips(const QImage& image, const QByteArray& profile);

} // namespace swapgrid
