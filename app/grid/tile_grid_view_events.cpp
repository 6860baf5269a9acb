// Hands each of the view's events to the part whose job it is.
#include <swapgrid/tile_grid_view.h>

#include "grid/accessibility/announcements.h"
#include "grid/view_parts.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPointer>

namespace swapgrid {

bool TileGridView::event(QEvent* event) {
    // Events also come while the parts are being made or destroyed.
    const QEvent::Type type = m_parts ? event->type() : QEvent::None;
    if (type == QEvent::Hide || type == QEvent::LayoutDirectionChange ||
        type == QEvent::EnabledChange) {
        m_parts->cancelInput();
    } else if (type == QEvent::WindowDeactivate) {
        m_parts->focusLost();
    }
    if (m_parts && event->isInputEvent())
        m_parts->dragSource.noteInput(*event);
    if (type == QEvent::FontChange || type == QEvent::StyleChange)
        m_parts->scene.sizes.invalidateAll();
    // While the view was hidden, its index widgets did not report new sizes. They take those
    // at once, since nothing should glide as a window opens.
    if (type == QEvent::Show && m_parts->live.hasOverlays()) {
        m_parts->scene.sizes.forget(m_parts->live.rows());
        m_parts->scene.transitions.viewportResized();
        m_parts->scene.animator.stopGlides();
        updateEditorGeometries();
        updateGeometry();
    }
    // The keys that steer a drag belong to it, even if the window has shortcuts for them.
    if (type == QEvent::ShortcutOverride) {
        const auto& key = dynamic_cast<QKeyEvent&>(*event);
        if (m_parts->keys.claims(key) ||
            (key.key() == Qt::Key_Escape && m_parts->pointer.isBusy())) {
            event->accept();
            return true;
        }
    }
    return QAbstractItemView::event(event);
}

bool TileGridView::viewportEvent(QEvent* event) {
    if (!m_parts)
        return QAbstractItemView::viewportEvent(event);
    if (event->isInputEvent() || event->type() == QEvent::Paint)
        m_parts->scene.transitions.applyPendingChanges();
    if (event->isInputEvent())
        m_parts->dragSource.noteInput(*event);
    // This does not say which index widget has a new size.
    if (event->type() == QEvent::LayoutRequest)
        m_parts->scene.sizes.invalidate(m_parts->live.rows());
    // A tile that loses its widget is measured by the delegate again, unless the factory took it.
    if (event->type() == QEvent::ChildRemoved && !m_parts->factory.hasFunction())
        m_parts->scene.sizes.invalidateForNewLayout();
    if (event->type() == QEvent::Leave)
        m_parts->feedback.hover({});
    if (const auto* touch = dynamic_cast<QTouchEvent*>(event)) {
        if (touch->deviceType() == QInputDevice::DeviceType::TouchPad)
            return QAbstractItemView::viewportEvent(event);
        // Qt turns a touch that nobody accepts into mouse events, which the control understands.
        if (event->type() == QEvent::TouchBegin && !touch->points().isEmpty() &&
            m_parts->handle.isControlAt(touch->points().front().position())) {
            event->ignore();
            return true;
        }
        m_parts->touch.handle(*touch);
        event->accept();
        return true;
    }
    if (const auto* gesture = dynamic_cast<QNativeGestureEvent*>(event);
        gesture && isZoomEnabled() && gesture->gestureType() == Qt::ZoomNativeGesture) {
        m_parts->zoomAround(zoom() * (1 + gesture->value()),
                            m_parts->scene.camera.viewpoint().depthOf(gesture->position()));
        return true;
    }
    // The right click that cancels a drag opens no menu.
    if ((event->type() == QEvent::ContextMenu && (isDragging() || !m_parts->pointer.isIdle())) ||
        (event->type() == QEvent::ToolTip && isDragging())) {
        event->accept();
        return true;
    }
    return QAbstractItemView::viewportEvent(event);
}

void TileGridView::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    const bool hasOverlays = m_parts->live.hasOverlays();
    m_parts->paint(painter, event->region(),
                   hasOverlays ? FramePainter::Layer::Board : FramePainter::Layer::All);
    if (hasOverlays)
        m_parts->live.showMarks(m_parts->marks());
    m_parts->scene.dirty.notePainted(event->region());
}

