#include "layout/grid_metrics.h"

namespace swapgrid {

namespace {

int labelColumns(const GridMetrics& metrics, bool hasHeadings) {
    const bool hasLabels = hasHeadings && metrics.kind != LayoutKind::Cells &&
                           metrics.headings == HeadingPlace::Beside;
    return hasLabels ? 1 : 0;
}

} // namespace

QPoint GridMetrics::cellNearest(QPointF point) const {
    point += QPointF(gap, gap) / 2;
    const QPoint cell = cellsIn({point, point}).topLeft();
    return {std::min(cell.x(), columns - 1), cell.y()};
}

QPoint GridMetrics::snappedSteps(QPointF offset, QPoint present, double slack) const {
    const auto snapped = [slack](double pixels, double pitch, int steps) {
        if (std::abs(pixels - steps * pitch) <= pitch / 2 + slack)
            return steps;
        return static_cast<int>(std::clamp<double>(std::round(pixels / pitch), -maxRows, maxRows));
    };
    return {snapped(offset.x(), columnPitch(), present.x()),
            snapped(offset.y(), rowPitch(), present.y())};
}

int GridMetrics::columnsFitting(int width, bool hasHeadings) const {
    const int fitting = (width - gap) / (tile.width() + gap) - labelColumns(*this, hasHeadings);
    return std::clamp(fitting, 1, maxColumns);
}

int GridMetrics::lineFilling(int width, bool hasHeadings) const {
    const int label = labelColumns(*this, hasHeadings) * (tile.width() + gap);
    return std::max(minTileSide, width - 2 * gap - label);
}

QSize GridMetrics::tileFilling(int width, bool hasHeadings) const {
    const int across = columns + labelColumns(*this, hasHeadings);
    const int tileWidth = std::clamp((width - gap) / across - gap, minTileSide, maxTileSide);
    const int tileHeight = qRound(1.0 * tile.height() * tileWidth / tile.width());
    return {tileWidth, std::clamp(tileHeight, minTileSide, maxTileSide)};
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
