#pragma once

#include <swapgrid/drag_options.h>
#include <swapgrid/grid_limits.h>

#include <QRectF>
#include <QSize>

#include <algorithm>

namespace swapgrid {

/// Whether tiles have their own sizes in a layout of this kind, and are not whole cells.
[[nodiscard]] inline bool hasOwnSizes(LayoutKind kind) {
    return kind != LayoutKind::Flow && kind != LayoutKind::Cells;
}

/// Whether those sizes are taken as they are, and not scaled.
[[nodiscard]] inline bool hasPixelSizes(LayoutKind kind) {
    return kind == LayoutKind::List || kind == LayoutKind::Wrap;
}

/// The sizes and settings that a layout is made for. CellGrid has the arithmetic of cells.
struct GridMetrics {
    int columns = 1;
    QSize tile{160, 160};
    int gap = 12;
    LayoutKind kind = LayoutKind::Flow;
    int minimumRows = 0; ///< of the cell layout; for justified lines, their exact number
    HeadingPlace headings = HeadingPlace::Above;
    int fixedLineWidth = 0; ///< the width of lines that do not take that of the columns

    [[nodiscard]] QSizeF tileWithGap() const { return tile + QSize(gap, gap); }
    /// The width that the tiles of one line can take, from the first one's edge to the last one's.
    [[nodiscard]] int lineWidth() const {
        return fixedLineWidth > 0 ? fixedLineWidth : columns * (tile.width() + gap) - gap;
    }

    /// `area`, with room for one more tile on every side. Strategies look this far for targets.
    [[nodiscard]] QRectF around(const QRectF& area) const {
        const QSizeF reach = tileWithGap();
        return area.adjusted(-reach.width(), -reach.height(), reach.width(), reach.height());
    }
    /// The height of a heading that stands above its tiles.
    [[nodiscard]] int bandHeight() const {
        return std::clamp(std::min(tile.width(), tile.height()) / 5, 24, 46);
    }

    /// How many columns fit in `width`; at least one. A label beside the tiles takes one's room.
    [[nodiscard]] int columnsFitting(int width, bool hasHeadings) const;
    /// The width of a line that fills a board of `width`.
    [[nodiscard]] int lineFilling(int width, bool hasHeadings) const;

    /// The tile size at which the columns fill `width`, with the same shape if the limits allow.
    [[nodiscard]] QSize tileFilling(int width, bool hasHeadings) const;

    bool operator==(const GridMetrics&) const = default;
};

} // namespace swapgrid
