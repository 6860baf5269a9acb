#pragma once

#include <QByteArray>
#include <QDateTime>
#include <QString>

// All that needs libexif. Without it, these find nothing. Safe on any thread.
namespace swapgrid {

/// A sentence on what this build cannot do for want of libexif; empty if it has it.
[[nodiscard]] QString missingExifFeatures();

/// When a photo was taken, by the camera's clock, which is read as local time; or invalid.
[[nodiscard]] QDateTime captureTime(const QString& path);

/// The small JPEG in a block that begins "Exif\0\0", or empty.
[[nodiscard]] QByteArray embeddedPreview(const QByteArray& exif);

} // namespace swapgrid
