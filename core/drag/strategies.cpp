#include "drag/strategies.h"

#include "geometry/shapes.h"

namespace swapgrid {
namespace {

/// The cells among `near` that come after the last slot and that none of `taken` covers.
std::vector<QRect> trailingCells(const GridLayout& layout, const QRect& near,
                                 const std::vector<int>& taken) {
    std::vector<QRect> cells;
    const QPoint last = layout.cellsOf(layout.count() - 1).topLeft();
    for (int row = std::max(near.top(), last.y()); row <= near.bottom(); ++row) {
        const int first = row == last.y() ? std::max(near.left(), last.x() + 1) : near.left();
        for (int column = first; column <= near.right(); ++column) {
            const auto covers = [&](int slot) {
                return layout.cellsOf(slot).contains(column, row);
            };
            if (std::ranges::none_of(taken, covers))
                cells.emplace_back(column, row, 1, 1);
        }
    }
    return cells;
}

} // namespace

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

std::vector<SlotHit> findHits(const GridLayout& layout, const Probe& probe, Mode mode,
                              const CollisionStrategy& strategy) {
    const GridMetrics& metrics = layout.metrics();
    const SlotAttributes& attributes = layout.attributes();
    const QRect near = metrics.cellsIn(probe.dragged.adjusted(
        -metrics.columnPitch(), -metrics.rowPitch(), metrics.columnPitch(), metrics.rowPitch()));
    const std::vector<int> nearSlots = layout.slotsIn(near);

    std::vector<SlotHit> hits;
    const auto tryOn = [&](int slot, const QRectF& rect) {
        if (const std::optional<Hit> hit = strategy(probe, rect))
            hits.push_back({slot, rect, *hit});
    };
    for (const int slot : nearSlots) {
        if (attributes.isTarget(slot))
            tryOn(slot, layout.rectOf(slot));
    }
    if (mode == Mode::Insert) {
        const int lastUnpinned =
            attributes.pinned.nthAbsent(attributes.count - attributes.pinned.size() - 1);
        for (const QRect& cell : trailingCells(layout, near, nearSlots))
            tryOn(lastUnpinned, metrics.rectOf(cell));
    }
    return hits;
}

} // namespace swapgrid
