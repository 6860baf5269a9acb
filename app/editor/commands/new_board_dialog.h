#pragma once

#include "editor/document/starting_points.h"

#include <variant>

class QWidget;

namespace swapgrid {

/// A starting point, the path of a recent board, or nothing after a cancel.
using StartChoice = std::variant<std::monostate, StartingPoint, QString>;

/// Shows the starting points, each with a small picture, and beside them the `recent` boards.
[[nodiscard]] StartChoice askStart(QWidget& window, const QStringList& recent);

} // namespace swapgrid
