#include "drag/strategies.h"

#include "geometry/shapes.h"

namespace swapgrid {
std::optional<Hit> rectangleHit(const Probe& probe, const QRectF& slot) {
    const QRectF shared = intersection(probe.dragged, slot);
    const double smaller = std::min(area(probe.dragged), area(slot));
    if (area(shared) <= probe.overlap * smaller)
        return std::nullopt;
    return Hit{area(shared), Overlap{shared, area(shared) / smaller}};
}

std::optional<Hit> nearestCornerHit(const Probe& probe, const QRectF& slot) {
    if (!overlaps(probe.dragged, slot))
        return std::nullopt;
    const QLineF between(probe.dragged.topLeft(), slot.topLeft());
    return Hit{-distance(between.p1(), between.p2()), between};
}

std::optional<Hit> pointerInsideHit(const Probe& probe, const QRectF& slot) {
    if (!holds(slot, probe.pointer))
        return std::nullopt;
    return Hit{1, probe.pointer};
}

CollisionStrategy builtInStrategy(Strategy strategy) {
    switch (strategy) {
    case Strategy::Rectangle:
        return rectangleHit;
    case Strategy::PointerInside:
        return pointerInsideHit;
    case Strategy::NearestCorner:
        break;
    }
    return nearestCornerHit;
}

} // namespace swapgrid
