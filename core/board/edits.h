#pragma once

#include "base/result.h"
#include "board/editable_board.h"

// The edits that suit any board, whatever its layout. None changes the board that it is given.
namespace swapgrid {

enum class Gaps { Fill, Keep };
/// Where new tiles go.
struct InsertPlace {
    int slot = 0; ///< on a flow board
    /// With Gaps::Fill, the tiles first take any run of empty slots that starts at `slot`.
    Gaps gaps = Gaps::Fill;
    QPoint cell = {}; ///< on a cell board, the tiles take the first free room from here on
    /// From a drop's preview on a cell board: the cells of the first new tiles, and the moves that
    /// make room for them.
    std::vector<QRect> previewedCells = {};
    CellChange pushed = {};
    /// If not 0, the tiles are the rows of a table this wide, with an empty slot for each gap. On a
    /// cell board it keeps its shape, and an empty flow board takes its width.
    int tableWidth = 0;
};

[[nodiscard]] std::vector<TilePtr> tilesIn(const Board& board, const std::vector<int>& places);
/// The slots of those of `tiles` that are on the board, found by their ids.
[[nodiscard]] SlotSet slotsOf(const Board& board, const std::vector<TilePtr>& tiles);
/// Copies of the tiles that can share a board with the originals: with new ids, and not pinned.
[[nodiscard]] std::vector<TilePtr> freshCopies(std::vector<TilePtr> tiles);

[[nodiscard]] Edit reorderEdit(const Reorder& reorder, const SlotSet& selection, int current);
/// Fails if the board would have too many slots.
Result<Edit> insertEdit(const EditableBoard& edited, std::vector<TilePtr> tiles,
                        const InsertPlace& place);
/// The board remembers the removed pictures, so that it does not offer them as new. The tiles of a
/// removed heading join the section before.
[[nodiscard]] Edit removeEdit(const EditableBoard& edited, const SlotSet& doomed);
/// Empties the selected slots, on a flow board.
[[nodiscard]] Edit clearEdit(const EditableBoard& edited, const SlotSet& selection);
[[nodiscard]] Edit replaceEdit(Replacements replacements, const SlotSet& selection);
/// Runs `change` on a copy of each selected tile or heading. On a cell board it must leave the cell
/// and the span alone.
[[nodiscard]] Edit changeEdit(const EditableBoard& edited, const SlotSet& selection,
                              const std::function<void(Tile&)>& change);

} // namespace swapgrid
