#include "layout/flow/flow_targets.h"

#include "geometry/shapes.h"

namespace swapgrid {

FlowTargets::FlowTargets(const FlowLayout& layout, int grabbed, const SlotSet& carried)
    : m_layout(layout), m_grabbed(grabbed), m_carried(carried),
      m_lifted(layout.count(), layout.attributes().pinned, carried) {
    if (layout.cellsOf(grabbed).size() != QSize(1, 1))
        m_spanFinder.emplace(layout, grabbed, carried);
}

bool FlowTargets::contains(int target, const DragOptions& /*options*/) const {
    return m_layout.attributes().isTarget(target);
}

std::vector<Targets::Area> FlowTargets::areasNear(const QRectF& dragged,
                                                  const DragOptions& options) const {
    const SlotAttributes& attributes = m_layout.attributes();
    const QRect near = m_layout.metrics().cellsAround(dragged);
    std::vector<Area> areas;
    for (const int slot : m_layout.slotsIn(near)) {
        if (attributes.isTarget(slot))
            areas.push_back({slot, m_layout.rectOf(slot)});
    }
    // A cell that spans have left bare stands for the last target before it. So do the cells after
    // the last slot, but only for an insert.
    for (const QPoint cell : m_layout.bareCellsIn(near)) {
        const int next = m_layout.firstFrom(cell);
        const int targetsBefore = next - attributes.pinned.countBelow(next);
        if (targetsBefore > 0 && (options.mode == Mode::Insert || next < attributes.count)) {
            areas.push_back({attributes.pinned.nthAbsent(targetsBefore - 1),
                             m_layout.metrics().rectOf({cell, cell})});
        }
    }
    return areas;
}

int FlowTargets::afterHit(int hit, const QRectF& dragged, Mode mode) {
    return m_spanFinder ? m_spanFinder->targetNear(hit, dragged, mode) : hit;
}

bool FlowTargets::survivesMiss(int target, const QRectF& dragged, const DragOptions& options) {
    if (options.mode == Mode::Insert || overlaps(dragged, m_layout.rectOf(target)))
        return true;
    // A spanning tile can land well away from its target slot.
    return m_spanFinder && overlaps(dragged, m_spanFinder->landingRect(target, options.mode));
}

int FlowTargets::afterStep(int target, Step step, double pageHeight,
                           const DragOptions& options) const {
    const SlotSet& pinned = m_layout.attributes().pinned;
    const int next = stepFrom(m_layout, target, step, pageHeight,
                              [&](int slot) { return contains(slot, options); });
    // A run of several is clamped at the ends of the board, where more steps would move nothing.
    const int ahead = m_carried.countBelow(m_grabbed);
    const int behind = m_carried.size() - 1 - ahead;
    const int clamped = std::clamp(next, pinned.nthAbsent(ahead),
                                   pinned.nthAbsent(m_layout.count() - pinned.size() - 1 - behind));
    // Home would leave a scattered selection as it is, so the end of the board stays the target.
    return clamped == m_grabbed ? next : clamped;
}

LayoutChange FlowTargets::changeFor(int target, const DragOptions& options) const {
    return {m_lifted.droppedOn(target, m_grabbed, options.mode)};
}

} // namespace swapgrid
