#pragma once

#include "grid/scene/camera.h"
#include "grid/scene/frame_clock.h"

#include <QMarginsF>

namespace swapgrid {

/// Scrolls while a pointer is near an edge of the viewport or beyond it, faster with depth. It
/// gathers speed, so that a pointer which only crosses the edge hardly moves the board.
/// Where an enclosing scroll area cuts the viewport off, that is the edge, and that area scrolls.
class AutoScroll : public QObject {
    Q_OBJECT

public:
    AutoScroll(Camera& camera, FrameClock& clock);

    /// The scrolling zones reach no further from an edge than the pointer has been since start(),
    /// so a tile at an edge can be dragged along it without scrolling.
    void start(QPointF pointer);
    void follow(QPointF pointer);
    void stop() { m_velocity = {}; }

Q_SIGNALS:
    /// An enclosing scroll area has scrolled, so the resting pointer is now at `pointer`.
    void viewportMoved(QPointF pointer);

private:
    void tick(Millis now);

    Camera& m_camera;
    FrameClock& m_clock;
    QPointF m_pointer;
    QMarginsF m_furthest; // the pointer's greatest distance from each edge
    QPointF m_velocity;   // at full speed, in pixels per millisecond
    QPointF m_fraction;   // of a pixel, that the enclosing areas have yet to scroll
    Millis m_lastTick = 0;
    Millis m_running = 0; // how long it has been scrolling this way
};

} // namespace swapgrid
