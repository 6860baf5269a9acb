#include <swapgrid/reorder.h>

#include <limits>
#include <utility>

namespace swapgrid {

/// The rules count in *ranks*: slot numbers with the pinned slots left out.
struct Reorder::Shared {
    SlotSet pinned;
    SlotSet carried; // ranks
    int slotCount = 0;
    int rankCount = 0;

    [[nodiscard]] int rankOf(int slot) const { return slot - pinned.countBelow(slot); }
    [[nodiscard]] int slotOf(int rank) const { return pinned.nthAbsent(rank); }

    /// The `n`th rank that the carried tiles leave free when their run begins at `start`.
    [[nodiscard]] int vacated(int n, int start) const {
        const int below = carried.countBelow(start);
        return carried.nth(n < below ? n : n + inRun(start));
    }
    /// The `n`th rank inside that run whose tile is not carried.
    [[nodiscard]] int displaced(int n, int start) const {
        return carried.nthAbsent(start - carried.countBelow(start) + n);
    }
    [[nodiscard]] int inRun(int start) const {
        return carried.countBelow(start + carried.size()) - carried.countBelow(start);
    }
};

namespace {

/// Cuts a mapping into runs. `from` and `to` both increase strictly, so a stretch is one run
/// exactly when its ends are as far apart in both, and a search finds where it stops.
template <typename From, typename To>
std::vector<Reorder::Run> cutIntoRuns(int count, From from, To to) {
    std::vector<Reorder::Run> runs;
    for (int n = 0; n < count;) {
        Reorder::Run run{from(n), to(n), 1};
        const auto reaches = [&](int length) {
            const int last = length - 1;
            return length <= count - n && from(n + last) == run.from + last &&
                   to(n + last) == run.to + last;
        };
        int step = 1;
        for (; reaches(run.count + step); step *= 2)
            run.count += step;
        for (step /= 2; step > 0; step /= 2)
            run.count += reaches(run.count + step) ? step : 0;
        n += run.count;
        if (run.from != run.to)
            runs.push_back(run);
    }
    return runs;
}

/// Walks along the slots that are not pinned.
class UnpinnedCursor {
public:
    UnpinnedCursor(const SlotSet& pinned, int rank)
        : m_slot(pinned.nthAbsent(rank)),
          m_nextPins(std::ranges::partition_point(
              pinned.ranges(), [this](const SlotSet::Range& pins) { return pins.begin < m_slot; })),
          m_end(pinned.ranges().end()) {}

