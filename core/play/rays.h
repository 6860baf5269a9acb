#pragma once

#include "geometry/shapes.h"

#include <optional>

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

/// Where the ray enters the shape. One that starts inside, or only touches the outline, does not.
[[nodiscard]] std::optional<RayHit> entry(const Ray& ray, const Circle& circle);
[[nodiscard]] std::optional<RayHit> entry(const Ray& ray, const QRectF& rect);

/// Where a ray that starts in `room` meets its walls; at once if it is past the wall it heads for.
[[nodiscard]] RayHit wallHit(const Ray& ray, const QRectF& room);

} // namespace swapgrid
