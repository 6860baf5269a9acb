#pragma once

#include "board/edits.h"

// Edits of sections, and moves that count positions within them. They are for flow boards.
namespace swapgrid {

/// Begins a section at the first selected tile, after a selected heading's section, or at the end.
/// Its title continues the series before it, such as "Scene 1", and Edit::current is its heading.
Result<Edit> addSectionEdit(const EditableBoard& edited, const SlotSet& selection);
/// Like addSectionEdit(), but the new section holds the selected tiles: see groupEdit().
Result<Edit> sectionFromSelectionEdit(const EditableBoard& edited, const SlotSet& selection);
/// Restores the headings that a cell board left out when `tiles` were inserted. It switches the
/// board to the flow layout, and moves those of `tiles` that are still there to the end, under
/// their headings.
Result<Edit> regroupInFlowEdit(const Board& board, const std::vector<TilePtr>& tiles);
/// Folds or unfolds sections. It selects the headings, since a hidden tile must not stay selected.
[[nodiscard]] Edit foldEdit(const EditableBoard& edited, const SlotSet& headings, bool folded);

/// Moves `carried`, which are unpinned tiles, to the end of the section that `heading` begins. If
/// they were unsorted (in no section, or an excluded one), or go into a folded section, the next
/// tile of their old section is selected.
[[nodiscard]] Edit sendToSectionEdit(const EditableBoard& edited, const SlotSet& carried,
                                     int heading);

/// The slots that are numbered along with `slot`: those of its section, or of the whole board.
[[nodiscard]] SlotSet slotsNumberedWith(const EditableBoard& edited, int slot);
/// Moves the selected tiles so that the first gets the number that `slot` has now.
[[nodiscard]] Edit moveToSlotEdit(const EditableBoard& edited, const SlotSet& selection, int slot);

} // namespace swapgrid
