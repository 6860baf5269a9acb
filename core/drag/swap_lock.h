#pragma once

#include <swapgrid/drag_event.h>

#include <optional>

namespace swapgrid {

/// Limits how often the preview changes. Each change closes the lock, and the next must wait until
/// it opens.
class SwapLock {
public:
    /// With a duration of 0 it stays open.
    void close(Millis now, int durationMs) {
        if (durationMs > 0)
            m_opensAt = now + durationMs;
    }
    void open() { m_opensAt.reset(); }

    [[nodiscard]] bool isClosed() const { return m_opensAt.has_value(); }
    [[nodiscard]] std::optional<Millis> opensAt() const { return m_opensAt; }

private:
    std::optional<Millis> m_opensAt;
};

} // namespace swapgrid
