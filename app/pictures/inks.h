#pragma once

#include <QByteArray>
#include <QImage>
#include <QString>

// Reads the four inks of a CMYK picture, which Qt before 6.8 has already mixed down to three.
// Only a build with Little CMS has these.
namespace swapgrid {

/// The format that holds inks: C, M, Y and K in the bytes of R, G, B and A, with 0 for no ink.
/// Qt scales each byte of a premultiplied format by itself.
inline constexpr QImage::Format inkFormat = QImage::Format_RGBA8888_Premultiplied;

/// Shrunk by up to 8, but to no less than `wanted`; null if the file is damaged.
[[nodiscard]] QImage readJpegInks(const QByteArray& file, QSize wanted);

struct TiffInks {
    QImage image;       ///< null if the file is damaged, or is no CMYK of 8 or 16 bits
    QByteArray profile; ///< ICC; may be empty
};
[[nodiscard]] TiffInks readTiffInks(const QString& path);

} // namespace swapgrid
