#pragma once

#include <QPointF>
#include <QRectF>

namespace swapgrid {

struct Circle {
    QPointF centre;
    double radius = 0;
};

[[nodiscard]] inline double area(const QRectF& rect) {
    return rect.width() * rect.height();
}
[[nodiscard]] double distance(QPointF a, QPointF b);

/// Whether the point is in the rectangle. The left and top edges count and the right and bottom do
/// not, so neighbours never share a point.
[[nodiscard]] bool holds(const QRectF& rect, QPointF point);

/// What both cover; an empty rectangle if they only touch or are apart.
[[nodiscard]] QRectF intersection(const QRectF& a, const QRectF& b);

/// Shapes that only touch do not overlap.
[[nodiscard]] bool overlaps(const QRectF& a, const QRectF& b);
[[nodiscard]] inline bool overlaps(const Circle& a, const Circle& b) {
    const QPointF between = a.centre - b.centre;
    const double reach = a.radius + b.radius;
    return QPointF::dotProduct(between, between) < reach * reach;
}

} // namespace swapgrid
