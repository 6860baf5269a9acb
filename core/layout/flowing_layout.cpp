#include "layout/flowing_layout.h"

#include "geometry/shapes.h"
#include "layout/flow/flow_layout.h"
#include "layout/lines/line_layout.h"

namespace swapgrid {

std::unique_ptr<const FlowingLayout>
makeFlowingLayout(const GridMetrics& metrics, std::shared_ptr<const SlotAttributes> attributes) {
    if (hasOwnSizes(metrics.kind))
        return std::make_unique<LineLayout>(metrics, std::move(attributes));
    return std::make_unique<FlowLayout>(metrics, std::move(attributes));
}

SlotTargets::SlotTargets(const FlowingLayout& layout, int grabbed, const SlotSet& carried)
    : m_layout(layout), m_grabbed(grabbed), m_carried(carried),
      m_lifted(layout.count(), layout.attributes().pinned, carried) {}

bool SlotTargets::contains(int target, const DragOptions& /*options*/) const {
    return m_layout.attributes().isTarget(target);
}

std::vector<Targets::Area> SlotTargets::areasNear(const QRectF& dragged,
                                                  const DragOptions& options) const {
    const SlotAttributes& attributes = m_layout.attributes();
    std::vector<Area> areas;
    for (const auto& [slot, rect] : m_layout.tilesNear(dragged)) {
        if (attributes.isTarget(slot))
            areas.push_back({slot, rect});
    }
    // Bare room between tiles stands for the last target before it. So does the room after the last
    // slot, but only for an insert.
    for (const auto& [next, rect] : m_layout.bareRoomNear(dragged)) {
        const int targetsBefore = next - attributes.pinned.countBelow(next);
        if (targetsBefore > 0 && (options.mode == Mode::Insert || next < attributes.count))
            areas.push_back({attributes.pinned.nthAbsent(targetsBefore - 1), rect});
    }
    return areas;
}

int SlotTargets::afterMiss(int target, const QRectF& dragged, const DragOptions& options) {
    const bool stays = options.mode == Mode::Insert || overlaps(dragged, m_layout.rectOf(target));
    return stays ? target : home();
}

int SlotTargets::afterStep(int target, Step step, double pageHeight,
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

LayoutChange SlotTargets::changeFor(int target, const DragOptions& options) const {
    return OrderChange{m_lifted.droppedOn(target, m_grabbed, options.mode)};
}

} // namespace swapgrid
