#pragma once

#include "base/result.h"

#include <QByteArray>
#include <QImage>

namespace swapgrid {

/// The image with that ICC profile as its colour space. Before 6.8, Qt cannot use a profile made of
/// look-up tables; libvips then converts the image to sRGB at once.
Result<QImage> withProfile(QImage image, const QByteArray& profile);

/// In sRGB, as RGB32 or ARGB32_Premultiplied. An image without a colour space counts as sRGB.
[[nodiscard]] QImage inSrgb(QImage image);

} // namespace swapgrid
