#pragma once

#include "editor/document/board_model.h"

#include <variant>

// An edit is a list of steps, which store the change and never the whole board.
namespace swapgrid {

/// Each slot `to[n]` gets the tile that was in slot `from[n]`.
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

/// Applies the steps, and turns them into those that undo it.
void applyAndInvert(std::vector<EditStep>& steps, BoardModel& model);

} // namespace swapgrid
