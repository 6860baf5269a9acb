#pragma once

#include <QRandomGenerator>

namespace swapgrid {

/// The games' only source of chance: the same seed gives the same throws on every platform.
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