    [[nodiscard]] int slot() const { return m_slot; }
    [[nodiscard]] int slotsBeforePin() const {
        return m_nextPins == m_end ? std::numeric_limits<int>::max() : m_nextPins->begin - m_slot;
    }
    /// By at most slotsBeforePin().
    void advance(int count) {
        m_slot = count == slotsBeforePin() ? (m_nextPins++)->end : m_slot + count;
    }

private:
    int m_slot;
    std::vector<SlotSet::Range>::const_iterator m_nextPins;
    std::vector<SlotSet::Range>::const_iterator m_end;
};

/// Turns runs of ranks into runs of slots.
std::vector<Reorder::Run> cutAtPins(const std::vector<Reorder::Run>& ranks, const SlotSet& pinned) {
    std::vector<Reorder::Run> runs;
    for (const Reorder::Run& run : ranks) {
        UnpinnedCursor from(pinned, run.from);
        UnpinnedCursor to(pinned, run.to);
        for (int left = run.count; left > 0;) {
            const int count = std::min({left, from.slotsBeforePin(), to.slotsBeforePin()});
            runs.push_back({from.slot(), to.slot(), count});
            from.advance(count);
            to.advance(count);
            left -= count;
        }
    }
    return runs;
}

} // namespace

Reorder::Reorder(int slotCount, SlotSet pinned, const SlotSet& carried) {
    auto shared = std::make_shared<Shared>();
    shared->pinned = std::move(pinned);
    shared->slotCount = slotCount;
    shared->rankCount = shared->rankOf(slotCount);
    std::vector<SlotSet::Range> ranks;
    for (const SlotSet::Range& range : carried.ranges()) {
        ranks.push_back({shared->rankOf(std::max(range.begin, 0)),
                         shared->rankOf(std::min(range.end, slotCount))});
    }
    shared->carried = SlotSet(std::move(ranks));
    if (!shared->carried.isEmpty())
        m_shared = std::move(shared);
}

Reorder Reorder::droppedOn(int target, int grabbed, Mode mode) const {
    if (!m_shared)
        return {};
    if (target == grabbed) {
        Reorder unmoved;
        unmoved.m_shared = m_shared;
        return unmoved;
    }
    const int ahead = m_shared->carried.countBelow(m_shared->rankOf(grabbed));
    return startingAt(m_shared->rankOf(target) - ahead, mode);
}

Reorder Reorder::gatheredAt(int slot) const {
    return m_shared ? startingAt(m_shared->rankOf(slot), Mode::Insert) : Reorder();
}

Reorder Reorder::startingAt(int rank, Mode mode) const {
    Reorder placed;
    placed.m_shared = m_shared;
    placed.m_mode = mode;
    const int start = std::clamp(rank, 0, m_shared->rankCount - m_shared->carried.size());
    if (m_shared->inRun(start) < m_shared->carried.size())
        placed.m_start = start;
    return placed;
}

Reorder Reorder::inverted() const {
    Reorder inverse = *this;
    inverse.m_inverted = !m_inverted;
    return inverse;
}

Reorder Reorder::withoutPins() const {
    Reorder plain = *this;
    if (m_shared) {
        plain.m_shared = std::make_shared<const Shared>(
            Shared{{}, m_shared->carried, m_shared->rankCount, m_shared->rankCount});
    }
    return plain;
}

int Reorder::slotCount() const {
    return m_shared ? m_shared->slotCount : 0;
}

int Reorder::sourceOf(int slot) const {
    return m_inverted ? forward(slot) : backward(slot);
}

int Reorder::destinationOf(int slot) const {
    return m_inverted ? backward(slot) : forward(slot);
}

int Reorder::forward(int slot) const {
    if (m_start < 0 || m_shared->pinned.contains(slot))
        return slot;
    const Shared& shared = *m_shared;
    const int rank = shared.rankOf(slot);
    const int below = shared.carried.countBelow(rank);
    if (shared.carried.contains(rank))
        return shared.slotOf(m_start + below);
    const int rest = rank - below;
    if (m_mode == Mode::Insert)
        return shared.slotOf(rest < m_start ? rest : rest + shared.carried.size());
    if (rank < m_start || rank >= m_start + shared.carried.size())
        return slot;
    return shared.slotOf(
        shared.vacated(rest - (m_start - shared.carried.countBelow(m_start)), m_start));
}

int Reorder::backward(int slot) const {
    if (m_start < 0 || m_shared->pinned.contains(slot))
        return slot;
    const Shared& shared = *m_shared;
    const int rank = shared.rankOf(slot);
    const bool before = rank < m_start;
    if (!before && rank < m_start + shared.carried.size())
        return shared.slotOf(shared.carried.nth(rank - m_start));
    if (m_mode == Mode::Insert)
        return shared.slotOf(
            shared.carried.nthAbsent(before ? rank : rank - shared.carried.size()));
    if (!shared.carried.contains(rank))
        return slot;
    const int n = shared.carried.countBelow(rank) - (before ? 0 : shared.inRun(m_start));
    return shared.slotOf(shared.displaced(n, m_start));
}

SlotSet Reorder::destinationsOf(const SlotSet& sources) const {
    if (m_start < 0 || sources.isEmpty() || sources == m_shared->pinned)
        return sources;
    std::vector<SlotSet::Range> left;
    std::vector<SlotSet::Range> reached;
    const auto& ranges = sources.ranges();
    for (const Run& run : runs()) {
        const int end = run.from + run.count;
        const int shift = run.to - run.from;
        left.push_back({run.from, end});
        auto range =
            std::ranges::partition_point(ranges, [&](const auto& r) { return r.end <= run.from; });
        for (; range != ranges.end() && range->begin < end; ++range) {
            reached.push_back(
                {std::max(range->begin, run.from) + shift, std::min(range->end, end) + shift});
        }
    }
    return sources.without(SlotSet(std::move(left))).united(SlotSet(std::move(reached)));
}

SlotSet Reorder::carried() const {
    if (!m_shared)
        return {};
    std::vector<SlotSet::Range> ranges = m_shared->carried.ranges();
    if (m_inverted && m_start >= 0)
        ranges = {{m_start, m_start + m_shared->carried.size()}};
    for (SlotSet::Range& range : ranges)
        range = {m_shared->slotOf(range.begin), m_shared->slotOf(range.end - 1) + 1};
    return SlotSet(std::move(ranges)).without(m_shared->pinned);
}

SlotSet Reorder::pinned() const {
    return m_shared ? m_shared->pinned : SlotSet();
}

int Reorder::firstChanged() const {
    if (m_start < 0)
        return -1;
    // Carried tiles that already stand at the head of the run stay where they are.
    const SlotSet::Range head = m_shared->carried.ranges().front();
    return m_shared->slotOf(head.begin == m_start ? head.end : std::min(head.begin, m_start));
}

std::vector<Reorder::Run> Reorder::runs() const {
    const std::vector<Run> carriedRuns = runsOf(Group::Carried);
    const std::vector<Run> displaced = runsOf(Group::Displaced);
    std::vector<Run> all;
    std::ranges::merge(carriedRuns, displaced, std::back_inserter(all),
                       [](const Run& a, const Run& b) { return a.from < b.from; });
    return all;
}

std::vector<Reorder::Run> Reorder::runsOf(Group group) const {
    if (m_start < 0)
        return {};
    const Shared& shared = *m_shared;
    const int size = shared.carried.size();
    const auto cut = [&](int count, auto fromRank, auto toRank) {
        return cutAtPins(m_inverted ? cutIntoRuns(count, toRank, fromRank)
                                    : cutIntoRuns(count, fromRank, toRank),
                         shared.pinned);
    };
    if (group == Group::Carried) {
        return cut(
            size, [&](int n) { return shared.carried.nth(n); }, [&](int n) { return m_start + n; });
    }
    if (m_mode == Mode::Insert) {
        return cut(
            shared.rankCount - size, [&](int n) { return shared.carried.nthAbsent(n); },
            [&](int n) { return n < m_start ? n : n + size; });
    }
    return cut(
        size - shared.inRun(m_start), [&](int n) { return shared.displaced(n, m_start); },
        [&](int n) { return shared.vacated(n, m_start); });
}

} // namespace swapgrid
