#include "board/flow_edits.h"

namespace swapgrid {
namespace {

/// Builds an edit from several reorders, and follows the pins, the headings and the slots that are
/// being moved through them.
class ReorderChain {
public:
    ReorderChain(const EditableBoard& edited, SlotSet carried)
        : m_count(edited.board().count()), m_headings(edited.headings()),
          m_carried(std::move(carried)) {
        if (!edited.hasCells())
            m_pinned = edited.attributes()->pinned;
        setPinned(m_pinned.without(m_carried));
    }

    [[nodiscard]] const SlotSet& carried() const { return m_carried; }
    [[nodiscard]] std::vector<EditStep> takeSteps() { return std::move(m_steps); }
    /// Section 0 is the slots before the first heading.
    [[nodiscard]] Section section(int number) const {
        return sectionAmong(m_headings, m_count, number > 0 ? m_headings.nth(number - 1) : -1);
    }
    [[nodiscard]] SlotSet carriedOutside(const Section& section) const {
        return m_carried.without(SlotSet::range(section.first, section.end));
    }

    /// Returns the new slots.
    SlotSet append(std::vector<TilePtr> tiles) {
        const int first = std::exchange(m_count, m_count + static_cast<int>(tiles.size()));
        m_steps.emplace_back(Append{std::move(tiles)});
        return SlotSet::range(first, m_count);
    }

    /// Moves `places`, which are the last of the board, to `slot`, and returns where they land.
    SlotSet bringFromEnd(const SlotSet& places, int slot) {
        const Section target = sectionAmong(m_headings, m_count, slot - 1);
        return add(Reorder(m_count, pinsBetween(target.first, target.end), places).gatheredAt(slot))
            .destinationsOf(places);
    }

    /// Like bringFromEnd(), for slots that begin with a heading. Later pins shift with their tiles.
    SlotSet bringHeadingFromEnd(const SlotSet& places, int slot) {
        const Reorder reorder = add(Reorder(m_count, {}, places).gatheredAt(slot));
        const SlotSet landed = reorder.destinationsOf(places);
        m_headings = m_headings.united(SlotSet::range(landed.nth(0), landed.nth(0) + 1));
        return landed;
    }

    /// Moves `places` to the end of the board, and returns where they land.
    SlotSet sendToEnd(SlotSet places) {
        for (int number = 0; number <= m_headings.size(); ++number) {
            const Section from = section(number);
            const int leaving = places.countBelow(from.end) - places.countBelow(from.first);
            // If the section becomes too short for a pin's place, that pin moves up like any tile.
            const int newEnd = from.end - leaving;
            if (leaving == 0 || m_pinned.countBelow(newEnd) == m_pinned.countBelow(from.first))
                continue;
            const SlotSet members = places.intersected(SlotSet::range(from.first, from.end));
            places =
                add(Reorder(m_count, pinsBetween(from.first, newEnd), members).gatheredAt(newEnd))
                    .destinationsOf(places);
        }
        return add(Reorder(m_count, {}, places).gatheredAt(m_count)).destinationsOf(places);
    }

    /// Gathers the carried slots, which must all be in `section`, without pushing any tile out.
    void gatherWithin(const Section& section, int offset) {
        const SlotSet pins = pinsBetween(section.first, section.end);
        const int latest = pins.nthAbsent(section.end - pins.size() - m_carried.size());
        const int slot = section.first + std::min(offset, latest - section.first);
        add(Reorder(m_count, pins, m_carried).gatheredAt(slot));
    }

private:
    // setPinned() and pinsBetween() reuse the board's own SlotSet where they can, so that the undo
    // steps share its storage.
    void setPinned(SlotSet pinned) {
        if (pinned != m_pinned)
            m_pinned = std::move(pinned);
    }
    [[nodiscard]] SlotSet pinsBetween(int first, int end) const {
        const bool hasAll =
            m_pinned.countBelow(end) - m_pinned.countBelow(first) == m_pinned.size();
        return hasAll ? m_pinned : m_pinned.intersected(SlotSet::range(first, end));
    }

    Reorder add(const Reorder& reorder) {
        if (!reorder.isIdentity()) {
            setPinned(reorder.destinationsOf(m_pinned));
            m_headings = reorder.destinationsOf(m_headings);
            m_carried = reorder.destinationsOf(m_carried);
            m_steps.emplace_back(reorder);
        }
        return reorder;
    }

