#include "layout/virtual_slots.h"

#include <utility>

namespace swapgrid {

VirtualSlots::VirtualSlots(std::shared_ptr<const GridLayout> layout, Reorder reorder)
    : m_layout(std::move(layout)), m_reorder(std::move(reorder)), m_firstFlowed(m_layout->count()),
      m_flow(m_layout->metrics().columns) {
    if (m_layout->isUniform() || m_reorder.isIdentity())
        return;
    m_firstFlowed = m_reorder.firstChanged();
    if (m_firstFlowed == 0)
        return;
    // Only tiles that begin within one span's height can still be in the way.
    const int row = m_layout->cellsOf(m_firstFlowed - 1).y();
    for (int slot = m_layout->firstFrom({0, row - maxSpan + 1}); slot < m_firstFlowed; ++slot)
        m_flow.occupy(m_layout->cellsOf(slot));
}

void VirtualSlots::flowNext() const {
    const int source = m_reorder.sourceOf(m_firstFlowed + flowedCount());
    m_flowed.push_back(m_flow.place(m_layout->traits().spanOf(source)));
}

QRect VirtualSlots::cellsOf(int slot) const {
    while (slot >= m_firstFlowed + flowedCount())
        flowNext();
    return roughCellsOf(slot);
}

QRect VirtualSlots::roughCellsOf(int slot) const {
    if (slot < m_firstFlowed)
        return m_layout->cellsOf(slot);
    if (slot < m_firstFlowed + flowedCount())
        return m_flowed[slot - m_firstFlowed];
    return {m_layout->cellsOf(slot).topLeft(), m_layout->cellsOf(m_reorder.sourceOf(slot)).size()};
}

std::vector<VirtualSlots::Placement> VirtualSlots::placementsIn(const QRect& cells) const {
    std::vector<Placement> found;
    if (cells.isEmpty())
        return found;
    for (const int slot : m_layout->slotsIn(cells)) {
        if (slot < m_firstFlowed)
            found.push_back({slot, m_reorder.sourceOf(slot), m_layout->cellsOf(slot)});
    }
    while (m_firstFlowed + flowedCount() < m_layout->count() &&
           (m_flowed.empty() || m_flowed.back().y() <= cells.bottom())) {
        flowNext();
    }
    auto next = std::partition_point(m_flowed.begin(), m_flowed.end(), [&](const QRect& flowed) {
        return flowed.y() <= cells.top() - maxSpan;
    });
    for (; next != m_flowed.end() && next->y() <= cells.bottom(); ++next) {
        const int slot = m_firstFlowed + static_cast<int>(next - m_flowed.begin());
        if (next->intersects(cells))
            found.push_back({slot, m_reorder.sourceOf(slot), *next});
    }
    return found;
}

} // namespace swapgrid
