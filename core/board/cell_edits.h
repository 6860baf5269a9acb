#pragma once

#include "board/edits.h"

#include <swapgrid/cell_change.h>

// Edits of a cell board. Each leaves the tiles in reading order.
namespace swapgrid {

/// Moves and resizes tiles as the view asks. On a flow board it only resizes them.
[[nodiscard]] Edit cellChangeEdit(const EditableBoard& edited, const CellChange& change,
                                  const SlotSet& selection, int current);
/// Headings and empty slots are left out.
Result<Edit> insertIntoCellsEdit(const EditableBoard& edited, std::vector<TilePtr> tiles,
                                 const InsertPlace& place);
/// The table's corner goes to `place.cell`, or as far left of it as the columns ask; if a tile is
/// in the way there, to the row below the last tile. A board that is too narrow gains columns.
Result<Edit> insertTableIntoCellsEdit(const EditableBoard& edited, std::vector<TilePtr> tiles,
                                      const InsertPlace& place);
[[nodiscard]] Edit closeGapsEdit(const EditableBoard& edited, const SlotSet& selection);
/// With fewer columns, the tiles that no longer fit take the first free places.
[[nodiscard]] Edit columnsEdit(const EditableBoard& edited, int columns, const SlotSet& selection);
/// Changes the layout, with every tile staying where it stands at `columns` columns.
Result<Edit> layoutEdit(const EditableBoard& edited, LayoutKind kind, int columns,
                        const SlotSet& selection);

struct Resizing {
    Edit edit;
    int blocked = 0; ///< tiles that keep their size, because of a pin
};
/// Gives the tiles, of which there is at least one, a span in one packing.
[[nodiscard]] Resizing resizingOf(const EditableBoard& edited, const SlotSet& tiles, QSize span);

} // namespace swapgrid
