#include "board/edits.h"

#include "board/cell_edits.h"
#include "board/flow_edits.h"
#include "board/sources.h"

#include <QSet>

namespace swapgrid {
namespace {

/// Appends the pictures of the slots to Sources::removed, and takes them off when it is undone.
EditStep rememberRemovedStep(const Board& board, const SlotSet& doomed) {
    return SettingSwap{[pictures = picturesToRemember(tilesIn(board, doomed.toVector())),
                        isDone = false](Board& target) mutable {
        QList<Picture>& removed = target.sources.removed;
        isDone = !isDone;
        if (isDone)
            removed += pictures;
        else
            removed.resize(removed.size() - pictures.size());
    }};
}

} // namespace

std::vector<TilePtr> tilesIn(const Board& board, const std::vector<int>& places) {
    std::vector<TilePtr> tiles;
    tiles.reserve(places.size());
    for (const int slot : places)
        tiles.push_back(board.tiles[slot]);
    return tiles;
}

SlotSet slotsOf(const Board& board, const std::vector<TilePtr>& tiles) {
    QSet<QString> ids;
    for (const TilePtr& tile : tiles) {
        if (tile)
            ids.insert(tile->id);
    }
    std::vector<int> found;
    for (int slot = 0; slot < board.count(); ++slot) {
        if (board.tiles[slot] && ids.contains(board.tiles[slot]->id))
            found.push_back(slot);
    }
    return SlotSet::of(found);
}

std::vector<TilePtr> freshCopies(std::vector<TilePtr> tiles) {
    const auto renew = [](Tile& copy) {
        copy.id.clear();
        copy.pinned = false;
    };
    for (TilePtr& tile : tiles) {
        if (tile)
            tile = changedTile(tile, renew);
    }
    return tiles;
}

Edit reorderEdit(const Reorder& reorder, const SlotSet& selection, int current) {
    if (reorder.isIdentity())
        return {};
    return {{reorder}, reorder.destinationsOf(selection), reorder.destinationOf(current)};
}

Result<Edit> insertEdit(const EditableBoard& edited, std::vector<TilePtr> tiles,
                        const InsertPlace& place) {
    if (tiles.empty())
        return Edit();
    if (edited.hasCells() && place.tableWidth > 0)
        return insertTableIntoCellsEdit(edited, std::move(tiles), place);
    if (edited.hasCells())
        return insertIntoCellsEdit(edited, std::move(tiles), place);
    Result<Edit> edit = insertIntoFlowEdit(edited, std::move(tiles), place);
    if (edit && place.tableWidth > 0 && edited.board().count() == 0) {
        GridSettings grid = edited.board().grid;
        grid.columns = place.tableWidth;
        edit->steps.push_back(settingStep(&Board::grid, grid));
    }
    return edit;
}

Edit removeEdit(const EditableBoard& edited, const SlotSet& doomed) {
    if (doomed.isEmpty())
        return {};
    const int left = edited.board().count() - doomed.size();
    Edit edit{stepsToEnd(edited, doomed), {}, std::min(doomed.nth(0), left - 1)};
    edit.steps.emplace_back(TakeLast{doomed.size()});
    edit.steps.push_back(rememberRemovedStep(edited.board(), doomed));
    return edit;
}

Edit replaceEdit(Replacements replacements, const SlotSet& selection) {
    Edit edit{{}, selection};
    if (!replacements.empty())
        edit.steps.emplace_back(std::move(replacements));
    return edit;
}

Edit clearEdit(const EditableBoard& edited, const SlotSet& selection) {
    const SlotSet doomed = edited.tilesAmong(selection);
    if (doomed.isEmpty())
        return {};
    Replacements emptied;
    for (const int slot : doomed.toVector())
        emptied.emplace_back(slot, nullptr);
    return {{std::move(emptied), rememberRemovedStep(edited.board(), doomed)}, selection};
}

Edit changeEdit(const EditableBoard& edited, const SlotSet& selection,
                const std::function<void(Tile&)>& change) {
    Replacements changed;
    for (const int slot : selection.toVector()) {
        const TilePtr& old = edited.board().tiles[slot];
        if (TilePtr tile = old ? changedTile(old, change) : old; tile != old)
            changed.emplace_back(slot, std::move(tile));
    }
    return replaceEdit(std::move(changed), selection);
}

} // namespace swapgrid
