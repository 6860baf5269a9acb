#pragma once

#include "board/board.h"

namespace swapgrid {

/// Establishes the invariant of Board::tiles for a board that was read from a file. On a cell
/// board, tiles without a cell take the first free places, and all are put in reading order; a
/// heading, a cell outside the columns and an overlap are errors that name the tiles. On a flow
/// board, cells are dropped. Errors quote each tile's `label`.
Status settleBoardCells(Board& board, QString Tile::* label = &Tile::id);

} // namespace swapgrid
