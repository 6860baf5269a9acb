#pragma once

namespace swapgrid {

enum class Appearance { System, Light, Dark };

/// Removes the stock icons from dialogs' buttons, where they would clash with ours, and the etching
/// from disabled text, which smears it in a dark palette.
void adjustStyle();

[[nodiscard]] Appearance savedAppearance();
/// For every window, and remembered.
void setAppearance(Appearance appearance);

} // namespace swapgrid
