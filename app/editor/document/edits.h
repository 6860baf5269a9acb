#pragma once

#include "base/result.h"
#include "editor/document/board_model.h"

#include <variant>

// Every edit of the tiles as a list of steps, which store the change and never the board.
// Inserting is appending and then a reorder, and deleting is the reverse; so pins keep their slots
// through both by the same rule as in a drag.
namespace swapgrid {

struct Permutation {
    std::vector<int> from;
    std::vector<int> to;
};
struct Append {
    std::vector<TilePtr> tiles;
};
struct TakeLast {
    int count = 0;
};
/// Swaps a value that it holds with one of the board's, so running it again undoes it.
struct SettingSwap {
    std::function<void(Board&)> swap;
};
using EditStep =
    std::variant<Reorder, Permutation, Append, TakeLast, BoardModel::Replacements, SettingSwap>;

/// The step that gives a new value to any member of the board but its tiles.
template <typename Value>
[[nodiscard]] EditStep settingStep(Value Board::* member, Value value) {
    return SettingSwap{[member, held = std::move(value)](Board& board) mutable {
        std::swap(board.*member, held);
    }};
}

struct Edit {
    std::vector<EditStep> steps;
    SlotSet selection; ///< what is selected once it is done
    int current = -1;  ///< the slot to bring into view, if any

    [[nodiscard]] bool isEmpty() const { return steps.empty(); }
};

[[nodiscard]] std::vector<TilePtr> tilesIn(const Board& board, const std::vector<int>& places);

/// Applies the steps, and turns them into those that undo it.
void applyAndInvert(std::vector<EditStep>& steps, BoardModel& model);

[[nodiscard]] Edit reorderEdit(const Reorder& reorder, const SlotSet& selection, int current);
/// Moves the selection into one run that starts at `slot`.
[[nodiscard]] Edit gatherEdit(const BoardModel& model, const SlotSet& selection, int slot);

enum class Gaps { Fill, Keep };
/// Where new tiles go.
struct InsertPlace {
    int slot = 0; ///< on a flow board
    Gaps gaps = Gaps::Fill;
    QPoint cell = {}; ///< on a cell board, the tiles take the first free room from here on
};
/// With Gaps::Fill, the tiles first take any run of empty slots that starts at `slot`.
/// Fails if the board would have too many slots.
Result<Edit> insertEdit(const BoardModel& model, int slot, std::vector<TilePtr> tiles, Gaps gaps);
[[nodiscard]] Edit removeEdit(const BoardModel& model, const SlotSet& doomed);
/// Empties the selected slots.
[[nodiscard]] Edit clearEdit(const BoardModel& model, const SlotSet& selection);
[[nodiscard]] Edit replaceEdit(BoardModel::Replacements replacements, const SlotSet& selection);
/// Runs `change` on a copy of each selected tile.
[[nodiscard]] Edit changeEdit(const BoardModel& model, const SlotSet& selection,
                              const std::function<void(Tile&)>& change);

/// The slots that sorting, reversing and shuffling deal with: the selection if it has several
/// tiles, or else the board; in either case without pins and empty slots, which stay where they
/// are.
[[nodiscard]] std::vector<int> arrangeableSlots(const BoardModel& model, const SlotSet& selection);
/// The slots in `to` get the tiles from the slots in `from`.
[[nodiscard]] Edit arrangeEdit(Permutation permutation, const SlotSet& selection);

} // namespace swapgrid
