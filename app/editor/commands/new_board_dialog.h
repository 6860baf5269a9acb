#pragma once

#include "editor/document/starting_points.h"

#include <optional>

class QWidget;

namespace swapgrid {

/// Shows the starting points, each with a small picture. Gives nothing after a cancel.
[[nodiscard]] std::optional<StartingPoint> askStartingPoint(QWidget& window);

} // namespace swapgrid
