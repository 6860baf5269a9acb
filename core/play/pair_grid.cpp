#include "play/pair_grid.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace swapgrid {

void PairGrid::sortIntoCells(std::span<const Ball> balls, QSizeF arena) {
    // The grid has at most a few cells for each ball, however small the balls are.
    const auto count = static_cast<int>(balls.size());
    m_side = std::sqrt(arena.width() * arena.height() / (4.0 * std::max(count, 1)));
    for (const Ball& ball : balls)
        m_side = std::max(m_side, 2 * ball.radius);

    // A border of empty cells at the left, right and bottom saves bounds checks on the neighbours.
    const double perSide = 1 / m_side;
    m_columns = static_cast<int>(arena.width() * perSide) + 3;
    const int cells = m_columns * (static_cast<int>(arena.height() * perSide) + 2);
    m_starts.assign(cells + 1, 0);
    m_cellOfBall.resize(count);
    for (int i = 0; i < count; ++i) {
        const QPointF place = balls[i].centre * perSide;
        m_cellOfBall[i] = static_cast<int>(place.y()) * m_columns + static_cast<int>(place.x()) + 1;
        ++m_starts[m_cellOfBall[i]];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_entries.resize(count);
    for (int i = 0; i < count; ++i) {
        const int cell = m_cellOfBall[i];
        m_entries[--m_starts[cell]] = {{balls[i].centre, balls[i].radius}, i, cell};
    }
}

std::span<const BallPair> PairGrid::find(std::span<const Ball> balls, QSizeF arena) {
    sortIntoCells(balls, arena);
    m_pairs.clear();
    const auto testRun = [this](const Entry& one, int from, int to) {
        for (int i = from; i < to; ++i) {
            const Entry& other = m_entries[i];
            if (overlaps(one.circle, other.circle))
                m_pairs.push_back({std::min(one.ball, other.ball), std::max(one.ball, other.ball)});
        }
    };
    // Looking only to the right and at the three cells below meets each pair once.
    for (int i = 0; i < std::ssize(m_entries); ++i) {
        const Entry& one = m_entries[i];
        const int below = one.cell + m_columns;
        testRun(one, i + 1, m_starts[one.cell + 2]);
        testRun(one, m_starts[below - 1], m_starts[below + 2]);
    }
    return m_pairs;
}

std::vector<BallPair> testAllPairs(std::span<const Ball> balls) {
    std::vector<BallPair> pairs;
    const auto count = static_cast<int>(balls.size());
    for (int first = 0; first < count; ++first) {
        const Ball one = balls[first];
        for (int second = first + 1; second < count; ++second) {
            if (overlaps(one, balls[second]))
                pairs.push_back({first, second});
        }
    }
    return pairs;
}

} // namespace swapgrid
