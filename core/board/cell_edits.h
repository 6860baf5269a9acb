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
/// Puts the table's top-left corner at `place.cell`, or further left if the table would not fit. If
/// a tile is in the way, the table goes below the last tile. A board that is too narrow gains
/// columns.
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
    int blocked = 0; ///< how many tiles keep their size because of a pin
};
/// Gives all of `tiles` this span, repacking the board only once. `tiles` must not be empty.
[[nodiscard]] Resizing resizingOf(const EditableBoard& edited, const SlotSet& tiles, QSize span);

} // namespace swapgrid
