#pragma once

#include "layout/layout.h"

// The targets and the preview of a drag, in any layout. They are the layout's own, except when
// several tiles are inserted into an order. That drag aims and previews as if the grabbed tile were
// alone, so that the tile under the pointer does not move far away. The other tiles wait in their
// places as ghosts, and on release all gather in the one gap.
namespace swapgrid {

[[nodiscard]] std::unique_ptr<Targets> targetsOfDrag(const Layout& layout, int grabbed,
                                                     const SlotSet& carried);

/// At first it shows the tiles at home, in that mode.
[[nodiscard]] std::unique_ptr<Preview> previewOfDrag(const Layout& layout, int grabbed,
                                                     const SlotSet& carried, Mode mode);

} // namespace swapgrid
