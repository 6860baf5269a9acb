#pragma once

#include <swapgrid/cell_change.h>
#include <swapgrid/reorder.h>

namespace swapgrid {

/// What a drop or a resize does to the model: a new order, or new cells. The other part is empty.
struct LayoutChange {
    Reorder reorder = {};
    CellChange cells = {};

    [[nodiscard]] bool isIdentity() const { return reorder.isIdentity() && cells.isIdentity(); }
};

} // namespace swapgrid
