#include "play/sweeps.h"

#include "geometry/vectors.h"

namespace swapgrid {

bool overlaps(const Circle& circle, const QRectF& rect) {
    return distance(circle.centre, nearestIn(rect, circle.centre)) < circle.radius;
}

std::optional<RayHit> sweep(const Circle& circle, QPointF direction, const QRectF& rect) {
    // Well above the rounding error of a contact point, and far below anything visible.
    constexpr double touching = 1e-9;
    const QPointF away = circle.centre - nearestIn(rect, circle.centre);
    if (length(away) <= circle.radius + touching) {
        if (dot(direction, away) >= 0)
            return std::nullopt;
        return RayHit{0, unit(away)};
    }

    // The centre must stay out of the rectangle grown by the radius, with its corners rounded.
    const Ray ray{circle.centre, direction};
    const QRectF outer = grown(rect, circle.radius);
    const std::optional<RayHit> hit = entry(ray, outer);
    if (!hit && !outer.contains(circle.centre))
        return std::nullopt;
    const QPointF point = hit ? ray.at(hit->distance) : circle.centre;
    const QPointF nearest = nearestIn(rect, point);
    const bool atCorner = nearest.x() != point.x() && nearest.y() != point.y();
    return atCorner ? entry(ray, Circle{nearest, circle.radius}) : hit;
}

} // namespace swapgrid
