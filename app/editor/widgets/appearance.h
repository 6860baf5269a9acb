#pragma once

namespace swapgrid {

enum class Appearance { System, Light, Dark };

/// Leaves the stock icons off dialogs' buttons, where they would clash with ours, and the etching
/// off disabled text, which smears it in the dark.
void adjustStyle();

[[nodiscard]] Appearance savedAppearance();
/// For every window, and remembered.
void setAppearance(Appearance appearance);

} // namespace swapgrid
