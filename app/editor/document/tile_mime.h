#pragma once

#include "base/progress.h"
#include "board/board.h"

#include <QImage>
#include <QStringList>

#include <variant>

class QMimeData;

namespace swapgrid {

inline constexpr const char* tilesMimeType = "application/x-swapgrid-tiles";
/// Present, and empty, if the tiles include a heading.
inline constexpr const char* headingsMimeType = "application/x-swapgrid-headings";

/// Offers the tiles to other SwapGrid windows, and their titles to other programs.
void putTiles(QMimeData& data, std::vector<TilePtr> tiles);
/// Offers their files too, with companions and sidecars, in the board's order.
void putFiles(QMimeData& data, const std::vector<TilePtr>& tiles);

/// Tiles copied in a SwapGrid window, as the text of a board whose paths start at the root.
struct CopiedTiles {
    QByteArray json;

    /// As new tiles: see freshCopies().
    Result<std::vector<TilePtr>> read(Progress* progress = nullptr) const;
};
/// The most useful of what a paste or a drop holds: tiles, local files, picture data or text.
using PastedContent = std::variant<std::monostate, CopiedTiles, QStringList, QImage, QString>;
[[nodiscard]] PastedContent pastedContentIn(const QMimeData& data);

} // namespace swapgrid
