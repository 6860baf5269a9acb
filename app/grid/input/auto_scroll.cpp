#include "grid/input/auto_scroll.h"

#include "grid/input/enclosing_scroll.h"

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

/// The share of its full speed that scrolling has reached after `running`.
double gatheredShare(Millis running) {
    constexpr Millis gatheringMs = 400;
    const double share = std::min(1.0, running / gatheringMs);
    return share * share * (3 - 2 * share);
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
    m_pointer = pointer;
    const QRect seen = unclippedPartOf(m_camera.viewport());
    const int width = seen.width();
    const int height = seen.height();
    const QMarginsF away(pointer.x() - seen.left(), pointer.y() - seen.top(),
                         seen.right() - pointer.x(), seen.bottom() - pointer.y());
    m_furthest = m_furthest | away;
    const QPointF velocity(speedTowards(away.right(), m_furthest.right(), width) -
                               speedTowards(away.left(), m_furthest.left(), width),
                           speedTowards(away.bottom(), m_furthest.bottom(), height) -
                               speedTowards(away.top(), m_furthest.top(), height));
    // Starting, or turning round, begins from a standstill.
    if (QPointF::dotProduct(std::exchange(m_velocity, velocity), velocity) <= 0) {
        m_lastTick = m_clock.now();
        m_running = 0;
    }
    if (!m_velocity.isNull())
        m_clock.requestFrame();
}

void AutoScroll::tick(Millis now) {
    // After a stall, the board carries on from where it was rather than leaping.
    constexpr Millis longestStep = 50;
    if (m_velocity.isNull())
        return;
    const Millis elapsed = std::clamp(now - std::exchange(m_lastTick, now), 1.0, longestStep);
    m_running += elapsed;
    const QPointF step = m_velocity * gatheredShare(m_running) * elapsed;
    const QPoint whole = (step + m_fraction).toPoint();
    m_fraction += step - whole;
    const QPoint outside = scrollEnclosingAreas(m_camera.viewport(), whole);
    if (!outside.isNull()) {
        m_pointer += outside;
        Q_EMIT viewportMoved(m_pointer);
    }
    const bool hasScrolled =
        m_camera.scrollBy({outside.x() == 0 ? step.x() : 0, outside.y() == 0 ? step.y() : 0});
    // A step of less than a pixel does not tell whether the enclosing areas can go on.
    if (hasScrolled || !outside.isNull() || whole.isNull())
        m_clock.requestFrame();
    else
        stop();
}

} // namespace swapgrid
