#include "layout/flow/flow_preview.h"

namespace swapgrid {

FlowPreview::FlowPreview(const FlowLayout& layout, int grabbed, const SlotSet& carried)
    : m_slots(layout), m_grabbed(grabbed), m_firstCarried(carried.nth(0)),
      m_carriesOneTile(carried.size() == 1) {}

void FlowPreview::show(const LayoutChange& change, Mode mode) {
    m_slots.setReorder(change.reorder, sameSizesBelow(change.reorder, mode));
    m_mode = mode;
}

bool FlowPreview::isLocal() const {
    return m_carriesOneTile && m_slots.layout().isUniform();
}

QRectF FlowPreview::rectOf(int slot) const {
    return m_slots.layout().metrics().rectOf(cellsOf(slot));
}

QRectF FlowPreview::estimatedRectOf(int slot) const {
    return m_slots.layout().metrics().rectOf(m_slots.estimatedCellsOf(positionOf(slot)));
}

std::vector<Placement> FlowPreview::placementsIn(const QRectF& area) const {
    const GridMetrics& metrics = m_slots.layout().metrics();
    const auto found = m_slots.placementsIn(metrics.cellsIn(area));
    std::vector<Placement> placements;
    placements.reserve(found.size());
    for (const VirtualSlots::ShownSlot& placed : found)
        placements.push_back({placed.source, metrics.rectOf(placed.cells)});
    return placements;
}

int FlowPreview::sameSizesBelow(const Reorder& next, Mode mode) const {
    const Reorder& shown = m_slots.reorder();
    const SlotAttributes& attributes = m_slots.layout().attributes();
    const auto spanAtHome = [&](const Reorder& reorder) {
        return attributes.spanOf(reorder.sourceOf(m_grabbed));
    };
    const bool sameUpToTheRun =
        mode == m_mode &&
        (mode == Mode::Insert || (m_carriesOneTile && spanAtHome(shown) == spanAtHome(next)));
    if (!sameUpToTheRun)
        return 0;
    return std::min(shown.destinationOf(m_firstCarried), next.destinationOf(m_firstCarried));
}

} // namespace swapgrid
