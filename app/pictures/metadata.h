#pragma once

#include "base/result.h"
#include "board/board.h"

#include <QByteArray>
#include <QString>

#include <optional>

// Exif and XMP, through Exiv2. Safe on any thread.
namespace swapgrid {

/// A sentence on what this build cannot do without Exiv2; empty if it has it.
[[nodiscard]] QString missingMetadataFeatures();

struct CaptureTime {
    /// What the camera's clock showed, in milliseconds since that clock showed 1970-01-01 00:00.
    /// To format it, use QDateTime::fromMSecsSinceEpoch(clock, QTimeZone::utc()).
    qint64 clock = 0;
    /// The seconds by which that clock was ahead of UTC, if the file says.
    std::optional<int> utcOffset = {};

    bool operator==(const CaptureTime&) const = default;
};

struct Metadata {
    std::optional<CaptureTime> taken = {};
    /// The camera's model as the file states it, such as "iPhone 13" or "ILCE-7M3"; or empty.
    QString camera = {};
};

/// Empty for a file that has no metadata or cannot be read.
[[nodiscard]] Metadata readMetadata(const QString& file);

/// The Exif orientation, from 1 to 8, of a picture that is rotated clockwise by a multiple of 90
/// degrees after `orientation` has been applied.
[[nodiscard]] int rotatedOrientation(int orientation, int degrees);

/// The JPEG rotated clockwise by its orientation tag. Nothing else in the file changes.
Result<QByteArray> withRotatedOrientation(const QByteArray& jpeg, int degrees);

/// A JPEG, PNG, WebP or GIF without the place where it was taken, and without the parts that could
/// hide one: unknown blocks, and whatever follows the picture. Its picture data, colour profile,
/// orientation, capture time and copyright stay.
[[nodiscard]] QByteArray withoutLocation(QByteArray file);
/// Like withoutLocation(), for one block of Exif or XMP. Empty if the block cannot be read, as
/// without Exiv2.
[[nodiscard]] QByteArray exifWithoutLocation(const QByteArray& exif);
[[nodiscard]] QByteArray xmpWithoutLocation(const QByteArray& xmp);

struct KeptMetadata {
    /// Corrections for the capture time.
    CameraClocks clocks = {};
    bool keepsLocation = false;
    /// That of the new file.
    int orientation = 1;
};

/// A freshly encoded JPEG with the capture time, camera, author and copyright of `sourceFile`, and
/// nothing else of it unless `kept` says so: no location, orientation, serial number or preview.
Result<QByteArray> withTimeAndCopyright(const QByteArray& jpeg, const QString& sourceFile,
                                        const KeptMetadata& kept = {});

} // namespace swapgrid
