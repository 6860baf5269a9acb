#pragma once

#include <algorithm>
#include <chrono>

namespace swapgrid {

/// Every game advances in steps of this length, so that a run does not depend on the frame rate.
inline constexpr std::chrono::milliseconds stepLength{8};
inline constexpr int stepsPerSecond = std::chrono::seconds(1) / stepLength;
inline constexpr double stepSeconds = 1.0 / stepsPerSecond;

/// Turns the uneven times between frames into whole steps, and carries the rest over.
class StepClock {
public:
    /// After a longer stall the game goes on where it stood, and does not rush to catch up.
    static constexpr std::chrono::nanoseconds longestFrame = std::chrono::milliseconds(100);

    [[nodiscard]] int stepsFor(std::chrono::nanoseconds frame) {
        m_owed += std::min(frame, longestFrame);
        const auto steps = static_cast<int>(m_owed / stepLength);
        m_owed %= stepLength;
        return steps;
    }

private:
    // Half a step ahead, frames of two steps stay at two although the timer wavers.
    std::chrono::nanoseconds m_owed = stepLength / 2;
};

} // namespace swapgrid
