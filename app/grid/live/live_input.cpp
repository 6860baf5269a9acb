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

bool LiveInput::isControlAt(QPointF point) const {
    const QWidget* widget = m_view.viewport()->childAt(point.toPoint());
    if (!m_tiles.tileHolding(widget).isValid())
        return false;
    for (; widget->parentWidget() != m_view.viewport(); widget = widget->parentWidget()) {
        if (widget->focusPolicy() != Qt::NoFocus)
            return true;
    }
    return widget->focusPolicy() != Qt::NoFocus && !m_handle.isAt(point);
}

bool LiveInput::eventFilter(QObject* receiver, QEvent* event) {
    const bool isMouse = isPress(*event) || event->type() == QEvent::MouseMove ||
                         event->type() == QEvent::MouseButtonRelease;
    if (!isMouse && event->type() != QEvent::FocusIn)
        return false;
    const auto* widget = qobject_cast<const QWidget*>(receiver);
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

bool LiveInput::filterMouse(const QWidget& receiver, QMouseEvent& event) {
    QWidget* viewport = m_view.viewport();
    const QPointF point = receiver.mapTo(viewport, event.position());
    if (!belongsToView(receiver, event, point)) {
        if (event.buttons() == Qt::NoButton)
            m_feedback.hover(point);
        return false;
    }
    if (isPress(event))
        m_view.setFocus(Qt::MouseFocusReason);
    QMouseEvent forwarded(event.type(), point, event.scenePosition(), event.globalPosition(),
                          event.button(), event.buttons(), event.modifiers(),
                          event.pointingDevice());
    QApplication::sendEvent(viewport, &forwarded);
    event.accept();
    return true;
}

bool LiveInput::belongsToView(const QWidget& receiver, const QMouseEvent& event,
                              QPointF point) const {
    if (!isPress(event) || event.buttons() != event.button())
        return !m_pointer.isIdle();
    // The buttons in a title bar keep their clicks.
    const bool isWholeTile = receiver.parentWidget() == m_view.viewport();
    return event.button() == Qt::LeftButton &&
           (m_resize.handleAt(point).row >= 0 || (isWholeTile && m_handle.isAt(point)));
}

} // namespace swapgrid
