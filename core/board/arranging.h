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
/// A random order that differs from the present one, if any can.
[[nodiscard]] Edit shuffleEdit(const EditableBoard& edited, const SlotSet& selection,
                               std::mt19937& random);

enum class Interleave {
    Forward,
    Reverse, ///< the backs were scanned from the last sheet to the first
};

/// For a run of `fronts` items followed by `backs` items: their indices, a front and its back in
/// turn. Unequal counts are an error that names both, since any sheet could be the odd one.
Result<std::vector<int>> interleavedOrder(int fronts, int backs, Interleave direction);
/// Takes arrangeableSlots() for the fronts followed by the backs. If they plainly are two batches,
/// by their files or by a gap in the selection, the first is the fronts; otherwise the first half
/// is.
Result<Edit> interleaveEdit(const EditableBoard& edited, const SlotSet& selection,
                            Interleave direction);

/// The tiles whose numbers leave `remainder` when halved; in an excluded section, which has no
/// numbers, positions count. A selection of several tiles is narrowed; otherwise the whole board
/// is.
[[nodiscard]] SlotSet everyOtherTile(const Board& board, const SlotSet& selection, int remainder);

} // namespace swapgrid
