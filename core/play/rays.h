#pragma once

#include "geometry/shapes.h"

#include <algorithm>
#include <optional>

// Where a moving point or circle first touches a shape.
namespace swapgrid {

struct Ray {
    QPointF origin;
    QPointF direction; ///< of length 1

    [[nodiscard]] QPointF at(double distance) const { return origin + direction * distance; }
};

struct RayHit {
    double distance = 0;
    QPointF normal; ///< of the surface, of length 1, facing the ray
};

/// Where the ray enters the shape. Nothing if it misses, starts inside, or only touches the
/// outline.
[[nodiscard]] std::optional<RayHit> entry(const Ray& ray, const Circle& circle);
[[nodiscard]] std::optional<RayHit> entry(const Ray& ray, const QRectF& rect);

/// Where a ray that starts in `room` meets its walls. The distance is 0 if it is already past the
/// wall it heads for.
[[nodiscard]] RayHit wallHit(const Ray& ray, const QRectF& room);

/// `rect` with `margin` added on every side.
[[nodiscard]] inline QRectF grown(const QRectF& rect, double margin) {
    return rect.adjusted(-margin, -margin, margin, margin);
}

[[nodiscard]] inline QRectF bounds(const Circle& circle) {
    return grown(QRectF(circle.centre, circle.centre), circle.radius);
}

/// The point of `rect`, inside or on its edge, that is nearest to `point`.
[[nodiscard]] inline QPointF nearestIn(const QRectF& rect, QPointF point) {
    return {std::clamp(point.x(), rect.left(), rect.right()),
            std::clamp(point.y(), rect.top(), rect.bottom())};
}

/// Shapes that only touch do not overlap.
[[nodiscard]] bool overlaps(const Circle& circle, const QRectF& rect);

/// How far `circle` can travel in the unit `direction` before it touches `rect`, and the normal
/// there: a side's, or at a corner the line from the corner to the centre.
///
/// A circle that touches or overlaps already is stopped only if it heads further in, so one that
/// has just rebounded always gets away.
[[nodiscard]] std::optional<RayHit> sweep(const Circle& circle, QPointF direction,
                                          const QRectF& rect);

} // namespace swapgrid
