#pragma once

#include "layout/grid_metrics.h"

namespace swapgrid {

/// The grid as the host asked for it.
struct GridRequest {
    int columns = 0;
    QSize tileSize{160, 160};
    int gap = 12;
    double zoom = 1;
    LayoutKind kind = LayoutKind::Flow;
    int minimumRows = 0;
    HeadingPlace headings = HeadingPlace::Above;
    bool fitsWidth = false;

    /// `wanted`, limited to what keeps a tile's sides within their limits.
    [[nodiscard]] double boundedZoom(double wanted) const;
    [[nodiscard]] GridMetrics metricsFor(int width, bool hasHeadings) const;

    bool operator==(const GridRequest&) const = default;
};

} // namespace swapgrid
