#pragma once

class QWidget;

namespace swapgrid {

/// How much of a tile's look the style sheets take over.
enum class ItemRules { None, OnCard, ReplaceCard };

/// Reads the sheets that apply to `view`, which may be null. Qt does not tell which rules match,
/// and a sheet meant for other widgets must not spoil the cards.
[[nodiscard]] ItemRules itemRulesFor(const QWidget* view);

} // namespace swapgrid
