#include "layout/preview.h"

#include <utility>

namespace swapgrid {

Preview::Preview(std::shared_ptr<const GridLayout> layout, int grabbed, const SlotSet& carried)
    : m_slots(std::move(layout)), m_grabbed(grabbed), m_firstCarried(carried.nth(0)),
      m_alone(carried.size() == 1) {
    const SlotAttributes& attributes = m_slots.layout().attributes();
    m_slots.setReorder(Reorder(attributes.count, attributes.pinned, carried));
}

void Preview::show(int target, Mode mode) {
    const Reorder next = m_slots.reorder().droppedOn(target, m_grabbed, mode);
    m_slots.setReorder(next, sameSizesBelow(next, mode));
    m_mode = mode;
}

int Preview::sameSizesBelow(const Reorder& next, Mode mode) const {
    const Reorder& shown = m_slots.reorder();
    const SlotAttributes& attributes = m_slots.layout().attributes();
    const auto spanAtHome = [&](const Reorder& r) {
        return attributes.spanOf(r.sourceOf(m_grabbed));
    };
    const bool sameUpToTheRun =
        mode == m_mode &&
        (mode == Mode::Insert || (m_alone && spanAtHome(shown) == spanAtHome(next)));
    if (!sameUpToTheRun)
        return 0;
    return std::min(shown.destinationOf(m_firstCarried), next.destinationOf(m_firstCarried));
}

} // namespace swapgrid
