#pragma once

#include <swapgrid/drag_options.h>
#include <swapgrid/grid_limits.h>

#include <QRect>
#include <QRectF>
#include <QSize>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace swapgrid {

/// Whether tiles have their own sizes in a layout of this kind, and are not whole cells.
[[nodiscard]] inline bool hasOwnSizes(LayoutKind kind) {
    return kind != LayoutKind::Flow && kind != LayoutKind::Cells;
}

/// Whether those sizes are taken as they are, and not scaled.
[[nodiscard]] inline bool hasPixelSizes(LayoutKind kind) {
    return kind == LayoutKind::List || kind == LayoutKind::Wrap;
}

/// Converts between cells (x is the column, y the row) and board coordinates. Those are doubles,
/// which stay exact on boards far taller than an int can count.
struct GridMetrics {
    int columns = 1;
    QSize tile{160, 160};
    int gap = 12;
    LayoutKind kind = LayoutKind::Flow;
    int minimumRows = 0; ///< of the cell layout; for justified lines, their exact number
    HeadingPlace headings = HeadingPlace::Above;
    int fixedLineWidth = 0; ///< the width of lines that do not take that of the columns

    [[nodiscard]] double columnPitch() const { return tile.width() + gap; }
    [[nodiscard]] double rowPitch() const { return tile.height() + gap; }

    /// The width that the tiles of one line can take, from the first one's edge to the last one's.
    [[nodiscard]] int lineWidth() const {
        return fixedLineWidth > 0 ? fixedLineWidth : columns * (tile.width() + gap) - gap;
    }

    [[nodiscard]] QRectF rectOf(const QRect& cells) const {
        return {gap + cells.x() * columnPitch(), gap + cells.y() * rowPitch(),
                cells.width() * columnPitch() - gap, cells.height() * rowPitch() - gap};
    }

    /// The cells that `area` touches, each with the gap after it; empty beside or above the board.
    [[nodiscard]] QRect cellsIn(const QRectF& area) const {
        constexpr double lastRow = 1e9;
        const auto cell = [this](double position, double pitch, double low, double high) {
            return static_cast<int>(std::clamp(std::floor((position - gap) / pitch), low, high));
        };
        return {QPoint(cell(area.left(), columnPitch(), 0, columns),
                       cell(area.top(), rowPitch(), 0, lastRow)),
                QPoint(cell(area.right(), columnPitch(), -1, columns - 1),
                       cell(area.bottom(), rowPitch(), -1, lastRow))};
    }

    /// The inverse of rectOf().
    [[nodiscard]] QRect cellsOf(const QRectF& rect) const {
        return cellsIn(rect.adjusted(0, 0, -1, -1));
    }
    /// `area`, with one cell more on every side.
    [[nodiscard]] QRectF around(const QRectF& area) const {
        return area.adjusted(-columnPitch(), -rowPitch(), columnPitch(), rowPitch());
    }

    /// The cells within one cell of `area`.
    [[nodiscard]] QRect cellsAround(const QRectF& area) const { return cellsIn(around(area)); }

    /// The cell of the board's columns that is nearest `point`.
    [[nodiscard]] QPoint cellNearest(QPointF point) const;
    /// The grid row at height `y`, counted with the gap above it, of a board with `rows` of them.
    [[nodiscard]] int rowAt(double y, int rows) const {
        return static_cast<int>(
            std::clamp<double>(std::floor(y / rowPitch()), 0, std::max(0, rows - 1)));
    }

    /// The size of a board with this many grid rows, with the gap all round it.
    [[nodiscard]] QSizeF boardSize(int rows) const {
        return {gap + columns * columnPitch(), gap + rows * rowPitch()};
    }
    /// The height of a heading that stands above its tiles.
    [[nodiscard]] int bandHeight() const {
        return std::clamp(std::min(tile.width(), tile.height()) / 5, 24, 46);
    }
    /// `offset` in whole cells. It stays at `present` until it is `slack` pixels past half way to
    /// the next, so that a trembling pointer does not flicker between the two.
    [[nodiscard]] QPoint snappedSteps(QPointF offset, QPoint present, double slack) const;

    /// How many columns fit in `width`; at least one. A label beside the tiles takes one's room.
    [[nodiscard]] int columnsFitting(int width, bool hasHeadings) const;
    /// The width of a line that fills a board of `width`.
    [[nodiscard]] int lineFilling(int width, bool hasHeadings) const;

    /// The tile size at which the columns fill `width`, with the same shape if the limits allow.
    [[nodiscard]] QSize tileFilling(int width, bool hasHeadings) const;

    bool operator==(const GridMetrics&) const = default;
};

/// Reading order: by the row, then by the column.
[[nodiscard]] inline bool readsBefore(QPoint a, QPoint b) {
    return std::pair(a.y(), a.x()) < std::pair(b.y(), b.x());
}

/// Those of `cells` that are in none of `taken`, in reading order.
[[nodiscard]] std::vector<QPoint> cellsNotIn(const QRect& cells, const std::vector<QRect>& taken);

} // namespace swapgrid
