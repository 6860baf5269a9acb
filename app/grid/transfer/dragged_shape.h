#pragma once

#include <QPointF>
#include <QSize>

#include <vector>

class QMimeData;

namespace swapgrid {

/// What a view must know of tiles from elsewhere to open a place for them.
struct DraggedShape {
    /// The preview is for at most this many, however many are dropped.
    static constexpr int mostTiles = 1000;

    std::vector<QSize> spans = std::vector<QSize>(1, QSize(1, 1));
    int grabbed = 0;
    /// Where the pointer holds the grabbed tile, as fractions of its width and height.
    QPointF grabShare{0.5, 0.5};
    /// The size of each tile on screen; none if they do not come from a TileGridView.
    std::vector<QSize> sizes = {};
};

void writeDraggedShape(QMimeData& data, const DraggedShape& shape);

/// What another TileGridView wrote; or else a plain tile for each row of an item view, or each URL.
[[nodiscard]] DraggedShape readDraggedShape(const QMimeData& data);

} // namespace swapgrid
