#pragma once

#include "editor/document/document.h"

#include <swapgrid/tile_grid_view.h>

// The panel's controls for the grid. Each edits the document and follows it.
namespace swapgrid {

[[nodiscard]] QWidget* makeColumnsField(Document& document, const TileGridView& view);
/// The tiles' shape and size, the gap, the fit, captions, numbers and the board's title.
[[nodiscard]] QWidget* makeGridDetails(Document& document);

} // namespace swapgrid