    int m_count;
    SlotSet m_pinned;
    SlotSet m_headings;
    SlotSet m_carried;
    std::vector<EditStep> m_steps;
};

int sectionNumberOf(const EditableBoard& edited, const Section& section) {
    return edited.headings().countBelow(section.first);
}

} // namespace

Result<Edit> insertIntoFlowEdit(const EditableBoard& edited, std::vector<TilePtr> tiles,
                                const InsertPlace& place) {
    const Board& board = edited.board();
    for (TilePtr& tile : tiles)
        tile = withCell(tile, std::nullopt);
    const int first = std::clamp(place.slot, 0, board.count());
    const bool hasHeading = std::ranges::any_of(tiles, isHeading);

    // New tiles must not vanish into a folded section.
    Replacements replaced;
    const int heading = edited.sectionAt(first - 1).heading;
    if (heading >= 0 && board.tiles[heading]->folded && !isHeading(tiles.front())) {
        const auto unfold = [](Tile& tile) { tile.folded = false; };
        replaced.emplace_back(heading, changedTile(board.tiles[heading], unfold));
    }
    int slot = first;
    auto next = tiles.begin();
    while (place.gaps == Gaps::Fill && !hasHeading && next != tiles.end() && slot < board.count() &&
           !board.tiles[slot])
        replaced.emplace_back(slot++, std::move(*next++));
    tiles.erase(tiles.begin(), next);
    if (const Status fits = checkSlotCount(board.count() + std::ssize(tiles)); !fits)
        return fits.error();

    ReorderChain chain(edited, {});
    const SlotSet appended = chain.append(std::move(tiles));
    const SlotSet landed =
        hasHeading ? chain.bringHeadingFromEnd(appended, slot) : chain.bringFromEnd(appended, slot);
    Edit edit{chain.takeSteps(), SlotSet::range(first, slot).united(landed)};
    edit.steps.emplace(edit.steps.begin(), std::move(replaced));
    edit.current = edit.selection.nth(0);
    return edit;
}

std::vector<EditStep> stepsToEnd(const EditableBoard& edited, const SlotSet& places) {
    ReorderChain chain(edited, places);
    chain.sendToEnd(places);
    return chain.takeSteps();
}

Edit gatherEdit(const EditableBoard& edited, const SlotSet& selection, const Section& section,
                int offset) {
    const SlotSet carried =
        selection.without(edited.attributes()->pinned).without(edited.headings());
    if (carried.isEmpty())
        return {};
    const int number = sectionNumberOf(edited, section);
    ReorderChain chain(edited, carried);
    if (const SlotSet strangers = chain.carriedOutside(section); !strangers.isEmpty()) {
        // Tiles from other sections are parked at the board's end, and must not count as part of
        // the last section.
        const SlotSet waiting = chain.sendToEnd(strangers);
        chain.bringFromEnd(waiting, std::min(chain.section(number).end, waiting.nth(0)));
    }
    chain.gatherWithin(chain.section(number), offset);
    return {chain.takeSteps(), chain.carried(), chain.carried().nth(0)};
}

Result<Edit> groupEdit(const EditableBoard& edited, const SlotSet& selection, TilePtr heading,
                       TilePtr headingForRest) {
    const SlotSet members = selection.without(edited.headings());
    if (members.isEmpty())
        return Edit();
    if (const Status fits = checkSlotCount(edited.board().count() + 2); !fits)
        return fits.error();
    const Section home = edited.sectionAt(members.nth(0));
    const SlotSet::Range run = members.ranges().front();
    if (home.heading < 0 && members.ranges().size() == 1) {
        ReorderChain chain(edited, {});
        if (run.end < home.end)
            chain.bringHeadingFromEnd(chain.append({std::move(headingForRest)}), run.end);
        const SlotSet landed =
            chain.bringHeadingFromEnd(chain.append({std::move(heading)}), run.begin);
        return Edit{chain.takeSteps(), landed, run.begin};
    }

    const SlotSet carried = members.without(edited.attributes()->pinned);
    const bool goesBefore = home.heading >= 0 && run.begin == home.first && run.end < home.end;
    ReorderChain chain(edited, carried);
    const SlotSet last = chain.append({std::move(heading)});
    int landed = chain.bringHeadingFromEnd(last, goesBefore ? home.heading : home.end).nth(0);
    const int number = sectionNumberOf(edited, home) + (goesBefore ? 0 : 1);
    if (!carried.isEmpty()) {
        const SlotSet waiting = chain.sendToEnd(chain.carried());
        landed = chain.section(number).heading;
        chain.bringFromEnd(waiting, landed + 1);
    }
    return Edit{chain.takeSteps(), SlotSet::range(landed, landed + 1), landed};
}

} // namespace swapgrid
