#pragma once

#include "editor/document/starting_points.h"

#include <QIcon>

namespace swapgrid {

inline constexpr QSize startingPointIconSize(96, 64);

/// A small picture of the kind of board.
[[nodiscard]] QIcon startingPointIcon(StartingPoint start);

} // namespace swapgrid
