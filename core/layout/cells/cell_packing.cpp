#include "layout/cells/cell_packing.h"

#include "layout/cell_grid.h"
#include "layout/grid_metrics.h"

#include <QHash>

#include <array>
#include <limits>
#include <tuple>

namespace swapgrid {

namespace {

/// For each column, the lowest tile of those met so far in reading order.
class Skyline {
public:
    explicit Skyline(int columns) : m_columns(columns) {}

    /// The first row that is free below all tiles in the columns of `cells`, and the tile above it.
    [[nodiscard]] std::pair<int, int> floorUnder(const QRect& cells) const {
        const auto first = m_columns.begin() + cells.x();
        return *std::max_element(first, first + cells.width());
    }

    void add(const QRect& cells, int index) {
        std::fill_n(m_columns.begin() + cells.x(), cells.width(),
                    std::pair(cells.bottom() + 1, index));
    }

private:
    std::vector<std::pair<int, int>> m_columns;
};

/// Hands out free places. It maps only the cells that are taken, as far down as its searches reach.
class FreeRoom {
public:
    /// `taken` is in reading order.
    FreeRoom(std::vector<QRect> taken, int columns)
        : m_taken(std::move(taken)), m_columns(columns) {}

    /// The first free place from `from` on, which must not be before that of an earlier call.
    QRect takeFirst(QSize size, QPoint from) {
        // Room only ever shrinks, so each size's search goes on from where its last one ended.
        QPoint& cursor = m_cursors.at((size.width() - 1) * maxSpan + size.height() - 1);
        cursor = std::max(cursor, from, readsBefore);
        while (!takeIfFree({cursor, size}))
            cursor = cursor.x() + size.width() < m_columns ? cursor + QPoint(1, 0)
                                                           : QPoint(0, cursor.y() + 1);
        return {cursor, size};
    }

    bool takeIfFree(const QRect& cells) {
        for (; m_next < m_taken.size() && m_taken[m_next].y() <= cells.bottom(); ++m_next)
            fill(m_taken[m_next]);
        if (cells.right() >= m_columns || !isFree(cells))
            return false;
        fill(cells);
        return true;
    }

private:
    static constexpr int cellsPerBlock = 64;

    /// The key of a cell's block in m_filled, and its bit there.
    [[nodiscard]] std::pair<qint64, quint64> bitOf(QPoint cell) const {
        const qint64 index = qint64{cell.y()} * m_columns + cell.x();
        return {index / cellsPerBlock, quint64{1} << (index % cellsPerBlock)};
    }

    [[nodiscard]] bool isFree(const QRect& cells) const {
        bool free = true;
        forEachCell(cells, [&](QPoint cell) {
            const auto [block, bit] = bitOf(cell);
            free = free && (m_filled.value(block) & bit) == 0;
        });
        return free;
    }

    void fill(const QRect& cells) {
        forEachCell(cells, [this](QPoint cell) {
            const auto [block, bit] = bitOf(cell);
            m_filled[block] |= bit;
        });
    }

