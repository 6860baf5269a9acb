#pragma once

#include "base/result.h"
#include "editor/document/edit_steps.h"

// The edits that suit any board, whatever its layout.
namespace swapgrid {

enum class Gaps { Fill, Keep };
/// Where new tiles go.
struct InsertPlace {
    int slot = 0; ///< on a flow board
    /// With Gaps::Fill, the tiles first take any run of empty slots that starts at `slot`.
    Gaps gaps = Gaps::Fill;
    QPoint cell = {}; ///< on a cell board, the tiles take the first free room from here on
    /// What a drop's preview showed on a cell board: the first tiles' cells, and the room made.
    std::vector<QRect> previewedCells = {};
    CellChange pushed = {};
};

[[nodiscard]] std::vector<TilePtr> tilesIn(const Board& board, const std::vector<int>& places);

[[nodiscard]] Edit reorderEdit(const Reorder& reorder, const SlotSet& selection, int current);
/// Fails if the board would have too many slots.
Result<Edit> insertEdit(const BoardModel& model, std::vector<TilePtr> tiles,
                        const InsertPlace& place);
/// The board remembers the removed pictures, so that it does not offer them as new. The tiles of a
/// removed heading join the section before.
[[nodiscard]] Edit removeEdit(const BoardModel& model, const SlotSet& doomed);
/// Empties the selected slots, on a flow board.
[[nodiscard]] Edit clearEdit(const BoardModel& model, const SlotSet& selection);
[[nodiscard]] Edit replaceEdit(BoardModel::Replacements replacements, const SlotSet& selection);
/// Runs `change` on a copy of each selected tile or heading. On a cell board it must leave the cell
/// and the span alone.
[[nodiscard]] Edit changeEdit(const BoardModel& model, const SlotSet& selection,
                              const std::function<void(Tile&)>& change);

/// The slots that sorting, reversing and shuffling deal with: the selection if it has several
/// slots, or else the board; in either case without pins, headings and empty slots, which stay.
[[nodiscard]] std::vector<int> arrangeableSlots(const BoardModel& model, const SlotSet& selection);
/// Puts the tiles of the slots in `order` in that order, as far as they may move: each stays in its
/// section, and on a cell board takes the place of a tile of its own size.
[[nodiscard]] Edit arrangeEdit(const BoardModel& model, const std::vector<int>& order,
                               const SlotSet& selection);
/// Applies `permutation` as it is, on a flow board. A lone selected tile stays selected.
[[nodiscard]] Edit permutationEdit(Permutation permutation, const SlotSet& selection);

} // namespace swapgrid
