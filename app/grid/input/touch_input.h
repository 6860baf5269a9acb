#pragma once

#include "grid/input/pointer_input.h"

#include <swapgrid/tile_grid_view.h>

#include <variant>

class QTouchEvent;

namespace swapgrid {

/// A tap selects, a swipe scrolls, a long press lifts and a pinch zooms.
///
///     Idle ── touch ──▶ Waiting ── time ──▶ Dragging
///                       Waiting ── distance ──▶ Swiping
///              Waiting, Swiping ── second finger ──▶ Pinching
///     Idle ── touch on a handle of the selected tile ──▶ Resizing
///     any ── last finger up, cancel ──▶ Idle
class TouchInput : public QObject {
    Q_OBJECT

public:
    TouchInput(TileGridView& view, GridScene& scene, Selection& selection, const DragHandle& handle,
               DragController& drag, ResizeController& resize, FrameClock& clock);

    void handle(const QTouchEvent& event);
    /// Ignores the fingers until they are lifted.
    void cancel() { m_state = Idle{}; }

Q_SIGNALS:
    void tappedAt(QPointF point);
    void tapped(const QModelIndex& index);
    void doubleTapped(const QPersistentModelIndex& index);
    void zoomRequested(double zoom, double anchorY);

private:
    struct Idle {};
    struct Waiting {
        QPointF point;
        Millis since = 0;
    };
    struct Swiping {
        QPointF point;
        Millis time = 0;
        QPointF velocity = {}; // of the finger, in pixels per millisecond
    };
    struct Pinching {
        double spread = 0;
        double startZoom = 1;
    };
    struct Dragging {};
    struct Resizing {};
    struct Tap {
        int row = -1;
        Millis time = 0;
    };

    void update(const QTouchEvent& event);
    void swipe(Swiping& swiping, QPointF point);
    void pinch(QPointF a, QPointF b);
    void end(QPointF point);
    void tap(QPointF point);
    void restore();
    void tick(Millis now);

    TileGridView& m_view;
    GridScene& m_scene;
    Selection& m_selection;
    const DragHandle& m_handle;
    DragController& m_drag;
    ResizeController& m_resize;
    FrameClock& m_clock;
    std::variant<Idle, Waiting, Swiping, Pinching, Dragging, Resizing> m_state;
    int m_firstFinger = 0;
    Tap m_lastTap;
};

} // namespace swapgrid
