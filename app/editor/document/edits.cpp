#include "editor/document/edits.h"

#include "board/sources.h"
#include "editor/document/cell_edits.h"
#include "editor/document/flow_edits.h"

#include <map>

namespace swapgrid {
namespace {

/// Appends the pictures of the slots to Sources::removed, and takes them off when it is undone.
EditStep rememberRemovedStep(const Board& board, const SlotSet& doomed) {
    return SettingSwap{[pictures = picturesToRemember(tilesIn(board, doomed.toVector())),
                        isDone = false](Board& edited) mutable {
        QList<Picture>& removed = edited.sources.removed;
        isDone = !isDone;
        if (isDone)
            removed += pictures;
        else
            removed.resize(removed.size() - pictures.size());
    }};
}

/// Tiles are arranged only among those of the same group.
int arrangingGroupOf(const BoardModel& model, int slot) {
    if (!model.hasCells())
        return model.headings().countBelow(slot);
    const QSize span = model.board().tiles[slot]->span;
    return span.height() * maxSpan + span.width();
}

} // namespace

std::vector<TilePtr> tilesIn(const Board& board, const std::vector<int>& places) {
    std::vector<TilePtr> tiles;
    tiles.reserve(places.size());
    for (const int slot : places)
        tiles.push_back(board.tiles[slot]);
    return tiles;
}

Edit reorderEdit(const Reorder& reorder, const SlotSet& selection, int current) {
    if (reorder.isIdentity())
        return {};
    return {{reorder}, reorder.destinationsOf(selection), reorder.destinationOf(current)};
}

Result<Edit> insertEdit(const BoardModel& model, std::vector<TilePtr> tiles,
                        const InsertPlace& place) {
    if (tiles.empty())
        return Edit();
    if (model.hasCells())
        return insertIntoCellsEdit(model, std::move(tiles), place);
    return insertIntoFlowEdit(model, std::move(tiles), place);
}

Edit removeEdit(const BoardModel& model, const SlotSet& doomed) {
    if (doomed.isEmpty())
        return {};
    const int left = model.board().count() - doomed.size();
    Edit edit{stepsToEnd(model, doomed), {}, std::min(doomed.nth(0), left - 1)};
    edit.steps.emplace_back(TakeLast{doomed.size()});
    edit.steps.push_back(rememberRemovedStep(model.board(), doomed));
    return edit;
}

Edit replaceEdit(BoardModel::Replacements replacements, const SlotSet& selection) {
    Edit edit{{}, selection};
    if (!replacements.empty())
        edit.steps.emplace_back(std::move(replacements));
    return edit;
}

Edit clearEdit(const BoardModel& model, const SlotSet& selection) {
    const SlotSet doomed = model.tilesAmong(selection);
    if (doomed.isEmpty())
        return {};
    BoardModel::Replacements emptied;
    for (const int slot : doomed.toVector())
        emptied.emplace_back(slot, nullptr);
    return {{std::move(emptied), rememberRemovedStep(model.board(), doomed)}, selection};
}

Edit changeEdit(const BoardModel& model, const SlotSet& selection,
                const std::function<void(Tile&)>& change) {
    BoardModel::Replacements changed;
    for (const int slot : selection.toVector()) {
        const TilePtr& old = model.board().tiles[slot];
        if (!old)
            continue;
        Tile tile = *old;
        change(tile);
        if (tile != *old)
            changed.emplace_back(slot, makeTile(std::move(tile)));
    }
    return replaceEdit(std::move(changed), selection);
}

std::vector<int> arrangeableSlots(const BoardModel& model, const SlotSet& selection) {
    const SlotAttributes& attributes = *model.attributes();
    const SlotSet scope = selection.size() > 1 ? selection : SlotSet::range(0, attributes.count);
    return model.tilesAmong(scope).without(attributes.pinned).toVector();
}

Edit arrangeEdit(const BoardModel& model, const std::vector<int>& order, const SlotSet& selection) {
    std::map<int, std::vector<int>> groups;
    for (const int slot : order)
        groups[arrangingGroupOf(model, slot)].push_back(slot);
    Permutation permutation;
    for (auto& [group, members] : groups) {
        permutation.from.insert(permutation.from.end(), members.begin(), members.end());
        std::ranges::sort(members);
        permutation.to.insert(permutation.to.end(), members.begin(), members.end());
    }
    Edit edit = permutationEdit(permutation, selection);
    if (model.hasCells() && !edit.isEmpty())
        edit.steps.insert(edit.steps.begin(), withCellsOfDestinations(model.board(), permutation));
    return edit;
}

Edit permutationEdit(Permutation permutation, const SlotSet& selection) {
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
