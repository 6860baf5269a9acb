#pragma once

#include <QString>

#include <optional>

namespace swapgrid {

/// `text` as a board keeps a colour, or nothing if it is not "#rgb", "#rrggbb" or an SVG colour
/// name. Letter case and spaces do not matter.
[[nodiscard]] std::optional<QString> cleanColor(const QString& text);

} // namespace swapgrid
