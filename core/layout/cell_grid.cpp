#include "layout/cell_grid.h"

namespace swapgrid {

QRect CellGrid::cellsIn(const QRectF& area) const {
    constexpr double lastRow = 1e9;
    const auto cell = [this](double position, double pitch, double low, double high) {
        return static_cast<int>(std::clamp(std::floor((position - m_gap) / pitch), low, high));
    };
    return {QPoint(cell(area.left(), columnPitch(), 0, m_columns),
                   cell(area.top(), rowPitch(), 0, lastRow)),
            QPoint(cell(area.right(), columnPitch(), -1, m_columns - 1),
                   cell(area.bottom(), rowPitch(), -1, lastRow))};
}

QPoint CellGrid::cellNearest(QPointF point) const {
    point += QPointF(m_gap, m_gap) / 2;
    const QPoint cell = cellsIn({point, point}).topLeft();
    return {std::min(cell.x(), m_columns - 1), cell.y()};
}

QPoint CellGrid::snappedSteps(QPointF offset, QPoint present, double slack) const {
    const auto snapped = [slack](double pixels, double pitch, int steps) {
        if (std::abs(pixels - steps * pitch) <= pitch / 2 + slack)
            return steps;
        return static_cast<int>(std::clamp<double>(std::round(pixels / pitch), -maxRows, maxRows));
    };
    return {snapped(offset.x(), columnPitch(), present.x()),
            snapped(offset.y(), rowPitch(), present.y())};
}

std::vector<QPoint> cellsNotIn(const QRect& cells, const std::vector<QRect>& taken) {
    std::vector<QPoint> rest;
    if (cells.isEmpty())
        return rest;
    const int width = cells.width();
    std::vector<bool> isTaken(static_cast<size_t>(width) * cells.height());
    for (const QRect& tile : taken) {
        const QRect part = (tile & cells).translated(-cells.topLeft());
        for (int row = part.top(); row <= part.bottom(); ++row)
            std::fill_n(isTaken.begin() + (std::ptrdiff_t{row} * width + part.left()), part.width(),
                        true);
    }
    for (int index = 0; index < std::ssize(isTaken); ++index) {
        if (!isTaken[index])
            rest.push_back(cells.topLeft() + QPoint(index % width, index / width));
    }
    return rest;
}

} // namespace swapgrid
