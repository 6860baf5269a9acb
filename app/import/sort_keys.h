#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "board/board.h"

#include <vector>

namespace swapgrid {

class CaptureTimes;

enum class SortKey {
    Name,     ///< the title, in natural order
    Taken,    ///< oldest first; a picture that does not say counts as taken when it was modified
    Modified, ///< oldest first
    Color,    ///< round the rainbow from red, then the greys from light to dark
    Path,     ///< folder by folder, then by file name and page
};

struct Sorted {
    /// The indices of the tiles in sorted order. Ties keep their order; tiles that have no such key
    /// come next to last, and empty slots last.
    std::vector<int> order;
    /// For Taken: a sentence on how many pictures had no date, if any, and the cameras' models.
    QString note = {};
    QStringList cameras = {};
};

/// Pins and headings get no special treatment: leave them out of `tiles`. Reads the pictures for
/// Taken and Color. Taken fails in a build that cannot read metadata.
Result<Sorted> sortTiles(const std::vector<TilePtr>& tiles, SortKey key, const CameraClocks& clocks,
                         Progress& progress);
/// sortTiles() for Taken, with times that have been read already.
Result<Sorted> sortByCaptureTime(const std::vector<TilePtr>& tiles, const CaptureTimes& times,
                                 const CameraClocks& clocks, Progress& progress);

} // namespace swapgrid
