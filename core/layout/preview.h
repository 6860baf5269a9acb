#pragma once

#include "layout/arrangement.h"
#include "layout/layout_change.h"

namespace swapgrid {

/// A layout as it would be after a drop. What it shows depends on the last show() alone, so tiles
/// that a drag has passed go back. The layout must outlive it.
class Preview : public Arrangement {
public:
    /// `change` comes from the Targets of the same drag, in that mode.
    virtual void show(const LayoutChange& change, Mode mode) = 0;
    /// Whether the tiles that stay in place also look as they do in the layout, numbers included.
    /// A view then repaints only the tiles that move.
    [[nodiscard]] virtual bool isLocal() const { return false; }
};

} // namespace swapgrid
