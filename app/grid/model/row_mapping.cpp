#include "grid/model/row_mapping.h"

namespace swapgrid {

RowMapping::RowMapping(std::shared_ptr<const Layout> before, const CellChange& change,
                       std::shared_ptr<const Layout> after)
    : m_before(std::move(before)), m_after(std::move(after)),
      m_changed(m_before->previewOfResize(change)) {}

int RowMapping::after(int row) const {
    if (!m_changed)
        return m_reorder.destinationOf(row);
    return row < 0 || row >= m_before->count() ? -1
                                               : m_after->slotAt(m_changed->rectOf(row).topLeft());
}

int RowMapping::before(int row) const {
    return m_changed ? m_changed->slotAt(m_after->rectOf(row).topLeft()) : m_reorder.sourceOf(row);
}

SlotSet RowMapping::after(const SlotSet& rows) const {
    if (!m_changed)
        return m_reorder.destinationsOf(rows);
    std::vector<int> found = rows.toVector();
    for (int& row : found)
        row = after(row);
    std::erase(found, -1);
    return SlotSet::of(found);
}

} // namespace swapgrid
