#pragma once

#include <swapgrid/cell_change.h>

namespace swapgrid {

/// Where tiles from another view or program are to go, as the preview showed it.
struct IncomingDrop {
    /// The model row that the first of them takes. In the cell layout that is the row count.
    int row = 0;
    /// In the cell layout: the cells of the new tiles, and the moves of those that make room.
    std::vector<QRect> cells = {};
    CellChange pushed = {};
};

} // namespace swapgrid