    std::vector<QRect> m_taken;
    size_t m_next = 0; // the first of m_taken that is not in m_filled yet
    int m_columns;
    QHash<qint64, quint64> m_filled;
    std::array<QPoint, size_t{maxSpan} * maxSpan> m_cursors;
};

/// The room that the pinned `tiles` leave, and the indexes of the others in reading order.
std::pair<FreeRoom, std::vector<int>> roomAroundPins(const std::vector<QRect>& tiles,
                                                     const SlotSet& pinned, int columns) {
    std::vector<QRect> pins;
    std::vector<int> others;
    for (const int index : readingOrder(tiles)) {
        if (pinned.contains(index))
            pins.push_back(tiles[index]);
        else
            others.push_back(index);
    }
    return {FreeRoom(std::move(pins), columns), std::move(others)};
}

/// Raises each unpinned tile, in reading order, until it meets another or the top.
std::vector<QRect> raisedTiles(std::vector<QRect> tiles, const SlotSet& pinned, int columns) {
    Skyline skyline(columns);
    for (const int index : readingOrder(tiles)) {
        if (!pinned.contains(index))
            tiles[index].moveTop(skyline.floorUnder(tiles[index]).first);
        skyline.add(tiles[index], index);
    }
    return tiles;
}

} // namespace

int rowLimit(int columns) {
    return std::min(maxRows, std::numeric_limits<int>::max() / columns - 2 * maxSpan);
}

int rowsOf(const std::vector<QRect>& tiles) {
    int rows = 0;
    for (const QRect& cells : tiles)
        rows = std::max(rows, cells.bottom() + 1);
    return rows;
}

std::vector<int> readingOrder(const std::vector<QRect>& tiles) {
    std::vector<int> order;
    order.reserve(tiles.size());
    for (int index = 0; index < std::ssize(tiles); ++index) {
        if (tiles[index].topLeft() != noCell)
            order.push_back(index);
    }
    const auto isBefore = [&](int a, int b) {
        return std::tuple(tiles[a].y(), tiles[a].x(), a) <
               std::tuple(tiles[b].y(), tiles[b].x(), b);
    };
    if (!std::ranges::is_sorted(order, isBefore))
        std::ranges::sort(order, isBefore);
    return order;
}

std::optional<std::pair<int, int>> firstOverlap(const std::vector<QRect>& tiles, int columns) {
    Skyline skyline(columns);
    for (const int index : readingOrder(tiles)) {
        const QRect cells = tiles[index] & QRect(0, 0, columns, maxRows + maxSpan);
        if (cells.isEmpty())
            continue;
        if (const auto [row, above] = skyline.floorUnder(cells); row > cells.y())
            return std::pair(above, index);
        skyline.add(cells, index);
    }
    return std::nullopt;
}

std::vector<QRect> settleCells(std::vector<QRect> tiles, int columns, QPoint from) {
    const QRect board(0, 0, columns, rowLimit(columns));
    for (QRect& cells : tiles) {
        cells.setWidth(std::min(cells.width(), columns));
        if (!board.contains(cells))
            cells.moveTopLeft(noCell);
    }
    Skyline skyline(columns);
    std::vector<QRect> kept;
    for (const int index : readingOrder(tiles)) {
        if (skyline.floorUnder(tiles[index]).first > tiles[index].y()) {
            tiles[index].moveTopLeft(noCell);
        } else {
            skyline.add(tiles[index], index);
            if (tiles[index].bottom() >= from.y())
                kept.push_back(tiles[index]);
        }
    }
    FreeRoom room(std::move(kept), columns);
    for (QRect& cells : tiles) {
        if (cells.topLeft() == noCell)
            cells = room.takeFirst(cells.size(), from);
    }
    return tiles;
}

std::vector<QRect> packInOrder(std::vector<QRect> tiles, const SlotSet& pinned, int columns) {
    auto [room, order] = roomAroundPins(tiles, pinned, columns);
    for (const int index : order) {
        if (QRect& cells = tiles[index]; !room.takeIfFree(cells))
            cells = room.takeFirst(cells.size(), {0, cells.y()});
    }
    return tiles;
}

std::vector<QRect> packLargestFirst(std::vector<QRect> tiles, const SlotSet& pinned, QSize board) {
    auto [room, order] = roomAroundPins(tiles, pinned, board.width());
    const auto rank = [&](int index) {
        return std::tuple(-areaOf(tiles[index]), tiles[index].y(), tiles[index].x());
    };
    std::ranges::sort(order, [&](int a, int b) { return rank(a) < rank(b); });
    for (const int index : order) {
        QRect& cells = tiles[index];
        cells.moveTo(std::min(cells.x(), board.width() - cells.width()),
                     std::max(0, std::min(cells.y(), board.height() - cells.height())));
        if (!room.takeIfFree(cells))
            cells = room.takeFirst(cells.size(), {0, 0});
    }
    return tiles;
}

std::vector<QRect> closeGaps(std::vector<QRect> tiles, const SlotSet& pinned, int columns) {
    const std::vector<QRect> raised = raisedTiles(tiles, pinned, columns);
    auto [room, order] = roomAroundPins(tiles, pinned, columns);
    for (const int index : order)
        tiles[index] = room.takeFirst(tiles[index].size(), {0, 0});
    return rowsOf(raised) < rowsOf(tiles) ? raised : tiles;
}

} // namespace swapgrid
