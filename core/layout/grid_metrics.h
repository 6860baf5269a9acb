#pragma once

#include <swapgrid/grid_limits.h>

#include <QRect>
#include <QRectF>
#include <QSize>

#include <algorithm>
#include <cmath>

namespace swapgrid {

/// Converts between cells (x is the column, y the row) and board coordinates. Those are doubles,
/// which stay exact on boards far taller than an int can count.
struct GridMetrics {
    int columns = 1;
    QSize tile{160, 160};
    int gap = 12;

    [[nodiscard]] double columnPitch() const { return tile.width() + gap; }
    [[nodiscard]] double rowPitch() const { return tile.height() + gap; }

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

    bool operator==(const GridMetrics&) const = default;
};

} // namespace swapgrid