void TileGridView::mousePressEvent(QMouseEvent* event) {
    if (!m_parts->pointer.press(*event))
        QAbstractItemView::mousePressEvent(event);
}

void TileGridView::mouseDoubleClickEvent(QMouseEvent* event) {
    // A second press may just as well begin a drag, so the double click waits for its release.
    mousePressEvent(event);
    m_parts->pointer.markDoubleClick();
}

void TileGridView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton)
        m_parts->feedback.hover(event->position());
    if (!m_parts->pointer.move(*event))
        QAbstractItemView::mouseMoveEvent(event);
}

void TileGridView::mouseReleaseEvent(QMouseEvent* event) {
    switch (m_parts->pointer.release(*event)) {
    case PointerInput::Release::Click:
        QAbstractItemView::mouseReleaseEvent(event);
        break;
    case PointerInput::Release::SelectingClick: {
        // The base class saw the press after the tile was selected, and would edit it.
        const EditTriggers triggers = editTriggers();
        const QPointer<TileGridView> alive(this);
        setEditTriggers(triggers & ~SelectedClicked);
        QAbstractItemView::mouseReleaseEvent(event);
        if (alive && triggers.testFlag(SelectedClicked))
            setEditTriggers(editTriggers() | SelectedClicked);
        break;
    }
    case PointerInput::Release::DoubleClick: {
        QMouseEvent second(QEvent::MouseButtonDblClick, event->position(), event->globalPosition(),
                           event->button(), event->button(), event->modifiers());
        QAbstractItemView::mouseDoubleClickEvent(&second);
        QAbstractItemView::mouseReleaseEvent(event);
        break;
    }
    case PointerInput::Release::Used:
        break;
    }
}

void TileGridView::wheelEvent(QWheelEvent* event) {
    event->setAccepted(m_parts->pointer.wheel(*event));
}

void TileGridView::keyPressEvent(QKeyEvent* event) {
    m_parts->scene.transitions.prepareForGesture();
    // Space alone lifts the tile, so its check box is left with Ctrl+Space.
    if (event->keyCombination() == (Qt::CTRL | Qt::Key_Space) &&
        m_parts->scene.layout.phase() == Phase::Idle &&
        edit(currentIndex().siblingAtColumn(modelColumn()), NoEditTriggers, event))
        return;
    if (event->key() == Qt::Key_Shift && isDragging())
        m_parts->pointer.shiftChanged(true);
    else if (event->key() == Qt::Key_Escape && m_parts->pointer.isBusy())
        m_parts->cancelInput();
    else if (!m_parts->keys.press(*event))
        QAbstractItemView::keyPressEvent(event);
}

void TileGridView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Shift)
        m_parts->pointer.shiftChanged(false);
    // A resize may end here, and the host's commit function may delete the view.
    if (!m_parts->keys.release(*event))
        QAbstractItemView::keyReleaseEvent(event);
}

void TileGridView::focusInEvent(QFocusEvent* event) {
    QAbstractItemView::focusInEvent(event);
    notifyFocus(*this);
}

void TileGridView::focusOutEvent(QFocusEvent* event) {
    m_parts->focusLost();
    QAbstractItemView::focusOutEvent(event);
}

void TileGridView::dragEnterEvent(QDragEnterEvent* event) {
    m_parts->dropTarget.move(*event);
}

void TileGridView::dragMoveEvent(QDragMoveEvent* event) {
    m_parts->dropTarget.move(*event);
}

void TileGridView::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    m_parts->dropTarget.leave();
}

void TileGridView::dropEvent(QDropEvent* event) {
    m_parts->dropTarget.drop(*event);
}

} // namespace swapgrid
