#pragma once

#include <swapgrid/drag_event.h>

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <algorithm>
#include <optional>

class QWidget;

namespace swapgrid {

/// From 0 to 1 over `duration`, starting at three times the mean speed and coming gently to rest.
/// A fast start is what lets a retargeted glide look continuous.
[[nodiscard]] inline double eased(Millis elapsed, int duration) {
    const double left = duration > 0 ? 1 - std::clamp(elapsed / duration, 0.0, 1.0) : 0;
    return 1 - left * left * left;
}

[[nodiscard]] inline QPointF between(QPointF from, QPointF to, double share) {
    return from + (to - from) * share;
}

/// The view's one source of time and its one timer, which runs only while frames are asked for.
class FrameClock : public QObject {
    Q_OBJECT

public:
    explicit FrameClock(QWidget* view);

    /// Whole milliseconds, which a trace keeps exactly.
    [[nodiscard]] Millis now() const;
    /// Asks for one more tick.
    void requestFrame();
    [[nodiscard]] bool isRunning() const { return m_requested; }

    /// Leaves real time for good and moves on by `ms`, ticking as a 60 Hz screen would.
    void advance(int ms);

Q_SIGNALS:
    void ticked(swapgrid::Millis now);
    /// After ticked(), so that all which changed in a frame is painted in it.
    void frameEnded();

private:
    void tick();

    QWidget* m_view;
    QElapsedTimer m_elapsed;
    QTimer m_timer{this};
    std::optional<Millis> m_manualTime;
    bool m_requested = false;
};

} // namespace swapgrid
