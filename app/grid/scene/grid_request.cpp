#include "grid/scene/grid_request.h"

namespace swapgrid {

double GridRequest::boundedZoom(double wanted) const {
    const auto [shorter, longer] = std::minmax({tileSize.width(), tileSize.height()});
    return std::clamp(wanted, double{minTileSide} / shorter, double{maxTileSide} / longer);
}

GridMetrics GridRequest::metricsFor(int width, bool hasHeadings) const {
    const double scale = boundedZoom(zoom);
    GridMetrics metrics{columns, tileSize * scale, std::min(qRound(gap * scale), maxGap),
                        kind,    minimumRows,      headings};
    if (columns == 0)
        metrics.columns = metrics.columnsFitting(width, hasHeadings);
    if (fitsWidth)
        metrics.tile = metrics.tileFilling(width, hasHeadings);
    return metrics;
}

} // namespace swapgrid
