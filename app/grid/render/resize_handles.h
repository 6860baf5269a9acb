#pragma once

#include <QRectF>

class QPainter;
class QPalette;

// The handles on a tile's edges and corners: where they are, and how they look. A tile has one on
// each of `edges`, and one on each corner where two of those meet. A pointer takes hold of a handle
// only on what is painted of it, or just outside the tile there.
namespace swapgrid {

/// The edges that the handle at `point` moves; none if there is no handle there.
[[nodiscard]] Qt::Edges resizeHandleAt(const QRectF& tile, Qt::Edges edges, QPointF point);

/// The handles stay inside `tile`.
void paintResizeHandles(QPainter& painter, const QRectF& tile, Qt::Edges edges,
                        const QPalette& palette);

/// The cursor over the handle for `edges`.
[[nodiscard]] Qt::CursorShape resizeCursor(Qt::Edges edges);

} // namespace swapgrid
