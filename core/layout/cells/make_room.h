#pragma once

#include "layout/cells/cell_layout.h"

// The rules by which the cell layout makes room, as docs/strategies.md gives them. `carried` are
// the moves of the dragged or resized tiles, which cover no pin. Each rule gives them back with the
// moves of the tiles that make way.
namespace swapgrid {

/// A covered tile trades with the tile that covers it. It may cover smaller tiles in its turn.
[[nodiscard]] CellChange makeRoomForSwap(const CellLayout& layout,
                                         const std::vector<CellChange::Move>& carried);

/// One tile that lands on another of its size moves the tiles of that size along, at a cost that
/// grows with the length of the drag. Otherwise the covered tiles are pushed down, unless that adds
/// a row and a swap does not. A resize makes room by this rule too.
[[nodiscard]] CellChange makeRoomForInsert(const CellLayout& layout,
                                           const std::vector<CellChange::Move>& carried);

/// Gives all of `tiles` one span, in one packing. A tile keeps its size if a pin is in its way and
/// it is the only one, or is pinned itself.
[[nodiscard]] CellChange resizeTogether(const CellLayout& layout, const SlotSet& tiles, QSize span);

} // namespace swapgrid
