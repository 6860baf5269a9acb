#pragma once

#include <QRect>

#include <algorithm>
#include <vector>

namespace swapgrid {

/// Places tiles one after another: each takes the first place where it fits, at or after the place
/// of the tile before it.
class Flow {
public:
    explicit Flow(int columns) : m_bottoms(columns, 0) {}

    /// Places the next tile, and gives its cells.
    QRect place(QSize span) {
        const QRect cells = nextPlace(span);
        occupy(cells);
        return cells;
    }

    /// The same for a tile of one cell, in about half the time.
    QRect placeOneCell() {
        const int columns = static_cast<int>(m_bottoms.size());
        QPoint cell = m_last;
        while (m_bottoms[cell.x()] > cell.y())
            cell = cell.x() + 1 < columns ? cell + QPoint(1, 0) : QPoint(0, cell.y() + 1);
        m_bottoms[cell.x()] = cell.y() + 1;
        m_last = cell;
        return {cell, cell};
    }

    [[nodiscard]] QRect nextPlace(QSize span) const {
        const int columns = static_cast<int>(m_bottoms.size());
        const int width = std::min(span.width(), columns);
        int row = m_last.y();
        int column = m_last.x();
        for (int free = 0; free < width;) {
            if (column == columns) {
                ++row;
                column = free = 0;
            }
            free = m_bottoms[column++] <= row ? free + 1 : 0;
        }
        return {column - width, row, width, span.height()};
    }

    /// Takes note of a tile placed earlier, to resume a flow part way.
    void occupy(const QRect& cells) {
        std::fill_n(m_bottoms.begin() + cells.x(), cells.width(), cells.y() + cells.height());
        m_last = cells.topLeft();
    }

private:
    std::vector<int> m_bottoms; // for each column, the first row that is free
    QPoint m_last;
};

} // namespace swapgrid
