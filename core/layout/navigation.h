#pragma once

#include <Qt>

#include <functional>
#include <optional>

namespace swapgrid {

class Layout;

/// What a key asks for. Previous and Next are the sideways arrows.
enum class Step { Previous, Next, Up, Down, PageUp, PageDown, First, Last };

/// The step of an arrow, page, Home or End key.
[[nodiscard]] std::optional<Step> stepOfKey(int key, Qt::LayoutDirection direction);

/// The grid rows that a step goes down by: negative for up, and 0 for the other steps.
[[nodiscard]] int rowsOfStep(Step step, const Layout& layout, double pageHeight);

/// The slot that a key leads to from `slot`, passing over those that `accepts` turns down; `slot`
/// itself if there is none that way.
[[nodiscard]] int stepFrom(const Layout& layout, int slot, Step step, double pageHeight,
                           const std::function<bool(int)>& accepts);

} // namespace swapgrid
