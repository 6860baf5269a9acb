#pragma once

#include <swapgrid/tile_grid_view.h>

namespace swapgrid {

/// Makes `slot` the current one and the whole selection, and brings it into view.
inline void goToSlot(TileGridView& view, int slot) {
    const QModelIndex index = view.model()->index(slot, 0);
    view.selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    view.scrollTo(index);
}

} // namespace swapgrid
