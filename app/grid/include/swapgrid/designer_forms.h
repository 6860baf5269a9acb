// The header that a Qt Designer form includes for a TileGridView or a TileBox. Include
// tile_grid_view.h or tile_box.h in your own code.
#pragma once

#include <swapgrid/tile_box.h>

// Designer 6.4 saves Mode::Insert as swapgrid::Insert, and uic copies that into the form's code.
namespace swapgrid {
using enum Guard;
using enum HeadingPlace;
using enum LayoutKind;
using enum Mode;
using enum Sizes;
using enum Strategy;
} // namespace swapgrid
