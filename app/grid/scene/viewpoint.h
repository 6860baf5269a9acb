#pragma once

#include "layout/mirror.h"
#include "layout/targets.h"

#include <QTransform>

#include <optional>

namespace swapgrid {

/// A point, size or rectangle in the axes of the board, given one in those of the screen, or the
/// other way round. Every layout runs downwards, and a horizontal view shows it transposed.
template <typename Value>
[[nodiscard]] Value turned(Value value, Qt::Orientation orientation) {
    return orientation == Qt::Horizontal ? value.transposed() : value;
}
[[nodiscard]] inline QRectF turned(const QRectF& rect, Qt::Orientation orientation) {
    return {turned(rect.topLeft(), orientation), turned(rect.size(), orientation)};
}

/// How the board lies in the viewport at one moment: scrolled, then transposed if the view is
/// horizontal, and then mirrored if it is right-to-left. No other part knows of the last two.
struct Viewpoint {
    /// The board's point at the viewport's top leading corner, in whole pixels.
    QPointF offset;
    QSize size; ///< of the viewport, on screen
    Mirror mirror;
    Qt::Orientation orientation = Qt::Vertical;

    [[nodiscard]] QRectF visibleArea() const { return {offset, turned(QSizeF(size), orientation)}; }
    /// From board coordinates to the viewport's.
    [[nodiscard]] QTransform transform() const;
    [[nodiscard]] QPointF toBoard(QPointF inViewport) const {
        return turned(mirror.pixel(inViewport), orientation) + offset;
    }
    /// Far-off rectangles are brought near enough for ints, but stay out of sight.
    [[nodiscard]] QRect toViewport(const QRectF& onBoard) const;
    [[nodiscard]] QPointF vectorToBoard(QPointF inViewport) const {
        return turned(mirror.vector(inViewport), orientation);
    }
    [[nodiscard]] QPointF vectorToViewport(QPointF onBoard) const {
        return mirror.vector(turned(onBoard, orientation));
    }
    [[nodiscard]] Qt::Edges edgesInViewport(Qt::Edges onBoard) const;
    [[nodiscard]] Qt::Edges edgesOnBoard(Qt::Edges inViewport) const;
    /// How far down the visible area a point of the viewport is, on the board.
    [[nodiscard]] double depthOf(QPointF inViewport) const {
        return toBoard(inViewport).y() - offset.y();
    }
    /// The step on the board of an arrow, page, Home or End key.
    [[nodiscard]] std::optional<Step> stepOfKey(int key) const;
    /// The point of the viewport that is nearest `pointer`.
    [[nodiscard]] QPointF clamped(QPointF pointer) const;
};

} // namespace swapgrid
