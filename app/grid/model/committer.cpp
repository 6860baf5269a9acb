#include "grid/model/committer.h"

#include "grid/model/model_commit.h"

#include <swapgrid/tile_grid_view.h>

namespace swapgrid {

Committer::Result Committer::commit(const LayoutChange& change, int current) {
    if (isIdentity(change))
        return {};
    const std::shared_ptr<const Layout> before = m_layout.committed();
    // A model tracks every selected row through every move, which is slow for many.
    const SlotSet selected = m_selection.rows();
    m_selection.select({});
    // A Qt slot that heard of the new selection may have changed the rows.
    if (m_layout.committed() != before)
        return {Result::Outcome::Outdated};

    Result result;
    if (!apply(change))
        result = {Result::Outcome::Refused, {}, reasonForRefusing(change)};
    else
        result.rows = RowMapping(change, before, m_layout.committed());
    m_selection.select(result.rows.after(selected));
    m_selection.setCurrent(result.rows.after(current));
    return result;
}

bool Committer::isOrderFixed() const {
    return !m_commitReorder && m_layout.request().kind != LayoutKind::Cells &&
           m_view.model() != nullptr && isSortedByProxy(*m_view.model());
}

// A host's function is called through a copy, because it may replace itself.
bool Committer::apply(const LayoutChange& change) {
    m_hostReason.clear();
    if (const auto* order = std::get_if<OrderChange>(&change)) {
        const auto hostFunction = m_commitReorder;
        return hostFunction ? hostFunction(order->reorder)
                            : commitToModel(*m_view.model(), m_view.rootIndex(), order->reorder);
    }
    const auto& cells = std::get<CellChange>(change);
    const auto hostFunction = m_commitCells;
    return hostFunction ? hostFunction(cells)
                        : commitCellsToModel(*m_view.model(), m_view.rootIndex(), cells,
                                             m_layout.request().kind);
}

QString Committer::reasonForRefusing(const LayoutChange& change) const {
    if (!m_hostReason.isEmpty())
        return m_hostReason;
    const bool isReorder = std::holds_alternative<OrderChange>(change);
    if (isReorder ? bool(m_commitReorder) : bool(m_commitCells))
        return TileGridView::tr("The commit function refused the move.");
    return isReorder
               ? TileGridView::tr("The model did not move the rows. Implement moveRows(), or give "
                                  "the view a commit function.")
               : TileGridView::tr(
                     "The model did not take the new cells. Implement setData() for "
                     "CellRole and SpanRole, or give the view a cell commit function.");
}

} // namespace swapgrid
