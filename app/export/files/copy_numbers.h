#pragma once

#include "board/sections.h"

#include <vector>

namespace swapgrid {

/// The number of each slot's copy, counted over the whole board as numbersOf() does, except that
/// only pictures take one. 0 for the other slots.
[[nodiscard]] std::vector<int> copyNumbersOf(const Board& board, Numbering numbering);

/// A sentence on why the copies of `part` would be numbered otherwise than the board and its sheets
/// are; empty if they agree. `numbering` is that of the copies.
[[nodiscard]] QString whyNumbersDiffer(const Board& board, const BoardPart& part,
                                       Numbering numbering);

} // namespace swapgrid
