#pragma once

namespace swapgrid {

enum class Appearance { System, Light, Dark };

[[nodiscard]] Appearance savedAppearance();
/// For every window, and remembered.
void setAppearance(Appearance appearance);

} // namespace swapgrid
