#pragma once

#include "layout/cells/cell_layout.h"

// The two rules by which the cell layout makes room. Each takes the moves of the carried tiles,
// which cover no pin, and gives them back with the moves of the tiles that make way.
namespace swapgrid {

/// A covered tile trades with the tile that covers it. It may cover smaller tiles in its turn.
[[nodiscard]] CellChange swapCoveredTiles(const CellLayout& layout,
                                          const std::vector<CellChange::Move>& carried);

/// Each tile that is in the way moves down by the least that clears it, passing over pins.
[[nodiscard]] CellChange pushCoveredTiles(const CellLayout& layout,
                                          const std::vector<CellChange::Move>& carried);

} // namespace swapgrid
