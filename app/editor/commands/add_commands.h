#pragma once

// Tiles that are made in the window, rather than imported.
namespace swapgrid {

class EditorContext;
class TilePlacer;

/// Returns the new card's slot, or -1.
int addCard(EditorContext& editor, TilePlacer& placer);
void addEmptySlot(TilePlacer& placer);
void duplicateTiles(EditorContext& editor, TilePlacer& placer);

} // namespace swapgrid
