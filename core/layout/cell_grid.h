#pragma once

#include "layout/grid_metrics.h"

#include <QRect>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace swapgrid {

/// Converts between cells (x is the column, y the row) and board coordinates, for the two layouts
/// whose tiles are whole cells. Board coordinates are doubles, which stay exact on boards far
/// taller than an int can count.
class CellGrid {
public:
    explicit CellGrid(const GridMetrics& metrics)
        : m_columns(metrics.columns), m_gap(metrics.gap), m_pitch(metrics.tileWithGap()) {}

    [[nodiscard]] double columnPitch() const { return m_pitch.width(); }
    [[nodiscard]] double rowPitch() const { return m_pitch.height(); }

    [[nodiscard]] QRectF rectOf(const QRect& cells) const {
        return {m_gap + cells.x() * columnPitch(), m_gap + cells.y() * rowPitch(),
                cells.width() * columnPitch() - m_gap, cells.height() * rowPitch() - m_gap};
    }
    /// The inverse of rectOf().
    [[nodiscard]] QRect cellsOf(const QRectF& rect) const {
        return cellsIn(rect.adjusted(0, 0, -1, -1));
    }

    /// The cells that `area` touches, each with the gap after it; empty beside or above the board.
    [[nodiscard]] QRect cellsIn(const QRectF& area) const;
    /// The cell of the board's columns that is nearest `point`.
    [[nodiscard]] QPoint cellNearest(QPointF point) const;
    /// The grid row at height `y`, counted with the gap above it, of a board with `rows` of them.
    [[nodiscard]] int rowAt(double y, int rows) const {
        return static_cast<int>(
            std::clamp<double>(std::floor(y / rowPitch()), 0, std::max(0, rows - 1)));
    }

    /// The size of a board with this many grid rows, with the gap all round it.
    [[nodiscard]] QSizeF boardSize(int rows) const {
        return {m_gap + m_columns * columnPitch(), m_gap + rows * rowPitch()};
    }
    /// `offset` in whole cells. It stays at `present` until it is `slack` pixels past half way to
    /// the next, so that a trembling pointer does not flicker between the two.
    [[nodiscard]] QPoint snappedSteps(QPointF offset, QPoint present, double slack) const;

private:
    int m_columns;
    int m_gap;
    QSizeF m_pitch;
};

/// A tile's cells in half the bytes of a QRect, for where there is one for every tile.
class PackedCells {
public:
    PackedCells() = default;
    explicit PackedCells(const QRect& cells)
        : m_row(cells.y()), m_column(static_cast<qint16>(cells.x())),
          m_width(static_cast<qint8>(cells.width())), m_height(static_cast<qint8>(cells.height())) {
    }

    [[nodiscard]] QRect rect() const { return {m_column, m_row, m_width, m_height}; }

private:
    qint32 m_row = 0;
    qint16 m_column = 0;
    qint8 m_width = 0;
    qint8 m_height = 0;
};

/// Reading order: by the row, then by the column.
[[nodiscard]] inline bool readsBefore(QPoint a, QPoint b) {
    return std::pair(a.y(), a.x()) < std::pair(b.y(), b.x());
}

/// Those of `cells` that are in none of `taken`, in reading order.
[[nodiscard]] std::vector<QPoint> cellsNotIn(const QRect& cells, const std::vector<QRect>& taken);

} // namespace swapgrid
