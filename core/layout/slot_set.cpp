#include <swapgrid/slot_set.h>

#include <algorithm>
#include <utility>

namespace swapgrid {

SlotSet::SlotSet(std::vector<Range> ranges) {
    const auto byBegin = [](const Range& a, const Range& b) { return a.begin < b.begin; };
    if (!std::ranges::is_sorted(ranges, byBegin))
        std::ranges::sort(ranges, byBegin);
    for (const Range& next : ranges) {
        if (next.begin >= next.end)
            continue;
        if (!m_ranges.empty() && next.begin <= m_ranges.back().end)
            m_ranges.back().end = std::max(m_ranges.back().end, next.end);
        else
            m_ranges.push_back(next);
    }
    m_before.reserve(m_ranges.size());
    for (const Range& next : m_ranges) {
        m_before.push_back(m_size);
        m_size += next.end - next.begin;
    }
}

SlotSet SlotSet::range(int begin, int end) {
    return SlotSet(std::vector<Range>{{begin, end}});
}

SlotSet SlotSet::of(const std::vector<int>& members) {
    std::vector<Range> singles;
    singles.reserve(members.size());
    for (const int slot : members)
        singles.push_back({slot, slot + 1});
    return SlotSet(std::move(singles));
}

std::vector<int> SlotSet::toVector() const {
    std::vector<int> members;
    members.reserve(m_size);
    for (const Range& next : m_ranges) {
        for (int slot = next.begin; slot < next.end; ++slot)
            members.push_back(slot);
    }
    return members;
}

bool SlotSet::contains(int slot) const {
    const auto found =
        std::ranges::partition_point(m_ranges, [slot](const Range& r) { return r.end <= slot; });
    return found != m_ranges.end() && found->begin <= slot;
}

int SlotSet::countBelow(int slot) const {
    const auto found =
        std::ranges::partition_point(m_ranges, [slot](const Range& r) { return r.end <= slot; });
    if (found == m_ranges.end())
        return m_size;
    return m_before[found - m_ranges.begin()] + std::max(0, slot - found->begin);
}

int SlotSet::nth(int n) const {
    const auto index = std::ranges::upper_bound(m_before, n) - m_before.begin() - 1;
    return m_ranges[index].begin + n - m_before[index];
}

int SlotSet::nthAbsent(int n) const {
    const auto after = std::ranges::partition_point(
        m_ranges, [&](const Range& r) { return r.begin - m_before[&r - m_ranges.data()] <= n; });
    return n + (after == m_ranges.end() ? m_size : m_before[after - m_ranges.begin()]);
}

SlotSet SlotSet::united(const SlotSet& other) const {
    std::vector<Range> both = m_ranges;
    both.insert(both.end(), other.m_ranges.begin(), other.m_ranges.end());
    return SlotSet(std::move(both));
}

SlotSet SlotSet::without(const SlotSet& other) const {
    std::vector<Range> rest;
    for (Range next : m_ranges) {
        auto cut = std::ranges::partition_point(
            other.m_ranges, [&](const Range& r) { return r.end <= next.begin; });
        for (; cut != other.m_ranges.end() && cut->begin < next.end; ++cut) {
            rest.push_back({next.begin, cut->begin});
            next.begin = cut->end;
        }
        rest.push_back(next);
    }
    return SlotSet(std::move(rest));
}

} // namespace swapgrid
