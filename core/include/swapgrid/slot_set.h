#pragma once

#include <memory>
#include <vector>

namespace swapgrid {

/// A set of slot numbers, kept as ranges: a million neighbours cost as much as one.
/// Every query is a binary search over the ranges, and copies share their memory.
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

    [[nodiscard]] const std::vector<Range>& ranges() const { return data().ranges; }
    [[nodiscard]] std::vector<int> toVector() const;
    [[nodiscard]] bool isEmpty() const { return size() == 0; }
    [[nodiscard]] int size() const { return m_data ? m_data->size : 0; }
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

    bool operator==(const SlotSet& other) const {
        return m_data == other.m_data || ranges() == other.ranges();
    }

private:
    struct Data {
        std::vector<Range> ranges; // sorted, never empty or touching
        std::vector<int> before;   // the members in all earlier ranges
        int size = 0;
    };

    [[nodiscard]] const Data& data() const;

    std::shared_ptr<const Data> m_data; // null if the set is empty
};

} // namespace swapgrid
