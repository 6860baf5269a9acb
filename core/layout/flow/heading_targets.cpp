#include "layout/flow/heading_targets.h"

namespace swapgrid {

// Pins move with their sections, so the reorder is told of no pins.
HeadingTargets::HeadingTargets(const SectionLayout& layout, int grabbed, const SlotSet& carried)
    : m_layout(layout), m_grabbed(grabbed), m_length(carried.size()),
      m_lifted(layout.count(), {}, carried) {}

bool HeadingTargets::contains(int target, const DragOptions& /*options*/) const {
    return m_layout.attributes().headings.contains(target);
}

std::vector<Targets::Area> HeadingTargets::areasNear(const QRectF& dragged,
                                                     const DragOptions& /*options*/) const {
    const SectionStack& stack = m_layout.stack();
    const double reach = m_layout.metrics().rowPitch();
    const int last = stack.indexAt(dragged.bottom() + reach);
    std::vector<Area> areas;
    for (int index = stack.indexAt(dragged.top() - reach); index <= last; ++index) {
        if (const PlacedSection section = stack.at(index); section.heading >= 0)
            areas.push_back({section.heading, section.rect()});
    }
    return areas;
}

bool HeadingTargets::survivesMiss(int /*target*/, const QRectF& /*dragged*/,
                                  const DragOptions& /*options*/) {
    return true;
}

int HeadingTargets::afterStep(int target, Step step, double /*pageHeight*/,
                              const DragOptions& /*options*/) const {
    const SlotSet& headings = m_layout.attributes().headings;
    const int last = headings.size() - 1;
    if (step == Step::First || step == Step::Last)
        return headings.nth(step == Step::First ? 0 : last);
    const bool goesOn = step == Step::Next || step == Step::Down || step == Step::PageDown;
    return headings.nth(std::clamp(headings.countBelow(target) + (goesOn ? 1 : -1), 0, last));
}

LayoutChange HeadingTargets::changeFor(int target, const DragOptions& /*options*/) const {
    const int end = m_layout.stack().sectionOf(target).end();
    return {m_lifted.gatheredAt(target > m_grabbed ? end - m_length : target)};
}

} // namespace swapgrid
