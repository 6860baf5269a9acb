#include "layout/cells/cell_packing.h"

#include "layout/grid_metrics.h"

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

/// Hands out the first free places from a cell on. It maps only the rows that its search reaches.
class FreeRoom {
public:
    /// `taken` is in reading order.
    FreeRoom(std::vector<QRect> taken, int columns, QPoint from)
        : m_taken(std::move(taken)), m_columns(columns), m_top(from.y()) {
        m_cursors.fill(from);
    }

    QRect take(QSize size) {
        // Room only ever shrinks, so each size's search goes on from where its last one ended.
        QPoint& cursor = m_cursors.at((size.width() - 1) * maxSpan + size.height() - 1);
        while (cursor.x() + size.width() > m_columns || !isFree({cursor, size}))
            cursor = cursor.x() + size.width() < m_columns ? cursor + QPoint(1, 0)
                                                           : QPoint(0, cursor.y() + 1);
        fill({cursor, size});
        return {cursor, size};
    }

private:
    [[nodiscard]] size_t indexOf(int column, int row) const {
        return static_cast<size_t>(row - m_top) * m_columns + column;
    }

    bool isFree(const QRect& cells) {
        m_isFilled.resize(std::max(m_isFilled.size(), indexOf(0, cells.bottom() + maxSpan)));
        for (; m_next < m_taken.size() && m_taken[m_next].y() <= cells.bottom(); ++m_next)
            fill(m_taken[m_next]);
        for (int row = cells.top(); row <= cells.bottom(); ++row) {
            for (int column = cells.left(); column <= cells.right(); ++column) {
                if (m_isFilled[indexOf(column, row)])
                    return false;
            }
        }
        return true;
    }

    void fill(const QRect& cells) {
        for (int row = std::max(cells.top(), m_top); row <= cells.bottom(); ++row) {
            for (int column = cells.left(); column <= cells.right(); ++column)
                m_isFilled[indexOf(column, row)] = true;
        }
    }

    std::vector<QRect> m_taken;
    size_t m_next = 0; // the first of m_taken that is not in m_isFilled yet
    int m_columns;
    int m_top;
    std::vector<bool> m_isFilled;
    std::array<QPoint, size_t{maxSpan} * maxSpan> m_cursors;
};

} // namespace

int rowLimit(int columns) {
    return std::min(maxRows, std::numeric_limits<int>::max() / columns - 2 * maxSpan);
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
            kept.push_back(tiles[index]);
        }
    }
    FreeRoom room(std::move(kept), columns, from);
    for (QRect& cells : tiles) {
        if (cells.topLeft() == noCell)
            cells = room.take(cells.size());
    }
    return tiles;
}

std::vector<QRect> closeGaps(std::vector<QRect> tiles, const SlotSet& pinned, int columns) {
    Skyline skyline(columns);
    for (const int index : readingOrder(tiles)) {
        if (!pinned.contains(index))
            tiles[index].moveTop(skyline.floorUnder(tiles[index]).first);
        skyline.add(tiles[index], index);
    }
    return tiles;
}

} // namespace swapgrid
