#include "grid/model/committer.h"

#include <swapgrid/tile_grid_view.h>

#include <QLoggingCategory>

namespace swapgrid {

CommitResult Committer::commit(const LayoutChange& change, int current) {
    if (isIdentity(change))
        return {};
    const QPointer<TileGridView> alive(&m_view);
    const std::shared_ptr<const Layout> before = m_layout.committed();
    SelectionKeeper selection(m_view, m_selection);
    const bool isDone = apply(change);
    if (!alive)
        return {CommitResult::Outcome::ViewDeleted};

    CommitResult result;
    if (isDone)
        result.rows = RowMapping(change, before, m_layout.committed());
    else
        result = {CommitResult::Outcome::Refused, {}, explainRefusal(change)};
    const bool hasOtherRows = m_layout.committed()->count() != before->count();
    selection.restore(result.rows, current, hasOtherRows);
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
                                             m_layout.request().kind, m_view.modelColumn());
}

QString Committer::explainRefusal(const LayoutChange& change) const {
    static const QLoggingCategory log("swapgrid");
    if (!m_hostReason.isEmpty())
        return m_hostReason;
    const bool isReorder = std::holds_alternative<OrderChange>(change);
    if (isReorder && !m_commitReorder) {
        qCWarning(log, "The model did not move the rows. Implement moveRows(), or give the view a "
                       "commit function.");
    } else if (!isReorder && !m_commitCells) {
        qCWarning(log, "The model did not take the new cells. Implement setData() for CellRole and "
                       "SpanRole, or give the view a cell commit function.");
    }
    return TileGridView::tr("This move is not possible here.");
}

} // namespace swapgrid
