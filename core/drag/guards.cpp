#include "drag/guards.h"

#include "geometry/shapes.h"

#include <algorithm>
#include <tuple>

namespace swapgrid {

bool FlickerGuard::holdsAt(QPointF pointer) {
    if (m_hold && distance(*m_hold, pointer) > holdDistance)
        m_hold.reset();
    return m_hold.has_value();
}

const SlotHit* FlickerGuard::pick(Guard guard, const Evaluation& state, bool tiesByDistance) const {
    const auto isBarred = [&](int slot) {
        return (guard != Guard::Steady && slot == state.shown) ||
               (guard == Guard::RepeatLock && slot == m_left);
    };
    const auto rank = [&](const SlotHit& h) {
        const double off =
            tiesByDistance ? distance(h.rect.topLeft(), state.probe.dragged.topLeft()) : 0;
        return std::tuple(h.hit.score, -off, h.slot == state.wish, -h.slot);
    };
    const SlotHit* best = nullptr;
    for (const SlotHit& hit : state.hits) {
        if (!isBarred(hit.slot) && (!best || rank(hit) > rank(*best)))
            best = &hit;
    }
    return best;
}

void FlickerGuard::forgetUnlessHit(const std::vector<SlotHit>& hits) {
    if (std::ranges::none_of(hits, [&](const SlotHit& h) { return h.slot == m_left; }))
        m_left.reset();
}

void FlickerGuard::wishChanged(Guard guard, QPointF pointer) {
    if (guard == Guard::Steady)
        m_hold = pointer;
}

} // namespace swapgrid
