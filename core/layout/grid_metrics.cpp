#include "layout/grid_metrics.h"

namespace swapgrid {

namespace {

int labelColumns(const GridMetrics& metrics, bool hasHeadings) {
    const bool hasLabels = hasHeadings && metrics.kind != LayoutKind::Cells &&
                           metrics.headings == HeadingPlace::Beside;
    return hasLabels ? 1 : 0;
}

} // namespace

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

} // namespace swapgrid
