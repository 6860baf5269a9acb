#include "grid/model/selection.h"

namespace swapgrid {

const SlotSet& Selection::rows() const {
    if (!m_rows) {
        const QItemSelectionModel* items = m_view.model() ? m_view.selectionModel() : nullptr;
        m_rows = items ? rowsOf(items->selection()) : SlotSet();
        if (!m_rows->isEmpty())
            m_rows =
                m_rows->without(m_model.attributesUpTo(m_rows->ranges().back().end)->unselectable);
    }
    return *m_rows;
}

SlotSet Selection::rowsOf(const QItemSelection& items) const {
    std::vector<SlotSet::Range> ranges;
    for (const QItemSelectionRange& range : items) {
        if (m_model.covers(range.topLeft(), range.bottomRight()))
            ranges.push_back({range.top(), range.bottom() + 1});
    }
    return SlotSet(std::move(ranges));
}

QItemSelection Selection::toItemSelection(const SlotSet& rows) const {
    const bool isWide =
        m_view.model() && m_view.selectionBehavior() == QAbstractItemView::SelectRows;
    const int firstColumn = isWide ? 0 : m_model.column();
    const int lastColumn =
        isWide ? m_view.model()->columnCount(m_view.rootIndex()) - 1 : m_model.column();
    QItemSelection items;
    for (const SlotSet::Range& range : rows.ranges())
        items.select(m_model.indexOf(range.begin).siblingAtColumn(firstColumn),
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
    // If the host has deselected the anchor meanwhile, the run begins at the current row.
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

SelectionKeeper::SelectionKeeper(QAbstractItemView& view, Selection& selection)
    : m_view(view), m_selection(selection), m_items(view.selectionModel()),
      m_tileCount(selection.rows().size()), m_currentRow(selection.current()),
      m_currentColumn(view.currentIndex().column()) {
    std::map<std::pair<int, int>, std::vector<SlotSet::Range>> ranges;
    QItemSelection elsewhere;
    qint64 indexCount = 0;
    for (const QItemSelectionRange& range : m_items->selection()) {
        if (range.parent() != view.rootIndex()) {
            elsewhere.append(range);
            continue;
        }
        ranges[{range.left(), range.right()}].push_back({range.top(), range.bottom() + 1});
        indexCount += qint64{range.width()} * range.height();
    }
    for (auto& [columns, rows] : ranges)
        m_ranges.emplace(columns, SlotSet(std::move(rows)));
    m_wasBlocked = m_items->blockSignals(true);

    // Qt follows every selected index through every move, and each run of rows may take a move.
    constexpr qint64 mostSteps = 20'000;
    m_isPutAside = indexCount * std::ssize(selection.rows().ranges()) > mostSteps;
    if (m_isPutAside) {
        m_items->clearSelection();
        m_items->select(elsewhere, QItemSelectionModel::Select);
        m_selection.invalidate();
    }
}

SelectionKeeper::~SelectionKeeper() {
    if (m_items)
        m_items->blockSignals(m_wasBlocked);
}

QItemSelection SelectionKeeper::selectionAfter(const RowMapping& rows) const {
    const QModelIndex root = m_view.rootIndex();
    const QAbstractItemModel& model = *m_view.model();
    const SlotSet all = SlotSet::range(0, model.rowCount(root));
    QItemSelection items = m_items->selection();
    items.removeIf([&](const QItemSelectionRange& range) { return range.parent() == root; });
    for (const auto& [columns, before] : m_ranges) {
        const SlotSet after = rows.after(before).intersected(all);
        for (const SlotSet::Range& run : after.ranges())
            items.select(model.index(run.begin, columns.first, root),
                         model.index(run.end - 1, columns.second, root));
    }
    return items;
}

void SelectionKeeper::restore(const RowMapping& rows, int current, bool hasOtherRows) {
    if (!m_items || m_items != m_view.selectionModel() || !m_view.model())
        return;
    m_selection.invalidate();
    // Persistent indexes know better than `rows` if they have survived other changes.
    const bool hasFollowed =
        hasOtherRows && m_selection.rows().size() == m_tileCount && m_selection.current() >= 0;
    if (!hasFollowed) {
        const QItemSelection items = selectionAfter(rows);
        m_items->clearSelection();
        m_items->select(items, QItemSelectionModel::Select);
        const QModelIndex root = m_view.rootIndex();
        const int row = m_currentRow < 0 ? -1 : rows.after(m_currentRow);
        if (m_view.model()->hasIndex(row, m_currentColumn, root))
            m_items->setCurrentIndex(m_view.model()->index(row, m_currentColumn, root),
                                     QItemSelectionModel::NoUpdate);
        m_selection.invalidate();
    }
    m_items->blockSignals(m_wasBlocked);

    // Whoever read the selection during the commit may have found it empty, or other than it is
    // now. Qt too uses empty arguments for "read it again".
    if (m_isPutAside || m_selection.rows().size() != m_tileCount)
        Q_EMIT m_items->selectionChanged({}, {});
    if (current != m_currentRow || m_selection.current() < 0)
        m_selection.setCurrent(rows.after(current));
}

} // namespace swapgrid
