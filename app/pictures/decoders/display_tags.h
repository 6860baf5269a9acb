#pragma once

#include "pictures/decoders/picture_file.h"

#include <QByteArray>

// What the decoders need from a file's metadata. Without Exiv2 these find nothing.
namespace swapgrid {

struct DisplayTags {
    int orientation = 1;
    double dotsPerInch = 0;
    /// ICC: the file's own, or Adobe RGB where a camera has only marked the picture as that.
    QByteArray profile = {};
    /// The small JPEG in the Exif block.
    QByteArray preview = {};
};

[[nodiscard]] DisplayTags readDisplayTags(const PictureFile& file);

/// The largest preview that is embedded in a RAW file, as a JPEG or a TIFF; or empty.
[[nodiscard]] QByteArray readLargestPreview(const PictureFile& file);

} // namespace swapgrid
