#pragma once

#include <QString>

#include <vector>

// Boards before format version 3 counted a TIFF's thumbnails as pages, and ordered a CBZ's pages by
// their whole names. Each function returns the present number of each old page, in the old order.
// The list is empty if the file cannot be read.

namespace swapgrid {

/// An old page that was a thumbnail maps to the page after it.
[[nodiscard]] std::vector<int> renumberedTiffPages(const QString& file);
[[nodiscard]] std::vector<int> renumberedComicPages(const QString& file);

} // namespace swapgrid
