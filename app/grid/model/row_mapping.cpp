#include "grid/model/row_mapping.h"

namespace swapgrid {

RowMapping::RowMapping(const LayoutChange& change, const std::shared_ptr<const Layout>& before,
                       const std::shared_ptr<const Layout>& after)
    : m_reorder(reorderOf(change)) {
    const auto* cells = std::get_if<CellChange>(&change);
    if (!cells || !asCellLayout(*before) || !asCellLayout(*after))
        return;
    m_cells = CellMoves{*cells, std::static_pointer_cast<const CellLayout>(before),
                        std::static_pointer_cast<const CellLayout>(after)};
    for (const CellChange::Move& move : cells->moves)
        m_cells->arrivals.insert(move.to.topLeft(), move.row);
}

int RowMapping::after(int row) const {
    if (!m_cells)
        return m_reorder.destinationOf(row);
    if (row < 0 || row >= m_cells->before->count())
        return -1;
    const CellChange::Move* move = m_cells->change.moveOf(row);
    return m_cells->after->slotInCell((move ? move->to : m_cells->before->cellsOf(row)).topLeft());
}

int RowMapping::before(int row) const {
    if (!m_cells)
        return m_reorder.sourceOf(row);
    const QPoint cell = m_cells->after->cellsOf(row).topLeft();
    return m_cells->arrivals.value(cell, m_cells->before->slotInCell(cell));
}

SlotSet RowMapping::after(const SlotSet& rows) const {
    if (!m_cells)
        return m_reorder.destinationsOf(rows);
    std::vector<int> found = rows.toVector();
    for (int& row : found)
        row = after(row);
    std::erase(found, -1);
    return SlotSet::of(found);
}

} // namespace swapgrid
