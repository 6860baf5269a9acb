#pragma once

#include "play/motion.h"

#include <QSizeF>

#include <compare>
#include <span>
#include <vector>

namespace swapgrid {

/// Two balls that overlap, by index; `first` is the lower.
struct BallPair {
    int first = 0;
    int second = 0;

    auto operator<=>(const BallPair&) const = default;
};

/// Finds the overlapping pairs in time linear in the number of balls. It sorts them into square
/// cells no narrower than the widest ball, so that a ball can touch only those in the cells around
/// it. It keeps its buffers between calls.
class PairGrid {
public:
    /// The centres lie between the origin and `arena`. The result holds until the next call.
    [[nodiscard]] std::span<const BallPair> find(std::span<const Ball> balls, QSizeF arena);
    /// The side of a cell in the last search.
    [[nodiscard]] double cellSide() const { return m_side; }

private:
    struct Entry {
        Circle circle;
        int ball = 0;
        int cell = 0;
    };

    void sortIntoCells(std::span<const Ball> balls, QSizeF arena);

    double m_side = 0;
    int m_columns = 0;
    std::vector<int> m_cellOfBall;
    std::vector<int> m_starts; // per cell, its first entry
    std::vector<Entry> m_entries;
    std::vector<BallPair> m_pairs;
};

/// Finds the same pairs as PairGrid by brute force, as a baseline for it.
[[nodiscard]] std::vector<BallPair> testAllPairs(std::span<const Ball> balls);

} // namespace swapgrid
