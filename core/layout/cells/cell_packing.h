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

template <typename Visit>
void forEachCell(const QRect& cells, Visit visit) {
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column)
            visit(QPoint(column, row));
    }
}

[[nodiscard]] inline int areaOf(const QRect& cells) {
    return cells.width() * cells.height();
}

/// How many rows a cell layout can have: maxRows, or fewer where a position would overflow an int.
[[nodiscard]] int rowLimit(int columns);

/// How many rows it takes to hold `tiles`.
[[nodiscard]] int rowsOf(const std::vector<QRect>& tiles);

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

// The next two functions separate tiles that overlap because some have grown. Pinned tiles stay,
// and must not overlap each other.

/// In reading order, each tile keeps its cells if no earlier one has taken them, and otherwise
/// takes the first free place from its own row on.
[[nodiscard]] std::vector<QRect> packInOrder(std::vector<QRect> tiles, const SlotSet& pinned,
                                             int columns);

/// Largest first, each tile keeps its cells, moved onto a board of that size, if they are free,
/// and otherwise takes the first free place. It fills a board more tightly, but loses the order.
[[nodiscard]] std::vector<QRect> packLargestFirst(std::vector<QRect> tiles, const SlotSet& pinned,
                                                  QSize board);

/// Gives each unpinned tile, in reading order, the first free place. If it takes fewer rows to move
/// them straight up, it does that instead, so the board never grows.
[[nodiscard]] std::vector<QRect> closeGaps(std::vector<QRect> tiles, const SlotSet& pinned,
                                           int columns);

} // namespace swapgrid
