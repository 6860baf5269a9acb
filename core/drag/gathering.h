#pragma once

#include "layout/layout.h"

// The targets and the preview of a drag, in any layout. They are the layout's own, but for an
// insert of several tiles into an order. That drag aims and previews as the grabbed tile would
// alone, so that the tile which is aimed at stays near. The others wait in their places as ghosts,
// and on release all gather in the one gap.
namespace swapgrid {

[[nodiscard]] std::unique_ptr<Targets> targetsOfDrag(const Layout& layout, int grabbed,
                                                     const SlotSet& carried);

/// At first it shows the tiles at home, in that mode.
[[nodiscard]] std::unique_ptr<Preview> previewOfDrag(const Layout& layout, int grabbed,
                                                     const SlotSet& carried, Mode mode);

} // namespace swapgrid
