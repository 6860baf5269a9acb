#pragma once

#include "layout/grid_layout.h"

#include <functional>

namespace swapgrid {

enum class Step { Previous, Next, Up, Down, PageUp, PageDown, First, Last };

/// The slot that a key leads to from `slot`, passing over those that `accepts` turns down; `slot`
/// itself if there is none that way.
[[nodiscard]] int stepFrom(const GridLayout& layout, int slot, Step step, double pageHeight,
                           const std::function<bool(int)>& accepts);

} // namespace swapgrid
