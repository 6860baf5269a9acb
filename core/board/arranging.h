#pragma once

#include "board/edits.h"

#include <random>

// Putting many tiles in a new order at once: sorting, reversing, shuffling and interleaving.
namespace swapgrid {

/// The slots that sorting, reversing and shuffling deal with: the selection if it has several
/// slots, or else the board; in either case without pins, headings and empty slots, which stay.
[[nodiscard]] std::vector<int> arrangeableSlots(const EditableBoard& edited,
                                                const SlotSet& selection);
/// Puts the tiles of the slots in `order` in that order, as far as they may move: each stays in its
/// section, and on a cell board takes the place of a tile of its own size.
[[nodiscard]] Edit arrangeEdit(const EditableBoard& edited, const std::vector<int>& order,
                               const SlotSet& selection);
/// Shuffles into an order that differs from the present one, if there is such an order.
[[nodiscard]] Edit shuffleEdit(const EditableBoard& edited, const SlotSet& selection,
                               std::mt19937& random);

enum class Interleave {
    Forward,
    Reverse, ///< the backs were scanned from the last sheet to the first
};

/// For a run of `fronts` items followed by `backs` items: their indices, with each front followed
/// by its back. Unequal counts are an error that names both, since any sheet could be the odd one.
Result<std::vector<int>> interleavedOrder(int fronts, int backs, Interleave direction);
/// Interleaves arrangeableSlots(), which hold the fronts followed by the backs. The backs begin at
/// the only gap in the selection, or else at the only change of document or folder, or else half
/// way.
Result<Edit> interleaveEdit(const EditableBoard& edited, const SlotSet& selection,
                            Interleave direction);

/// The tiles whose number modulo 2 is `remainder`. An excluded section has no numbers, so positions
/// count there. It chooses from the selection if that has several tiles, or else from the whole
/// board.
[[nodiscard]] SlotSet everyOtherTile(const Board& board, const SlotSet& selection, int remainder);

} // namespace swapgrid
