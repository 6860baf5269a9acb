#include "layout/slot_traits.h"

namespace swapgrid {

SlotTraits reordered(const SlotTraits& traits, const Reorder& reorder) {
    SlotTraits after{traits.count, reorder.destinationsOf(traits.pinned),
                     reorder.destinationsOf(traits.inert), traits.spans,
                     reorder.destinationsOf(traits.unselectable)};
    for (SlotTraits::Span& span : after.spans)
        span.slot = reorder.destinationOf(span.slot);
    std::ranges::sort(after.spans, [](const auto& a, const auto& b) { return a.slot < b.slot; });
    return after;
}

} // namespace swapgrid
