#pragma once

#include <swapgrid/collision.h>
#include <swapgrid/drag_options.h>

namespace swapgrid {

[[nodiscard]] std::optional<Hit> rectangleHit(const Probe& probe, const QRectF& slot);
[[nodiscard]] std::optional<Hit> nearestCornerHit(const Probe& probe, const QRectF& slot);
[[nodiscard]] std::optional<Hit> pointerInsideHit(const Probe& probe, const QRectF& slot);

[[nodiscard]] CollisionStrategy builtInStrategy(Strategy strategy);

} // namespace swapgrid
