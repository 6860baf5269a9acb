#pragma once

#include <swapgrid/drag_options.h>
#include <swapgrid/slot_set.h>

#include <QTypeInfo>

#include <algorithm>
#include <cstring>
#include <iterator>
#include <memory>
#include <vector>

namespace swapgrid {

/// A new order of the slots: some tiles are carried to one run of neighbouring slots, the others
/// make room, and pinned slots stay out of it. It answers slot by slot and holds nothing per slot,
/// so it is cheap to make, copy and keep on an undo stack.
class Reorder {
public:
    /// `count` neighbouring tiles that go from `from` onwards to `to` onwards.
    struct Run {
        int from = 0;
        int to = 0;
        int count = 0;
    };

    /// Changes nothing.
    Reorder() = default;
    /// Takes hold of `carried`, less any pins, on a board of `slotCount` slots, and changes nothing
    /// yet: droppedOn() and gatheredAt() say where the tiles go.
    Reorder(int slotCount, SlotSet pinned, const SlotSet& carried);

    /// The carried tile in slot `grabbed` lands on `target`, and the rest of the run around it,
    /// clamped at both ends of the board. A target equal to `grabbed` changes nothing.
    [[nodiscard]] Reorder droppedOn(int target, int grabbed, Mode mode) const;
    /// The run is inserted to start at `slot`, or as near as pins and the board's end allow.
    [[nodiscard]] Reorder gatheredAt(int slot) const;
    /// The reorder that undoes this one.
    [[nodiscard]] Reorder inverted() const;
    /// The same reorder on the shorter board that is left when the pinned() slots are taken out.
    [[nodiscard]] Reorder withoutPins() const;

    /// How many slots the board has; 0 if no tile is carried.
    [[nodiscard]] int slotCount() const;
    /// Whether the other tiles make room by a swap or an insert.
    [[nodiscard]] Mode mode() const { return m_mode; }

    /// The slot, before, of the tile that ends in `slot`.
    [[nodiscard]] int sourceOf(int slot) const;
    /// The slot, after, of the tile that began in `slot`.
    [[nodiscard]] int destinationOf(int slot) const;
    /// Where the tiles that began in `sources` end.
    [[nodiscard]] SlotSet destinationsOf(const SlotSet& sources) const;
    /// The carried tiles' slots, before.
    [[nodiscard]] SlotSet carried() const;
    /// The slots that stay out of it; none if no tile is carried.
    [[nodiscard]] SlotSet pinned() const;
    /// The lowest slot whose tile changes, or -1 if none does.
    [[nodiscard]] int firstChanged() const;
    [[nodiscard]] bool isIdentity() const { return firstChanged() < 0; }
    /// Every tile that moves, in order of `from`.
    [[nodiscard]] std::vector<Run> runs() const;

    /// Reorders a random-access container of slotCount() items in place, touching only those that
    /// move.
    template <typename Container>
    void apply(Container& items) const;

private:
    enum class Group { Carried, Displaced };
    struct Shared;

    template <typename Iterator>
    static void shift(Iterator items, const Run& run);

    [[nodiscard]] Reorder startingAt(int rank, Mode mode) const;
    [[nodiscard]] int forward(int slot) const;
    [[nodiscard]] int backward(int slot) const;
    [[nodiscard]] std::vector<Run> runsOf(Group group) const;

    std::shared_ptr<const Shared> m_shared;
    int m_start = -1; // of the run, counted in unpinned slots; -1 changes nothing
    Mode m_mode = Mode::Swap;
    bool m_inverted = false;
};

/// Moves a run over items that have been moved from. Where Qt knows the items to be relocatable,
/// they go as bytes, as they would in a QList.
template <typename Iterator>
void Reorder::shift(Iterator items, const Run& run) {
    using Item = std::iter_value_t<Iterator>;
    const Iterator from = items + run.from;
    const Iterator to = items + run.to;
    const bool goesBack = run.to < run.from;
    if constexpr (QTypeInfo<Item>::isRelocatable && std::contiguous_iterator<Iterator> &&
                  std::is_nothrow_default_constructible_v<Item>) {
        if (const int distance = std::abs(run.to - run.from); distance < run.count) {
            std::destroy_n(goesBack ? to : from + run.count, distance);
            std::memmove(static_cast<void*>(std::to_address(to)),
                         static_cast<const void*>(std::to_address(from)), run.count * sizeof(Item));
            std::uninitialized_value_construct_n(goesBack ? to + run.count : from, distance);
            return;
        }
    }
    if (goesBack)
        std::move(from, from + run.count, to);
    else
        std::move_backward(from, from + run.count, to + run.count);
}

template <typename Container>
void Reorder::apply(Container& items) const {
    Q_ASSERT(std::ssize(items) >= slotCount());
    const auto at = [first = std::begin(items)](int slot) { return first + slot; };
    const std::vector<Run> carriedRuns = runsOf(Group::Carried);
    std::vector<typename Container::value_type> lifted;
    for (const Run& run : carriedRuns)
        std::move(at(run.from), at(run.from + run.count), std::back_inserter(lifted));

    // The displaced tiles keep their order, so each way can be shifted without overwriting any.
    std::vector<Run> displaced = runsOf(Group::Displaced);
    for (const Run& run : displaced) {
        if (run.to < run.from)
            shift(std::begin(items), run);
    }
    std::ranges::reverse(displaced);
    for (const Run& run : displaced) {
        if (run.to > run.from)
            shift(std::begin(items), run);
    }

    auto next = lifted.begin();
    for (const Run& run : carriedRuns) {
        std::move(next, next + run.count, at(run.to));
        next += run.count;
    }
}

} // namespace swapgrid
