#include "grid/input/auto_scroll.h"

#include <utility>

namespace swapgrid {
namespace {

/// The speed towards an edge that is `distance` away; negative distances are beyond it.
double speedTowards(double distance, double furthest, int extent) {
    constexpr double speedAtEdge = 1.1;
    constexpr double deepest = 2.5;
    const double zone = std::min(64.0, extent / 5.0 + 1);
    const double depth = std::clamp((std::min(zone, furthest) - distance) / zone, 0.0, deepest);
    return speedAtEdge * depth * depth;
}

} // namespace

AutoScroll::AutoScroll(Camera& camera, FrameClock& clock) : m_camera(camera), m_clock(clock) {
    connect(&clock, &FrameClock::ticked, this, &AutoScroll::tick);
}

void AutoScroll::start(QPointF pointer) {
    m_furthest = {};
    follow(pointer);
}

void AutoScroll::follow(QPointF pointer) {
    const int width = m_camera.viewportSize().width();
    const int height = m_camera.viewportSize().height();
    const QMarginsF away(pointer.x(), pointer.y(), width - 1 - pointer.x(),
                         height - 1 - pointer.y());
    m_furthest = m_furthest | away;
    if (m_velocity.isNull())
        m_lastTick = m_clock.now();
    m_velocity = {speedTowards(away.right(), m_furthest.right(), width) -
                      speedTowards(away.left(), m_furthest.left(), width),
                  speedTowards(away.bottom(), m_furthest.bottom(), height) -
                      speedTowards(away.top(), m_furthest.top(), height)};
    if (!m_velocity.isNull())
        m_clock.requestFrame();
}

void AutoScroll::tick(Millis now) {
    // After a stall, the board carries on from where it was rather than leaping.
    constexpr Millis longestStep = 50;
    if (m_velocity.isNull())
        return;
    const Millis elapsed = std::clamp(now - std::exchange(m_lastTick, now), 1.0, longestStep);
    if (m_camera.scrollBy(m_velocity * elapsed))
        m_clock.requestFrame();
    else
        stop();
}

} // namespace swapgrid
