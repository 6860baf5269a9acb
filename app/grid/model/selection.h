#pragma once

#include "grid/scene/view_layout.h"

#include <QAbstractItemView>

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

    [[nodiscard]] int current() const { return m_model.rowOf(m_view.currentIndex()); }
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

} // namespace swapgrid
