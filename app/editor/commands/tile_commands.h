#pragma once

// What the menus do to the selected tiles.
namespace swapgrid {

class EditorContext;

void colorTiles(EditorContext& editor);
void copyTiles(EditorContext& editor);
void cutTiles(EditorContext& editor);
void deleteTiles(EditorContext& editor);
/// Takes the tiles away and leaves their slots empty.
void emptyTiles(EditorContext& editor);
void pinTiles(EditorContext& editor, bool pinned);

} // namespace swapgrid
