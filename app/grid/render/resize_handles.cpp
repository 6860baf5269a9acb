#include "grid/render/resize_handles.h"

#include <QPainter>
#include <QPainterPath>
#include <QPalette>

#include <vector>

namespace swapgrid {

namespace {

constexpr double handleInset = 3.5;
constexpr double edgeHandleLength = 22;
constexpr double cornerHandleLength = 12;

/// The handles, corners first. A very small tile has none: too little would be left to drag it by.
std::vector<Qt::Edges> handlesOf(const QRectF& tile, Qt::Edges edges) {
    constexpr double smallestTile = 48;
    if (std::min(tile.width(), tile.height()) < smallestTile)
        return {};
    std::vector<Qt::Edges> handles{Qt::RightEdge | Qt::BottomEdge,
                                   Qt::LeftEdge | Qt::BottomEdge,
                                   Qt::RightEdge | Qt::TopEdge,
                                   Qt::LeftEdge | Qt::TopEdge,
                                   Qt::RightEdge,
                                   Qt::BottomEdge,
                                   Qt::LeftEdge,
                                   Qt::TopEdge};
    std::erase_if(handles, [edges](Qt::Edges handle) { return !edges.testFlags(handle); });
    // The middle of the bottom edge is where captions stand. A tile that resizes only at its far
    // edges changes its height by the corner.
    if (!edges.testFlag(Qt::TopEdge))
        std::erase(handles, Qt::BottomEdge);
    return handles;
}

/// Which way a handle faces: -1, 0 or 1 on each axis.
QPointF directionOf(Qt::Edges handle) {
    const auto has = [handle](Qt::Edge edge) { return handle.testFlag(edge) ? 1.0 : 0.0; };
    return {has(Qt::RightEdge) - has(Qt::LeftEdge), has(Qt::BottomEdge) - has(Qt::TopEdge)};
}

QPointF pointOf(const QRectF& tile, QPointF direction) {
    return tile.center() + QPointF(direction.x() * tile.width(), direction.y() * tile.height()) / 2;
}

double edgeHandleLengthOf(const QRectF& tile) {
    return std::min(edgeHandleLength, (tile.height() - 2 * handleInset) / 3);
}

} // namespace

Qt::Edges resizeHandleAt(const QRectF& tile, Qt::Edges edges, QPointF point) {
    constexpr double edgeReach = 8;
    for (const Qt::Edges handle : handlesOf(tile, edges)) {
        const QPointF direction = directionOf(handle);
        const bool isCorner = direction.manhattanLength() == 2;
        const auto reach = [&](double facing) {
            if (facing == 0)
                return edgeHandleLengthOf(tile) / 2 + handleInset;
            return isCorner ? cornerHandleLength + 2 : edgeReach;
        };
        const QPointF off = point - pointOf(tile, direction);
        if (std::abs(off.x()) <= reach(direction.x()) &&
            std::abs(off.y()) <= reach(direction.y())) {
            return handle;
        }
    }
    return {};
}

void paintResizeHandles(QPainter& painter, const QRectF& tile, Qt::Edges edges,
                        const QPalette& palette) {
    const QRectF inner = tile.adjusted(handleInset, handleInset, -handleInset, -handleInset);
    QPainterPath path;
    for (const Qt::Edges handle : handlesOf(tile, edges)) {
        const QPointF direction = directionOf(handle);
        const QPointF point = pointOf(inner, direction);
        if (direction.manhattanLength() == 2) {
            path.moveTo(point - QPointF(direction.x() * cornerHandleLength, 0));
            path.cubicTo(point, point, point - QPointF(0, direction.y() * cornerHandleLength));
        } else {
            const QPointF half = direction.transposed() * edgeHandleLengthOf(tile) / 2;
            path.moveTo(point - half);
            path.lineTo(point + half);
        }
    }
    // Light on the accent colour, so that they show on any picture.
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(path, QPen(palette.color(QPalette::Active, QPalette::Highlight), 5.5,
                                  Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(path, QPen(Qt::white, 2.5, Qt::SolidLine, Qt::RoundCap));
}

Qt::CursorShape resizeCursor(Qt::Edges edges) {
    const QPointF facing = directionOf(edges);
    if (facing.manhattanLength() < 2)
        return facing.x() == 0 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
    return facing.x() == facing.y() ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

} // namespace swapgrid
