#pragma once

#include "board/board.h"
#include "layout/grid_layout.h"

// Where a board's tiles stand.
namespace swapgrid {

[[nodiscard]] SlotAttributes attributesOf(const std::vector<TilePtr>& tiles);
/// Without a window, 0 columns are the square root of the slot count, rounded up.
[[nodiscard]] GridMetrics metricsOf(const GridSettings& grid, int slotCount);
[[nodiscard]] GridLayout layoutOf(const Board& board);

} // namespace swapgrid
