#include "grid/scene/frame_clock.h"

#include <QScreen>
#include <QWidget>

#include <algorithm>

namespace swapgrid {
namespace {

constexpr int slowestFrameMs = 16;

} // namespace

FrameClock::FrameClock(QWidget* view) : QObject(view), m_view(view) {
    m_elapsed.start();
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &FrameClock::tick);
}

Millis FrameClock::now() const {
    return m_manualTime.value_or(static_cast<Millis>(m_elapsed.elapsed()));
}

void FrameClock::requestFrame() {
    m_requested = true;
    if (m_manualTime || m_timer.isActive())
        return;
    const double hertz = std::max(1.0, m_view->screen()->refreshRate());
    m_timer.start(std::clamp(static_cast<int>(1000 / hertz), 4, slowestFrameMs));
}

void FrameClock::advance(int ms) {
    m_timer.stop();
    m_manualTime = now();
    for (int left = ms; left > 0; left -= slowestFrameMs) {
        m_manualTime = now() + std::min(left, slowestFrameMs);
        if (m_requested)
            tick();
    }
}

void FrameClock::tick() {
    m_requested = false;
    Q_EMIT ticked(now());
    Q_EMIT frameEnded();
    if (!m_requested)
        m_timer.stop();
}

} // namespace swapgrid
