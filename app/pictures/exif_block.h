#pragma once

#include <QByteArray>
#include <QIODevice>
#include <QImageIOHandler>

// What is read of EXIF without libexif, so that every build shows a picture the same way up.
namespace swapgrid {

/// From "Exif\0\0" on, or empty. The file must stand at its start, and is left anywhere.
[[nodiscard]] QByteArray exifBlock(QIODevice& file);

/// What turns the stored picture upright; nothing if the block is silent or damaged.
[[nodiscard]] QImageIOHandler::Transformations exifOrientation(const QByteArray& block);

} // namespace swapgrid
