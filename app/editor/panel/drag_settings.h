#pragma once

#include "editor/document/document.h"

#include <swapgrid/tile_grid_view.h>

// The panel's controls for the rules of a drag. Each edits the document and follows it.
namespace swapgrid {

[[nodiscard]] QWidget* makeStrategyChooser(Document& document);
[[nodiscard]] QWidget* makeModeChooser(Document& document);
/// The threshold, the guard, the lock, and the view's animation time.
[[nodiscard]] QWidget* makeDragTuning(Document& document, TileGridView& view);

} // namespace swapgrid
