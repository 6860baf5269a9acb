#include "layout/slot_attributes.h"

namespace swapgrid {

SlotAttributes reordered(const SlotAttributes& attributes, const Reorder& reorder) {
    SlotAttributes after{attributes.count, reorder.destinationsOf(attributes.pinned),
                         reorder.destinationsOf(attributes.undraggable), attributes.spans,
                         reorder.destinationsOf(attributes.unselectable)};
    for (SlotAttributes::Span& span : after.spans)
        span.slot = reorder.destinationOf(span.slot);
    std::ranges::sort(after.spans, [](const auto& a, const auto& b) { return a.slot < b.slot; });
    return after;
}

} // namespace swapgrid
