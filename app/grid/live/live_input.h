#pragma once

#include "grid/input/gesture_feedback.h"
#include "grid/input/pointer_input.h"
#include "grid/live/live_tiles.h"

#include <QEvent>
#include <QPointF>

namespace swapgrid {

/// Shares the input between live tiles and the view. Qt already hands the view every event that a
/// widget ignores. This adds the presses on handles, and the rest of any gesture that the view has
/// begun. A press on a handle that never becomes a drag is then replayed to its widget as a
/// click. It filters the application's events, but only while there are live tiles.
class LiveInput : public QObject {
public:
    LiveInput(QAbstractItemView& view, const LiveTiles& tiles, const DragHandle& handle,
              DragController& drag, const ResizeController& resize, const PointerInput& pointer,
              GestureFeedback& feedback);

    /// Clicks the widget that is the drag handle at this point of the viewport, if there is one.
    void tapHandle(QPointF point);

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    [[nodiscard]] bool belongsToView(const QWidget& receiver, const QMouseEvent& event,
                                     QPointF point) const;
    bool filterMouse(QWidget& receiver, QMouseEvent& event);
    void click(QWidget& widget, QPointF point, QEvent::Type press, Qt::KeyboardModifiers modifiers);

    QAbstractItemView& m_view;
    const LiveTiles& m_tiles;
    const DragHandle& m_handle;
    const ResizeController& m_resize;
    const PointerInput& m_pointer;
    GestureFeedback& m_feedback;
    QPointer<QWidget> m_pressedHandle; // the widget that the view has taken the last press from
    QEvent::Type m_pressType = QEvent::MouseButtonPress;
    bool m_isReplaying = false;
};

} // namespace swapgrid
