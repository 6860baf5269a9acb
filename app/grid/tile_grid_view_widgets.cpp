// How the view treats index widgets and editors.

#include "grid/view_parts.h"

namespace swapgrid {

void TileGridView::setWidgetFactory(std::function<QWidget*(const QModelIndex&)> make) {
    m_parts->factory.setFunction(std::move(make));
    scheduleDelayedItemsLayout();
}

void TileGridView::setDragHandleFunction(std::function<QRect(const QModelIndex&, QSize)> handleOf) {
    m_parts->handle.setFunction(std::move(handleOf));
}

// setIndexWidget() is not virtual. It makes the view an event filter of the widget, as is not done
// for editors, then shows the widget, and then calls dataChanged() with its index.
bool TileGridView::eventFilter(QObject* object, QEvent* event) {
    if (m_parts && event->type() == QEvent::ShowToParent && object->parent() == viewport())
        m_parts->justShown = qobject_cast<QWidget*>(object);
    return QAbstractItemView::eventFilter(object, event);
}

void TileGridView::dataChanged(const QModelIndex& topLeft, const QModelIndex& bottomRight,
                               const QList<int>& roles) {
    if (m_parts->model.covers(topLeft, bottomRight) && !m_parts->factory.isMaking())
        m_parts->scene.sizes.invalidate(SlotSet::range(topLeft.row(), bottomRight.row() + 1));
    if (topLeft == bottomRight) {
        if (const QWidget* shown = std::exchange(m_parts->justShown, nullptr);
            shown && shown == indexWidget(topLeft))
            m_parts->live.adopt(topLeft);
        QAbstractItemView::dataChanged(topLeft, bottomRight, roles);
    } else if (!viewport()->children().isEmpty()) {
        // The base class updates the editors in the range. Unless a layout is due, it also visits
        // every row of it.
        scheduleDelayedItemsLayout();
        QAbstractItemView::dataChanged(topLeft, bottomRight, roles);
    }
    // For one row the base class repaints the tile's slot, where a moving tile is not.
    if (topLeft != bottomRight || isDragging())
        viewport()->update();
}

void TileGridView::updateEditorGeometries() {
    // The base class calls this for each row that comes or goes. One layout follows them all.
    if (m_parts->scene.layout.phase() == Phase::Idle &&
        m_parts->scene.transitions.hasPendingChanges())
        return;
    // The base class would shrink each live tile to the place of an editor.
    if (!m_parts->live.areTheOnlyWidgets())
        QAbstractItemView::updateEditorGeometries();
    m_parts->live.placeAll();
}

bool TileGridView::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) {
    // The base class gives an index widget the focus at every click or arrow key that reaches its
    // tile, which could then never be lifted.
    if (m_parts->live.isLive(index) && trigger != EditKeyPressed && trigger != AllEditTriggers)
        return false;
    return QAbstractItemView::edit(index, trigger, event);
}

void TileGridView::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    QAbstractItemView::closeEditor(editor, hint);
    if (hint == QAbstractItemDelegate::EditNextItem ||
        hint == QAbstractItemDelegate::EditPreviousItem)
        scrollTo(currentIndex());
}

} // namespace swapgrid
