#pragma once

#include <QModelIndex>
#include <QSize>

// The words in which a screen reader hears of a tile.
namespace swapgrid {

class TileGridView;

[[nodiscard]] QString spokenName(const QModelIndex& index);
/// Where the tile is shown, in the preview if there is one.
[[nodiscard]] QString spokenPosition(const TileGridView& view, const QModelIndex& index);
[[nodiscard]] QString spokenSpan(QSize span);
[[nodiscard]] QString spokenDescription(const TileGridView& view, const QModelIndex& index);

} // namespace swapgrid
