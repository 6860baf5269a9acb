#pragma once

#include <swapgrid/drag_event.h>

#include <algorithm>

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

} // namespace swapgrid
