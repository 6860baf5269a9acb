#pragma once

#include "grid/input/gesture_feedback.h"
#include "grid/input/pointer_input.h"
#include "grid/live/live_tiles.h"

namespace swapgrid {

/// Shares the input between live tiles and the view. Qt already hands the view every event that a
/// widget ignores. This adds the presses on handles, and the rest of any gesture that the view has
/// begun. It filters the application's events, but only while there are live tiles.
class LiveInput : public QObject {
public:
    LiveInput(QAbstractItemView& view, const LiveTiles& tiles, const DragHandle& handle,
              DragController& drag, const ResizeController& resize, const PointerInput& pointer,
              GestureFeedback& feedback);

    /// Whether a touch at this point of the viewport is meant for a widget's control.
    [[nodiscard]] bool isControlAt(QPointF point) const;

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    [[nodiscard]] bool belongsToView(const QWidget& receiver, const QMouseEvent& event,
                                     QPointF point) const;
    bool filterMouse(const QWidget& receiver, QMouseEvent& event);

    QAbstractItemView& m_view;
    const LiveTiles& m_tiles;
    const DragHandle& m_handle;
    const ResizeController& m_resize;
    const PointerInput& m_pointer;
    GestureFeedback& m_feedback;
};

} // namespace swapgrid
