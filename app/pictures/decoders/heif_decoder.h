#pragma once

#include "pictures/decoders/picture_file.h"

#include <QByteArray>

namespace swapgrid {

/// The Exif block of a HEIC or AVIF file, from its TIFF header on; empty if there is none, or the
/// build has no libheif.
[[nodiscard]] QByteArray readHeifExif(const PictureFile& file);

} // namespace swapgrid
