#pragma once

#include "pictures/decoders/picture_file.h"

#include <optional>
#include <vector>

namespace swapgrid {

/// What libvips does not tell of a page of a TIFF.
struct TiffPage {
    int directory = 0;  ///< among all the file's pictures, from 0
    quint64 offset = 0; ///< of that directory in the file
    /// The channels that follow the colours, and which of them is transparency, if any is.
    int extraChannels = 0;
    std::optional<int> alphaChannel = {};
};

/// The file's pictures without its thumbnails, pyramid levels and masks; at most one more than
/// maxDocumentPages. Empty if the file cannot be read, or the build has no libtiff.
[[nodiscard]] std::vector<TiffPage> readTiffPages(const PictureFile& file);

} // namespace swapgrid
