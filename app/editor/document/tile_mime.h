#pragma once

#include "board/board.h"

#include <QImage>
#include <QStringList>

#include <variant>

class QMimeData;

namespace swapgrid {

inline constexpr const char* tilesMimeType = "application/x-swapgrid-tiles";

/// Offers the tiles to other SwapGrid windows, and their titles to other programs.
void putTiles(QMimeData& data, std::vector<TilePtr> tiles);

/// Tiles copied in a SwapGrid window, as the text of a board whose paths start at the root.
struct CopiedTiles {
    QByteArray json;
};
/// The most useful of what a paste or a drop holds: tiles, local files, picture data or text.
using PastedContent = std::variant<std::monostate, CopiedTiles, QStringList, QImage, QString>;
[[nodiscard]] PastedContent pastedContentIn(const QMimeData& data);

} // namespace swapgrid
