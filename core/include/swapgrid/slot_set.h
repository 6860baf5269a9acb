#pragma once

#include <vector>

namespace swapgrid {

/// A set of slot numbers, kept as ranges: a million neighbours cost as much as one.
/// Every query is a binary search over the ranges.
class SlotSet {
public:
    struct Range {
        int begin = 0;
        int end = 0; ///< one past the last slot
        bool operator==(const Range&) const = default;
    };

    SlotSet() = default;
    /// The ranges may come in any order, overlap or be empty.
    explicit SlotSet(std::vector<Range> ranges);
    [[nodiscard]] static SlotSet range(int begin, int end);
    [[nodiscard]] static SlotSet of(const std::vector<int>& members);

    [[nodiscard]] const std::vector<Range>& ranges() const { return m_ranges; }
    [[nodiscard]] std::vector<int> toVector() const;
    [[nodiscard]] bool isEmpty() const { return m_ranges.empty(); }
    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] bool contains(int slot) const;
    /// How many members are less than `slot`.
    [[nodiscard]] int countBelow(int slot) const;
    /// The member with `n` members below it; `n` must be less than size().
    [[nodiscard]] int nth(int n) const;
    /// The slot that is no member and has `n` such slots below it.
    [[nodiscard]] int nthAbsent(int n) const;

    [[nodiscard]] SlotSet united(const SlotSet& other) const;
    [[nodiscard]] SlotSet without(const SlotSet& other) const;
    [[nodiscard]] SlotSet intersected(const SlotSet& other) const {
        return without(without(other));
    }

    bool operator==(const SlotSet&) const = default;

private:
    std::vector<Range> m_ranges; // sorted, never empty or touching
    std::vector<int> m_before;   // the members in all earlier ranges
    int m_size = 0;
};

} // namespace swapgrid
