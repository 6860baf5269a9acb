#pragma once

#include <QByteArray>
#include <QImage>

// Before 6.8, Qt ignores colour profiles made of look-up tables, which every CMYK profile is.
// There Little CMS applies them, if the build has it. Elsewhere these do nothing.
namespace swapgrid {

[[nodiscard]] bool usesLittleCms();

/// Converts to sRGB an image whose RGB profile Qt has kept but cannot use.
void applyTableProfile(QImage& image);

/// A CMYK JPEG in sRGB, shrunk by up to 8 but to no less than `wanted`; null if that fails.
[[nodiscard]] QImage readCmykJpeg(const QByteArray& file, const QByteArray& profile, QSize wanted);

} // namespace swapgrid
