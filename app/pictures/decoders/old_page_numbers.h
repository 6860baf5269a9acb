#pragma once

#include <QString>

#include <vector>

// Boards before format version 3 counted a TIFF's thumbnails as pages, and ordered a CBZ's pages by
// their whole names. Each function gives today's page number for each of those, from the first; or
// nothing, if the file cannot be read.

namespace swapgrid {

/// A thumbnail stands for the page after it.
[[nodiscard]] std::vector<int> renumberedTiffPages(const QString& file);
[[nodiscard]] std::vector<int> renumberedComicPages(const QString& file);

} // namespace swapgrid
