#pragma once

#include "layout/grid_layout.h"

#include <swapgrid/collision.h>
#include <swapgrid/drag_options.h>

namespace swapgrid {

[[nodiscard]] std::optional<Hit> rectangleHit(const Probe& probe, const QRectF& slot);
[[nodiscard]] std::optional<Hit> nearestCornerHit(const Probe& probe, const QRectF& slot);
[[nodiscard]] std::optional<Hit> pointerInsideHit(const Probe& probe, const QRectF& slot);

[[nodiscard]] CollisionStrategy builtInStrategy(Strategy strategy);

/// Tries `strategy` on the targets within a cell of the drag, in order of slot.
[[nodiscard]] std::vector<SlotHit> findHits(const GridLayout& layout, const Probe& probe, Mode mode,
                                            const CollisionStrategy& strategy);

} // namespace swapgrid
