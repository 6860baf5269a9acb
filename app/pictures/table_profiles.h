#pragma once

#include <QByteArray>
#include <QIODevice>
#include <QImage>

// Before 6.8, Qt ignores colour profiles made of look-up tables, which every CMYK profile is.
// There Little CMS applies them, if the build has it. Elsewhere these do nothing.
namespace swapgrid {

[[nodiscard]] bool usesLittleCms();

/// Converts to sRGB an image whose RGB profile Qt has kept but cannot use.
void applyTableProfile(QImage& image);
/// Qt drops a PNG's profile that it cannot use; this gives it back. Moves the file's position.
void restorePngProfile(QImage& image, QIODevice& file);

/// A CMYK picture in sRGB, of the size `wanted`; null if it is damaged or is no such picture.
[[nodiscard]] QImage readCmykJpeg(const QByteArray& file, const QByteArray& profile, QSize wanted);
[[nodiscard]] QImage readCmykTiff(const QString& path, QSize wanted);

} // namespace swapgrid
