#pragma once

#include "board/edits.h"

// Edits of a flow board. Inserting is appending and then a reorder, and deleting is the reverse.
// Through all of them a pin keeps its place, counted from the start of its section.
namespace swapgrid {

Result<Edit> insertIntoFlowEdit(const EditableBoard& edited, std::vector<TilePtr> tiles,
                                const InsertPlace& place);
/// Moves the slots to the end of the board, where they can be removed. On a cell board, where a pin
/// holds a cell and not a slot, the other tiles just close up.
[[nodiscard]] std::vector<EditStep> stepsToEnd(const EditableBoard& edited, const SlotSet& places);

/// Moves the selection, less pins and headings, into one run that starts `offset` slots into
/// `section`, or as near as it fits.
[[nodiscard]] Edit gatherEdit(const EditableBoard& edited, const SlotSet& selection,
                              const Section& section, int offset);
/// Makes a section of the selected tiles, as near to where they are as it can without any other
/// tile leaving its section. Tiles that were in no section and come after the new one get
/// `headingForRest`. The new heading is selected afterwards.
Result<Edit> groupEdit(const EditableBoard& edited, const SlotSet& selection, TilePtr heading,
                       TilePtr headingForRest);

} // namespace swapgrid
