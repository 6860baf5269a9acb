#pragma once

#include "import/sort_keys.h"

#include <functional>

// What the menus do to the order of the tiles.
namespace swapgrid {

class EditorContext;

/// On a board with sections, these two mean the start and the end of the tiles' section.
void moveTilesToStart(EditorContext& editor);
void moveTilesToEnd(EditorContext& editor);
void askPosition(EditorContext& editor);

using TileSorter = std::function<Result<Sorted>(const std::vector<TilePtr>&, Progress&)>;

void sortTiles(EditorContext& editor, SortKey key);
/// `sort` runs in the background.
void sortTilesWith(EditorContext& editor, const TileSorter& sort);
void reverseTiles(EditorContext& editor);
void shuffleTiles(EditorContext& editor);
/// Rearranges arrangeableSlots() as one undo step named `text`. `reorder` runs in the background;
/// it is given the slots, and puts them in the order that their tiles are to have. Tiles then move
/// as far as arrangeEdit() lets them.
void arrangeTiles(EditorContext& editor, const QString& text,
                  const std::function<Status(std::vector<int>&, Progress&)>& reorder);

} // namespace swapgrid
