#pragma once

#include <QStringList>

#include <optional>

namespace swapgrid {

/// The canonical form of a colour, or nothing if it is not "#rgb", "#rrggbb" or an SVG colour name.
/// Letter case and spaces do not matter.
[[nodiscard]] std::optional<QString> cleanColor(const QString& text);

/// The colours that the editor offers, and that new cards and headings take in turn.
[[nodiscard]] const QStringList& swatchColors();

} // namespace swapgrid
