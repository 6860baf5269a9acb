#include "grid/model/selection.h"

namespace swapgrid {

const SlotSet& Selection::rows() const {
    if (!m_rows) {
        const QItemSelectionModel* items = m_view.model() ? m_view.selectionModel() : nullptr;
        m_rows = items ? rowsOf(items->selection()) : SlotSet();
        if (!m_rows->isEmpty())
            m_rows = m_rows->without(m_model.attributes()->unselectable);
    }
    return *m_rows;
}

SlotSet Selection::rowsOf(const QItemSelection& items) const {
    std::vector<SlotSet::Range> ranges;
    for (const QItemSelectionRange& range : items) {
        if (m_model.rowOf(range.topLeft()) >= 0)
            ranges.push_back({range.top(), range.bottom() + 1});
    }
    return SlotSet(std::move(ranges));
}

QItemSelection Selection::toItemSelection(const SlotSet& rows) const {
    const bool isWide =
        m_view.model() && m_view.selectionBehavior() == QAbstractItemView::SelectRows;
    const int lastColumn = isWide ? m_view.model()->columnCount(m_view.rootIndex()) - 1 : 0;
    QItemSelection items;
    for (const SlotSet::Range& range : rows.ranges())
        items.select(m_model.indexOf(range.begin),
                     m_model.indexOf(range.end - 1).siblingAtColumn(lastColumn));
    return items;
}

void Selection::select(const SlotSet& wanted) {
    // Qt compares every old range with every new one, unless one side is empty.
    constexpr size_t mostComparisons = 10'000;
    QItemSelectionModel* items = m_view.selectionModel();
    if (!m_view.model() || !items || wanted == rows())
        return;
    const QItemSelection next = toItemSelection(wanted);
    if (rows().ranges().size() * wanted.ranges().size() > mostComparisons)
        items->clearSelection();
    items->select(next, QItemSelectionModel::ClearAndSelect);
}

bool Selection::allowsSeveral() const {
    const QAbstractItemView::SelectionMode mode = m_view.selectionMode();
    return mode != QAbstractItemView::NoSelection && mode != QAbstractItemView::SingleSelection;
}

bool Selection::toggles(Qt::KeyboardModifiers modifiers) const {
    const QAbstractItemView::SelectionMode mode = m_view.selectionMode();
    return mode == QAbstractItemView::MultiSelection ||
           (mode == QAbstractItemView::ExtendedSelection &&
            modifiers.testFlag(Qt::ControlModifier));
}

void Selection::pickNothing() {
    if (m_view.selectionMode() != QAbstractItemView::MultiSelection)
        select({});
}

void Selection::pick(int row, Qt::KeyboardModifiers modifiers) {
    const QAbstractItemView::SelectionMode mode = m_view.selectionMode();
    const Qt::ItemFlags flags = m_model.indexOf(row).flags();
    if (!flags.testFlag(Qt::ItemIsEnabled))
        return;
    const SlotSet one = SlotSet::range(row, row + 1);
    const bool hasCtrl = modifiers.testFlag(Qt::ControlModifier);
    const bool extends = modifiers.testFlag(Qt::ShiftModifier) ||
                         (hasCtrl && mode == QAbstractItemView::ContiguousSelection);
    // The anchor holds only while nobody else has changed the selection from under it.
    const int anchor = rows().contains(m_model.rowOf(m_anchor)) ? m_anchor.row() : current();

    if (extends && allowsSeveral() && anchor >= 0) {
        const SlotSet run = runBetween(anchor, row);
        m_anchor = m_model.indexOf(anchor);
        select(toggles(modifiers) ? rows().united(run) : run);
    } else if (mode != QAbstractItemView::NoSelection && flags.testFlag(Qt::ItemIsSelectable)) {
        m_anchor = m_model.indexOf(row);
        if (rows().contains(row) && (hasCtrl || toggles(modifiers)))
            select(rows().without(one));
        else
            select(toggles(modifiers) ? rows().united(one) : one);
    }
    setCurrent(row);
}

SlotSet Selection::runBetween(int a, int b) const {
    const Layout& layout = *m_layout.committed();
    if (layout.metrics().kind != LayoutKind::Cells)
        return SlotSet::range(std::min(a, b), std::max(a, b) + 1);
    const auto [first, last] = std::minmax({layout.positionOf(a), layout.positionOf(b)});
    std::vector<int> run;
    for (int position = first; position <= last; ++position)
        run.push_back(layout.slotAtPosition(position));
    return SlotSet::of(run);
}

void Selection::stepTo(int row, Qt::KeyboardModifiers modifiers) {
    const bool keeps = m_view.selectionMode() == QAbstractItemView::MultiSelection ||
                       modifiers.testFlag(Qt::ControlModifier);
    if (!keeps || modifiers.testFlag(Qt::ShiftModifier))
        pick(row, modifiers);
    setCurrent(row);
}

void Selection::setCurrent(int row) {
    if (QItemSelectionModel* items = m_view.selectionModel())
        items->setCurrentIndex(m_model.indexOf(row), QItemSelectionModel::NoUpdate);
}

} // namespace swapgrid
