#pragma once

#include <swapgrid/slot_set.h>

#include <QRect>

#include <optional>
#include <utility>
#include <vector>

// Finds room among tiles that have cells of their own. Rectangles count in cells, and the work
// depends on the tiles, never on the free rows between them.
namespace swapgrid {

/// The top-left cell of a tile that has no place yet.
inline constexpr QPoint noCell(-1, -1);

/// How many rows a cell layout can have: maxRows, or fewer where a position would overflow an int.
[[nodiscard]] int rowLimit(int columns);

/// The indexes of the placed `tiles` in reading order.
[[nodiscard]] std::vector<int> readingOrder(const std::vector<QRect>& tiles);

/// The indexes of two placed tiles that share a cell, if any do.
[[nodiscard]] std::optional<std::pair<int, int>> firstOverlap(const std::vector<QRect>& tiles,
                                                              int columns);

/// Gives every tile a place, cut to the columns if it is wider. A tile keeps its cells unless it is
/// at noCell, does not fit the board, or overlaps one before it in reading order. The others take,
/// in turn, the first free places from `from` on.
[[nodiscard]] std::vector<QRect> settleCells(std::vector<QRect> tiles, int columns,
                                             QPoint from = {0, 0});

/// Raises each tile but the pinned ones, in reading order, until it meets another or the top.
[[nodiscard]] std::vector<QRect> closeGaps(std::vector<QRect> tiles, const SlotSet& pinned,
                                           int columns);

} // namespace swapgrid
