#include "grid/live/live_input.h"

#include <QApplication>
#include <QMouseEvent>

namespace swapgrid {
namespace {

bool isPress(const QEvent& event) {
    return event.type() == QEvent::MouseButtonPress || event.type() == QEvent::MouseButtonDblClick;
}

} // namespace

LiveInput::LiveInput(QAbstractItemView& view, const LiveTiles& tiles, const DragHandle& handle,
                     DragController& drag, const ResizeController& resize,
                     const PointerInput& pointer, GestureFeedback& feedback)
    : m_view(view), m_tiles(tiles), m_handle(handle), m_resize(resize), m_pointer(pointer),
      m_feedback(feedback) {
    connect(&tiles, &LiveTiles::overlaysChanged, this, [this] {
        if (m_tiles.hasOverlays())
            qApp->installEventFilter(this);
        else
            qApp->removeEventFilter(this);
    });
    // Escape and Shift must reach the view during a drag.
    connect(&drag, &DragController::started, this, [this] {
        if (m_tiles.tileHolding(QApplication::focusWidget()).isValid())
            m_view.setFocus();
    });
}

void LiveInput::tapHandle(QPointF point) {
    QWidget* widget = m_view.viewport()->childAt(point.toPoint());
    if (m_tiles.tileHolding(widget).isValid() && m_handle.isAt(point))
        click(*widget, point, QEvent::MouseButtonPress, {});
}

void LiveInput::click(QWidget& widget, QPointF point, QEvent::Type press,
                      Qt::KeyboardModifiers modifiers) {
    const QPointer<LiveInput> alive(this);
    const QPointer<QWidget> receiver(&widget);
    const QPointF local = widget.mapFrom(m_view.viewport(), point);
    for (const QEvent::Type type : {press, QEvent::MouseButtonRelease}) {
        if (!alive || !receiver)
            break;
        QMouseEvent event(type, local, receiver->mapToGlobal(local), Qt::LeftButton,
                          type == press ? Qt::LeftButton : Qt::NoButton, modifiers);
        m_isReplaying = true;
        QApplication::sendEvent(receiver, &event);
    }
    if (alive)
        m_isReplaying = false;
}

bool LiveInput::eventFilter(QObject* receiver, QEvent* event) {
    const bool isMouse = isPress(*event) || event->type() == QEvent::MouseMove ||
                         event->type() == QEvent::MouseButtonRelease;
    if (!isMouse && event->type() != QEvent::FocusIn)
        return false;
    // The view has had the click already, so a replay that the widget ignores ends here.
    if (isMouse && m_isReplaying && !event->spontaneous()) {
        const bool hasReachedView = receiver == m_view.viewport();
        if (hasReachedView)
            event->accept();
        return hasReachedView;
    }

    auto* widget = qobject_cast<QWidget*>(receiver);
    const QModelIndex tile = m_tiles.tileHolding(widget);
    if (!tile.isValid())
        return false;
    if (isMouse)
        return filterMouse(*widget, dynamic_cast<QMouseEvent&>(*event));
    const Qt::FocusReason reason = dynamic_cast<QFocusEvent&>(*event).reason();
    if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
        m_view.scrollTo(tile);
    return false;
}

bool LiveInput::filterMouse(QWidget& receiver, QMouseEvent& event) {
    QWidget* viewport = m_view.viewport();
    const QPointF point = receiver.mapTo(viewport, event.position());
    if (!belongsToView(receiver, event, point)) {
        if (event.buttons() == Qt::NoButton)
            m_feedback.hover(point);
        return false;
    }
    if (isPress(event)) {
        m_view.setFocus(Qt::MouseFocusReason);
        m_pressedHandle = &receiver;
        m_pressType = event.type();
    }
    const bool isClick = event.type() == QEvent::MouseButtonRelease && m_pointer.isPressed();
    const QPointer<LiveInput> alive(this);
    QMouseEvent forwarded(event.type(), point, event.scenePosition(), event.globalPosition(),
                          event.button(), event.buttons(), event.modifiers(),
                          event.pointingDevice());
    QApplication::sendEvent(viewport, &forwarded);
    event.accept();
    if (alive && event.type() == QEvent::MouseButtonRelease) {
        QWidget* handle = std::exchange(m_pressedHandle, nullptr);
        if (isClick && m_tiles.tileHolding(handle).isValid() && m_handle.isAt(point))
            click(*handle, point, m_pressType, event.modifiers());
    }
    return true;
}

bool LiveInput::belongsToView(const QWidget& receiver, const QMouseEvent& event,
                              QPointF point) const {
    if (!isPress(event) || event.buttons() != event.button())
        return !m_pointer.isIdle();
    return event.button() == Qt::LeftButton &&
           (m_resize.handleAt(point).row >= 0 || m_handle.isCoveredBy(receiver, point));
}

} // namespace swapgrid
