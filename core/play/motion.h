#pragma once

#include "geometry/shapes.h"

#include <QRandomGenerator>

#include <algorithm>
#include <chrono>
#include <cmath>

// What the games' physics share: vectors, balls, a fixed time step, and random numbers.
namespace swapgrid {

[[nodiscard]] inline double dot(QPointF a, QPointF b) {
    return QPointF::dotProduct(a, b);
}

[[nodiscard]] inline double length(QPointF vector) {
    return std::sqrt(dot(vector, vector));
}

/// `vector` at length 1. The null vector has no direction, and is given that of the x axis.
[[nodiscard]] inline QPointF unit(QPointF vector) {
    const double size = length(vector);
    return size > 0 ? vector / size : QPointF(1, 0);
}

/// `vector`, shortened to `most` if it is longer.
[[nodiscard]] inline QPointF limited(QPointF vector, double most) {
    return length(vector) > most ? unit(vector) * most : vector;
}

/// The unit vector `radians` to the right of straight down.
[[nodiscard]] inline QPointF fromDown(double radians) {
    return {std::sin(radians), std::cos(radians)};
}

/// `vector` mirrored in a surface whose unit normal is `normal`.
[[nodiscard]] inline QPointF reflected(QPointF vector, QPointF normal) {
    return vector - normal * (2 * dot(vector, normal));
}

struct Ball : Circle {
    QPointF velocity; ///< per second

    [[nodiscard]] double mass() const { return radius * radius; }
};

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
    // Starting half a step ahead keeps timer jitter from changing the number of steps in a frame.
    std::chrono::nanoseconds m_owed = stepLength / 2;
};

/// The games' only source of randomness: the same seed gives the same numbers on every platform.
class SeededRandom {
public:
    explicit SeededRandom(quint32 seed) : m_generator(seed) {}

    [[nodiscard]] double between(double low, double high) {
        return low + m_generator.generateDouble() * (high - low);
    }
    [[nodiscard]] int below(int count) { return m_generator.bounded(count); }
    [[nodiscard]] bool chance(double probability) { return between(0, 1) < probability; }

private:
    QRandomGenerator m_generator;
};

} // namespace swapgrid
