#include "editor/document/edits.h"

namespace swapgrid {
namespace {

/// Applies one step and gives its inverse.
struct StepRunner {
    BoardModel& model;

    EditStep operator()(const Reorder& reorder) const {
        model.reorder(reorder);
        return reorder.inverted();
    }
    EditStep operator()(Permutation& permutation) const {
        model.permute(permutation.from, permutation.to);
        return Permutation{std::move(permutation.to), std::move(permutation.from)};
    }
    EditStep operator()(Append& append) const {
        const TakeLast inverse{static_cast<int>(append.tiles.size())};
        model.append(std::move(append.tiles));
        return inverse;
    }
    EditStep operator()(const TakeLast& take) const { return Append{model.takeLast(take.count)}; }
    EditStep operator()(BoardModel::Replacements& replacements) const {
        model.exchange(replacements);
        return std::move(replacements);
    }
    EditStep operator()(SettingSwap& setting) const {
        model.changeSettings(setting.swap);
        return std::move(setting);
    }
};

} // namespace

std::vector<TilePtr> tilesIn(const Board& board, const std::vector<int>& places) {
    std::vector<TilePtr> tiles;
    tiles.reserve(places.size());
    for (const int slot : places)
        tiles.push_back(board.tiles[slot]);
    return tiles;
}

void applyAndInvert(std::vector<EditStep>& steps, BoardModel& model) {
    for (EditStep& step : steps)
        step = std::visit(StepRunner{model}, step);
    std::ranges::reverse(steps);
}

Edit reorderEdit(const Reorder& reorder, const SlotSet& selection, int current) {
    if (reorder.isIdentity())
        return {};
    return {{reorder}, reorder.destinationsOf(selection), reorder.destinationOf(current)};
}

Edit gatherEdit(const BoardModel& model, const SlotSet& selection, int slot) {
    const SlotAttributes& attributes = *model.attributes();
    const Reorder gather = Reorder(attributes.count, attributes.pinned, selection).gatheredAt(slot);
    return gather.isIdentity() ? Edit() : reorderEdit(gather, selection, gather.carried().nth(0));
}

Result<Edit> insertEdit(const BoardModel& model, int slot, std::vector<TilePtr> tiles, Gaps gaps) {
    if (tiles.empty())
        return Edit();
    const Board& board = model.board();
    const int first = slot = std::clamp(slot, 0, board.count());
    BoardModel::Replacements filled;
    auto next = tiles.begin();
    while (gaps == Gaps::Fill && next != tiles.end() && slot < board.count() && !board.tiles[slot])
        filled.emplace_back(slot++, std::move(*next++));
    tiles.erase(tiles.begin(), next);

    const int count = board.count() + static_cast<int>(tiles.size());
    if (const Status fits = checkSlotCount(count); !fits)
        return fits.error();
    const SlotSet appended = SlotSet::range(board.count(), count);
    const Reorder gather = Reorder(count, model.attributes()->pinned, appended).gatheredAt(slot);
    Edit edit{{}, SlotSet::range(first, slot).united(gather.destinationsOf(appended))};
    edit.current = edit.selection.nth(0);
    edit.steps.emplace_back(std::move(filled));
    edit.steps.emplace_back(Append{std::move(tiles)});
    edit.steps.emplace_back(gather);
    return edit;
}

Edit removeEdit(const BoardModel& model, const SlotSet& doomed) {
    if (doomed.isEmpty())
        return {};
    const int count = model.board().count();
    const int left = count - doomed.size();
    // A pin whose slot ceases to exist closes up with the other tiles.
    const SlotSet pins =
        model.attributes()->pinned.without(doomed).without(SlotSet::range(left, count));
    return {{Reorder(count, pins, doomed).gatheredAt(count), TakeLast{doomed.size()}},
            {},
            std::min(doomed.nth(0), left - 1)};
}

Edit replaceEdit(BoardModel::Replacements replacements, const SlotSet& selection) {
    Edit edit{{}, selection};
    if (!replacements.empty())
        edit.steps.emplace_back(std::move(replacements));
    return edit;
}

Edit clearEdit(const BoardModel& model, const SlotSet& selection) {
    BoardModel::Replacements emptied;
    for (const int slot : selection.without(model.attributes()->undraggable).toVector())
        emptied.emplace_back(slot, nullptr);
    return replaceEdit(std::move(emptied), selection);
}

Edit changeEdit(const BoardModel& model, const SlotSet& selection,
                const std::function<void(Tile&)>& change) {
    BoardModel::Replacements changed;
    for (const int slot : selection.without(model.attributes()->undraggable).toVector()) {
        const Tile& old = *model.board().tiles[slot];
        Tile tile = old;
        change(tile);
        if (tile != old)
            changed.emplace_back(slot, makeTile(std::move(tile)));
    }
    return replaceEdit(std::move(changed), selection);
}

std::vector<int> arrangeableSlots(const BoardModel& model, const SlotSet& selection) {
    const SlotAttributes& attributes = *model.attributes();
    const SlotSet scope = selection.size() > 1 ? selection : SlotSet::range(0, attributes.count);
    return scope.without(attributes.pinned).without(attributes.undraggable).toVector();
}

Edit arrangeEdit(Permutation permutation, const SlotSet& selection) {
    Edit edit{{}, selection};
    // A lone selected tile is not what was arranged, and its selection goes with it.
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

} // namespace swapgrid
