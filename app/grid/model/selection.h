#pragma once

#include "grid/model/row_mapping.h"
#include "grid/scene/view_layout.h"

#include <QAbstractItemView>

#include <map>
#include <optional>

namespace swapgrid {

/// The view's selection as a SlotSet, and what clicks and keys do to it in each selection mode.
/// The QItemSelectionModel stays the one owner; this reads it once after each change.
class Selection {
public:
    Selection(QAbstractItemView& view, ModelObserver& model, const ViewLayout& layout)
        : m_view(view), m_model(model), m_layout(layout) {}

    [[nodiscard]] const SlotSet& rows() const;
    void invalidate() { m_rows.reset(); }
    void select(const SlotSet& rows);
    [[nodiscard]] SlotSet rowsOf(const QItemSelection& items) const;
    [[nodiscard]] QItemSelection toItemSelection(const SlotSet& rows) const;

    /// A click: Ctrl toggles the row, Shift takes the run from the anchor, and otherwise it stands
    /// alone. Either way it becomes the current row.
    void pick(int row, Qt::KeyboardModifiers modifiers);
    /// A move of the keyboard's focus, which with Ctrl leaves the selection as it is.
    void stepTo(int row, Qt::KeyboardModifiers modifiers);
    void setCurrent(int row);
    /// A click between the tiles.
    void pickNothing();
    /// Where a run that is selected with Shift begins.
    void setAnchor(int row) { m_anchor = m_model.indexOf(row); }
    /// Whether a click or a rubber band with these keys toggles its tiles.
    [[nodiscard]] bool toggles(Qt::KeyboardModifiers modifiers) const;

    /// The current index's row, in whichever column another view has left it.
    [[nodiscard]] int current() const {
        return m_model.rowOf(m_view.currentIndex().siblingAtColumn(m_model.column()));
    }
    [[nodiscard]] bool allowsSeveral() const;
    [[nodiscard]] bool allowsAny() const {
        return m_view.selectionMode() != QAbstractItemView::NoSelection;
    }

private:
    /// The rows from one to the other in reading order.
    [[nodiscard]] SlotSet runBetween(int a, int b) const;

    QAbstractItemView& m_view;
    ModelObserver& m_model;
    const ViewLayout& m_layout;
    mutable std::optional<SlotSet> m_rows;
    QPersistentModelIndex m_anchor;
};

/// Carries the selection and the current index through one commit. The selection model's listeners
/// hear nothing of it if the same tiles stay selected, whether the model moves its rows, removes
/// and inserts them, or resets itself.
class SelectionKeeper {
public:
    SelectionKeeper(QAbstractItemView& view, Selection& selection);
    ~SelectionKeeper();
    Q_DISABLE_COPY_MOVE(SelectionKeeper)

    /// The tile that was in model row `current` gets the focus. `hasOtherRows` says that rows have
    /// also come or gone, of which `rows` knows nothing.
    void restore(const RowMapping& rows, int current, bool hasOtherRows);

private:
    [[nodiscard]] QItemSelection selectionAfter(const RowMapping& rows) const;

    QAbstractItemView& m_view;
    Selection& m_selection;
    QPointer<QItemSelectionModel> m_items;
    std::map<std::pair<int, int>, SlotSet> m_ranges; // the rows, by first and last selected column
    int m_tileCount = 0;
    int m_currentRow = -1;
    int m_currentColumn = 0;
    bool m_isPutAside = false;
    bool m_wasBlocked = false;
};

} // namespace swapgrid
