#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "board/board.h"

#include <vector>

namespace swapgrid {

enum class SortKey {
    Name,     ///< the title, in natural order
    Taken,    ///< oldest first; a picture that does not say counts as taken when it was modified
    Modified, ///< oldest first
    Color,    ///< round the rainbow from red, then the greys from light to dark
};

/// The indices of `tiles` in sorted order. Ties keep their order; tiles that have no such key come
/// next to last, and empty slots last. Pins get no special treatment: leave them out of `tiles`.
/// Reads the pictures for every key but Name. Taken fails in a build without libexif.
Result<std::vector<int>> sortedOrder(const std::vector<TilePtr>& tiles, SortKey key,
                                     Progress& progress);

} // namespace swapgrid
