#include "drag/span_aim.h"

#include "geometry/shapes.h"

#include <cstdlib>
#include <tuple>

namespace swapgrid {

int SpanAim::targetNear(int hit, const QRectF& dragged, Mode mode) {
    const auto rank = [&](int target) {
        return std::tuple(distance(landing(target, mode), dragged.topLeft()),
                          target != m_preview.grabbed(), std::abs(target - hit), target);
    };
    auto best = rank(hit);
    for (const int target : candidates(hit, dragged))
        best = std::min(best, rank(target));
    return std::get<3>(best);
}

std::vector<int> SpanAim::candidates(int hit, const QRectF& dragged) const {
    const GridLayout& layout = m_preview.virtualSlots().layout();
    const SlotTraits& traits = layout.traits();
    const QRect covered = layout.metrics().cellsIn(dragged);
    std::vector<int> found = layout.slotsIn(covered);

    // The cells that the tile vacates pull the later tiles forward by about as many slots.
    const QSize span = layout.cellsOf(m_preview.grabbed()).size();
    const int reach = span.width() * span.height();
    for (int row = covered.top(); row <= covered.top() + 1; ++row) {
        const int under = layout.firstFrom({covered.left(), row});
        for (int slot = under - span.width(); slot <= under + reach + 1; ++slot)
            found.push_back(slot);
    }
    std::erase_if(found, [&](int slot) { return slot == hit || !traits.isTarget(slot); });

    // Neighbouring targets of one size share nearly all of their flow.
    const auto key = [&](int slot) {
        const QSize size = traits.spanOf(slot);
        return std::tuple(size.width(), size.height(), slot);
    };
    std::sort(found.begin(), found.end(), [&](int a, int b) { return key(a) < key(b); });
    return found;
}

QPointF SpanAim::landing(int target, Mode mode) {
    const auto [known, isNew] = m_landings.try_emplace({mode, target});
    if (isNew) {
        m_preview.show(target, mode);
        const VirtualSlots& slots = m_preview.virtualSlots();
        const QRect cells = slots.cellsOf(m_preview.landingSlot());
        known->second = slots.layout().metrics().rectOf(cells).topLeft();
    }
    return known->second;
}

} // namespace swapgrid
