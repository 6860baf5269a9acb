#include "layout/flow/flow_preview.h"

#include <utility>

namespace swapgrid {

VirtualSlots::VirtualSlots(const FlowLayout& layout)
    : m_layout(layout), m_firstFlowed(m_layout.count()), m_flow(m_layout.metrics().columns) {}

void VirtualSlots::setReorder(Reorder reorder, int sameBelow) {
    m_reorder = std::move(reorder);
    const bool flows = !m_layout.isUniform() && !m_reorder.isIdentity();
    const int first = flows ? m_reorder.firstChanged() : m_layout.count();
    m_flowed.resize(first == m_firstFlowed ? std::clamp(sameBelow - first, 0, flowedCount()) : 0);
    m_firstFlowed = first;
    if (flows)
        resumeFlow();
}

void VirtualSlots::resumeFlow() {
    m_flow = Flow(m_layout.metrics().columns);
    // Only tiles that begin within one span's height of the last can still be in the way.
    const int end = m_firstFlowed + flowedCount();
    int slot = end;
    while (slot > 0 && cellsOf(slot - 1).y() > cellsOf(end - 1).y() - maxSpan)
        --slot;
    for (; slot < end; ++slot)
        m_flow.occupy(cellsOf(slot));
}

void VirtualSlots::flowNext() const {
    const int source = m_reorder.sourceOf(m_firstFlowed + flowedCount());
    m_flowed.emplace_back(m_flow.place(m_layout.attributes().spanOf(source)));
}

/// Finding the tile in a slot takes several searches. Over a long way it is cheaper to find the
/// slots of all the large tiles once.
void VirtualSlots::flowUpTo(int end) const {
    const std::vector<SlotAttributes::Span>& spans = m_layout.attributes().spans;
    int slot = m_firstFlowed + flowedCount();
    if (end - slot <= std::ssize(spans)) {
        for (; slot < end; ++slot)
            flowNext();
        return;
    }
    const std::vector<SlotAttributes::Span> shown = reorderedSpans(spans, m_reorder);
    auto large =
        std::ranges::partition_point(shown, [slot](const auto& s) { return s.slot < slot; });
    m_flowed.reserve(m_layout.count() - m_firstFlowed);
    for (; slot < end; ++slot) {
        if (large != shown.end() && large->slot == slot)
            m_flowed.emplace_back(m_flow.place((large++)->cells));
        else
            m_flowed.emplace_back(m_flow.placeOneCell());
    }
}

QRect VirtualSlots::cellsOf(int slot) const {
    flowUpTo(slot + 1);
    return estimatedCellsOf(slot);
}

QRect VirtualSlots::estimatedCellsOf(int slot) const {
    if (slot < m_firstFlowed)
        return m_layout.cellsOf(slot);
    if (slot < m_firstFlowed + flowedCount())
        return m_flowed[slot - m_firstFlowed].rect();
    return {m_layout.cellsOf(slot).topLeft(), m_layout.cellsOf(m_reorder.sourceOf(slot)).size()};
}

std::vector<VirtualSlots::ShownSlot> VirtualSlots::placementsIn(const QRect& cells) const {
    std::vector<ShownSlot> found;
    if (cells.isEmpty())
        return found;
    const bool reachesUnflowed = m_layout.firstFrom({0, cells.top() - maxSpan}) < m_firstFlowed;
    for (const int slot : reachesUnflowed ? m_layout.slotsIn(cells) : std::vector<int>()) {
        if (slot < m_firstFlowed)
            found.push_back({slot, m_reorder.sourceOf(slot), m_layout.cellsOf(slot)});
    }
    flowUpTo(m_layout.firstFrom({0, cells.top()}));
    while (m_firstFlowed + flowedCount() < m_layout.count() &&
           (m_flowed.empty() || m_flowed.back().rect().y() <= cells.bottom())) {
        flowNext();
    }
    auto next = std::ranges::partition_point(
        m_flowed, [&](PackedCells flowed) { return flowed.rect().y() <= cells.top() - maxSpan; });
    for (; next != m_flowed.end() && next->rect().y() <= cells.bottom(); ++next) {
        const int slot = m_firstFlowed + static_cast<int>(next - m_flowed.begin());
        if (next->rect().intersects(cells))
            found.push_back({slot, m_reorder.sourceOf(slot), next->rect()});
    }
    return found;
}

FlowPreview::FlowPreview(const FlowLayout& layout, int grabbed, const SlotSet& carried)
    : m_slots(layout), m_grabbed(grabbed), m_firstCarried(carried.nth(0)),
      m_carriesOneTile(carried.size() == 1) {}

void FlowPreview::show(const LayoutChange& change, Mode mode) {
    const Reorder& reorder = std::get<OrderChange>(change).reorder;
    m_slots.setReorder(reorder, sameSizesBelow(reorder, mode));
    m_mode = mode;
}

bool FlowPreview::isLocal() const {
    return m_carriesOneTile && m_slots.layout().isUniform();
}

QRectF FlowPreview::rectOf(int slot) const {
    return m_slots.layout().grid().rectOf(cellsOf(slot));
}

QRectF FlowPreview::estimatedRectOf(int slot) const {
    return m_slots.layout().grid().rectOf(m_slots.estimatedCellsOf(positionOf(slot)));
}

std::vector<Placement> FlowPreview::placementsIn(const QRectF& area) const {
    const CellGrid grid = m_slots.layout().grid();
    const auto found = m_slots.placementsIn(grid.cellsIn(area));
    std::vector<Placement> placements;
    placements.reserve(found.size());
    for (const VirtualSlots::ShownSlot& placed : found)
        placements.push_back({placed.source, grid.rectOf(placed.cells)});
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
