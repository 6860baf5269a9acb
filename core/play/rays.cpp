#include "play/rays.h"

#include "play/motion.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace swapgrid {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

/// The stretch of a ray that lies between two parallel lines.
struct Stretch {
    double from = 0;
    double to = 0;
};

Stretch stretchBetween(double origin, double direction, double low, double high) {
    if (direction == 0)
        return origin > low && origin < high ? Stretch{-never, never} : Stretch{never, -never};
    const double toLow = (low - origin) / direction;
    const double toHigh = (high - origin) / direction;
    return {std::min(toLow, toHigh), std::max(toLow, toHigh)};
}

double distanceToWall(double origin, double direction, double low, double high) {
    if (direction == 0)
        return never;
    return std::max(0.0, ((direction > 0 ? high : low) - origin) / direction);
}

QPointF sideFacing(const Ray& ray) {
    return {-std::copysign(1.0, ray.direction.x()), 0};
}

QPointF endFacing(const Ray& ray) {
    return {0, -std::copysign(1.0, ray.direction.y())};
}

} // namespace

std::optional<RayHit> entry(const Ray& ray, const Circle& circle) {
    const double along = dot(circle.centre - ray.origin, ray.direction);
    const QPointF aside = circle.centre - ray.at(along);
    const double halfChordSquared = circle.radius * circle.radius - dot(aside, aside);
    if (halfChordSquared <= 0)
        return std::nullopt;
    const double reach = along - std::sqrt(halfChordSquared);
    if (reach < 0)
        return std::nullopt;
    return RayHit{reach, unit(ray.at(reach) - circle.centre)};
}

std::optional<RayHit> entry(const Ray& ray, const QRectF& rect) {
    const Stretch x = stretchBetween(ray.origin.x(), ray.direction.x(), rect.left(), rect.right());
    const Stretch y = stretchBetween(ray.origin.y(), ray.direction.y(), rect.top(), rect.bottom());
    const double reach = std::max(x.from, y.from);
    if (reach < 0 || reach >= std::min(x.to, y.to))
        return std::nullopt;
    return RayHit{reach, x.from > y.from ? sideFacing(ray) : endFacing(ray)};
}

RayHit wallHit(const Ray& ray, const QRectF& room) {
    const double x = distanceToWall(ray.origin.x(), ray.direction.x(), room.left(), room.right());
    const double y = distanceToWall(ray.origin.y(), ray.direction.y(), room.top(), room.bottom());
    return x < y ? RayHit{x, sideFacing(ray)} : RayHit{y, endFacing(ray)};
}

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
