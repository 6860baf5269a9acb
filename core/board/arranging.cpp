#include "board/arranging.h"

#include <QObject>

#include <algorithm>
#include <map>

namespace swapgrid {
namespace {

/// Tiles are arranged only among those of the same group.
int arrangingGroupOf(const EditableBoard& edited, int slot) {
    if (!edited.hasCells())
        return edited.headings().countBelow(slot);
    const QSize span = edited.board().tiles[slot]->span;
    return span.height() * maxSpan + span.width();
}

/// The tiles that `permutation` moves, each with the cell of the tile whose slot it will get.
Replacements withCellsOfDestinations(const Board& board, const Permutation& permutation) {
    Replacements moved;
    for (size_t n = 0; n < permutation.from.size(); ++n) {
        const TilePtr& tile = board.tiles[permutation.from[n]];
        const TilePtr& displaced = board.tiles[permutation.to[n]];
        if (tile != displaced)
            moved.emplace_back(permutation.from[n], placedIn(tile, {*displaced->cell, tile->span}));
    }
    std::ranges::sort(moved, {}, &Replacements::value_type::first);
    return moved;
}

Edit permutationEdit(Permutation permutation, const SlotSet& selection) {
    Edit edit{{}, selection};
    // A single selected tile means that the whole board was arranged. The selection follows that
    // tile.
    if (selection.size() == 1) {
        const auto& from = permutation.from;
        if (const auto found = std::ranges::find(from, selection.nth(0)); found != from.end()) {
            edit.selection = SlotSet::of({permutation.to[found - from.begin()]});
        }
    }
    if (permutation.from != permutation.to)
        edit.steps.emplace_back(std::move(permutation));
    return edit;
}

/// The document or the folder that a picture came from.
QString batchOf(const Tile& tile) {
    return tile.page > 0 ? tile.image : tile.image.section(u'/', 0, -2);
}

int countFronts(const Board& board, const std::vector<int>& places, const SlotSet& selection) {
    std::vector<int> starts;
    for (int index = 1; index < std::ssize(places); ++index) {
        if (batchOf(*board.tiles[places[index]]) != batchOf(*board.tiles[places[index - 1]]))
            starts.push_back(index);
    }
    if (selection.ranges().size() == 2)
        return SlotSet::of(places).countBelow(selection.ranges()[1].begin);
    return starts.size() == 1 ? starts[0] : static_cast<int>(places.size() + 1) / 2;
}

} // namespace

std::vector<int> arrangeableSlots(const EditableBoard& edited, const SlotSet& selection) {
    const SlotAttributes& attributes = *edited.attributes();
    const SlotSet scope = selection.size() > 1 ? selection : SlotSet::range(0, attributes.count);
    return edited.tilesAmong(scope).without(attributes.pinned).toVector();
}

Edit arrangeEdit(const EditableBoard& edited, const std::vector<int>& order,
                 const SlotSet& selection) {
    std::map<int, std::vector<int>> groups;
    for (const int slot : order)
        groups[arrangingGroupOf(edited, slot)].push_back(slot);
    Permutation permutation;
    for (auto& [group, members] : groups) {
        permutation.from.insert(permutation.from.end(), members.begin(), members.end());
        std::ranges::sort(members);
        permutation.to.insert(permutation.to.end(), members.begin(), members.end());
    }
    Edit edit = permutationEdit(permutation, selection);
    if (edited.hasCells() && !edit.isEmpty())
        edit.steps.insert(edit.steps.begin(), withCellsOfDestinations(edited.board(), permutation));
    return edit;
}

Edit shuffleEdit(const EditableBoard& edited, const SlotSet& selection, std::mt19937& random) {
    constexpr int mostTries = 40;
    std::vector<int> order = arrangeableSlots(edited, selection);
    Edit edit;
    for (int tries = 0; tries < mostTries && edit.isEmpty(); ++tries) {
        std::ranges::shuffle(order, random);
        edit = arrangeEdit(edited, order, selection);
    }
    return edit;
}

Result<std::vector<int>> interleavedOrder(int fronts, int backs, Interleave direction) {
    if (fronts != backs) {
        return Error{QObject::tr("The fronts number %L1 and the backs %L2. Interleaving needs a "
                                 "back for every front.")
                         .arg(fronts)
                         .arg(backs)};
    }
    std::vector<int> order;
    for (int sheet = 0; sheet < fronts; ++sheet) {
        order.push_back(sheet);
        order.push_back(fronts + (direction == Interleave::Reverse ? backs - 1 - sheet : sheet));
    }
    return order;
}

Result<Edit> interleaveEdit(const EditableBoard& edited, const SlotSet& selection,
                            Interleave direction) {
    const std::vector<int> places = arrangeableSlots(edited, selection);
    if (places.empty())
        return Edit();
    if (edited.sectionAt(places.front()).end <= places.back())
        return Error{QObject::tr("The fronts and the backs are in different sections. Move "
                                 "them into one first.")};
    const int fronts = countFronts(edited.board(), places, selection);
    Result<std::vector<int>> order =
        interleavedOrder(fronts, static_cast<int>(places.size()) - fronts, direction);
    if (!order)
        return order.error();
    for (int& index : *order)
        index = places[index];
    return arrangeEdit(edited, *order, selection);
}

SlotSet everyOtherTile(const Board& board, const SlotSet& selection, int remainder) {
    const std::vector<int> numbers = numbersOf(board);
    std::vector<int> chosen;
    for (const Section& section : sectionsOf(board)) {
        if (section.heading >= 0 && board.tiles[section.heading]->folded)
            continue;
        for (int slot = section.first; slot < section.end; ++slot) {
            const int number = numbers[slot] > 0 ? numbers[slot] : slot - section.first + 1;
            if (board.tiles[slot] && number % 2 == remainder &&
                (selection.size() < 2 || selection.contains(slot)))
                chosen.push_back(slot);
        }
    }
    return SlotSet::of(chosen);
}

} // namespace swapgrid
