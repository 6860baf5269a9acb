#pragma once

#include "board/board.h"
#include "layout/cells/cell_layout.h"

// Where a board's tiles stand.
namespace swapgrid {

[[nodiscard]] SlotAttributes attributesOf(const std::vector<TilePtr>& tiles);

/// Without a window, 0 columns are the square root of the slot count, rounded up.
[[nodiscard]] GridMetrics metricsOf(const GridSettings& grid, int slotCount);

/// With `columns` in place of the board's own, unless that is 0.
[[nodiscard]] std::shared_ptr<const Layout> layoutOf(const Board& board, int columns = 0);
/// Null unless the board has the cell layout.
std::shared_ptr<const CellLayout> cellLayoutOf(const Board& board);

/// The tile with the cell and the span of `cells`.
[[nodiscard]] TilePtr placedIn(const TilePtr& tile, const QRect& cells);
/// Gives each tile the cell and the span that `layout` has for it, and puts them in reading order.
[[nodiscard]] std::vector<TilePtr> placedTiles(const std::vector<TilePtr>& tiles,
                                               const Layout& layout);

/// Converts the board to the layout `kind`. Each tile keeps the place that it has at `columns`
/// columns: empty slots become free cells, and the reverse. Fails if a board with sections is to
/// have cells, or if the empty slots would exceed maxSlots. To or from the justified layout only
/// the order is kept, and `columns` matters only if the result has cells.
Result<Board> withLayout(Board board, LayoutKind kind, int columns);

} // namespace swapgrid
