#include <swapgrid/slot_set.h>

#include <algorithm>
#include <utility>

namespace swapgrid {

SlotSet::SlotSet(std::vector<Range> ranges) {
    const auto byBegin = [](const Range& a, const Range& b) { return a.begin < b.begin; };
    if (!std::ranges::is_sorted(ranges, byBegin))
        std::ranges::sort(ranges, byBegin);
    Data made;
    for (const Range& next : ranges) {
        if (next.begin >= next.end)
            continue;
        if (!made.ranges.empty() && next.begin <= made.ranges.back().end)
            made.ranges.back().end = std::max(made.ranges.back().end, next.end);
        else
            made.ranges.push_back(next);
    }
    made.before.reserve(made.ranges.size());
    for (const Range& next : made.ranges) {
        made.before.push_back(made.size);
        made.size += next.end - next.begin;
    }
    if (made.size > 0)
        m_data = std::make_shared<const Data>(std::move(made));
}

const SlotSet::Data& SlotSet::data() const {
    static const Data empty;
    return m_data ? *m_data : empty;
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
    members.reserve(size());
    for (const Range& next : ranges()) {
        for (int slot = next.begin; slot < next.end; ++slot)
            members.push_back(slot);
    }
    return members;
}

bool SlotSet::contains(int slot) const {
    const auto found =
        std::ranges::partition_point(ranges(), [slot](const Range& r) { return r.end <= slot; });
    return found != ranges().end() && found->begin <= slot;
}

int SlotSet::countBelow(int slot) const {
    const auto found =
        std::ranges::partition_point(ranges(), [slot](const Range& r) { return r.end <= slot; });
    if (found == ranges().end())
        return size();
    return data().before[found - ranges().begin()] + std::max(0, slot - found->begin);
}

int SlotSet::nth(int n) const {
    const auto index = std::ranges::upper_bound(data().before, n) - data().before.begin() - 1;
    return ranges()[index].begin + n - data().before[index];
}

int SlotSet::nthAbsent(int n) const {
    const auto after = std::ranges::partition_point(ranges(), [&](const Range& r) {
        return r.begin - data().before[&r - ranges().data()] <= n;
    });
    return n + (after == ranges().end() ? size() : data().before[after - ranges().begin()]);
}

SlotSet SlotSet::united(const SlotSet& other) const {
    if (isEmpty() || other.isEmpty())
        return isEmpty() ? other : *this;
    std::vector<Range> both = ranges();
    both.insert(both.end(), other.ranges().begin(), other.ranges().end());
    return SlotSet(std::move(both));
}

SlotSet SlotSet::without(const SlotSet& other) const {
    if (other.isEmpty())
        return *this;
    std::vector<Range> rest;
    for (Range next : ranges()) {
        auto cut = std::ranges::partition_point(
            other.ranges(), [&](const Range& r) { return r.end <= next.begin; });
        for (; cut != other.ranges().end() && cut->begin < next.end; ++cut) {
            rest.push_back({next.begin, cut->begin});
            next.begin = cut->end;
        }
        rest.push_back(next);
    }
    return SlotSet(std::move(rest));
}

} // namespace swapgrid
