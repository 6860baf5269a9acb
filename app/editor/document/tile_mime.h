#pragma once

#include "board/board.h"

#include <QImage>
#include <QStringList>

#include <memory>
#include <variant>

class QMimeData;

namespace swapgrid {

/// Tiles for other SwapGrid windows, and their titles for other programs. The pictures' files are
/// not offered: a file manager could take a cut for a move of the originals.
[[nodiscard]] std::unique_ptr<QMimeData> mimeDataOf(std::vector<TilePtr> tiles);

/// Tiles copied in a SwapGrid window, as the text of a board whose paths start at the root.
struct CopiedTiles {
    QByteArray json;
};
/// The most useful of what a paste or a drop holds: tiles, local files, picture data or text.
using PastedContent = std::variant<std::monostate, CopiedTiles, QStringList, QImage, QString>;
[[nodiscard]] PastedContent pastedContentIn(const QMimeData& data);

/// The tiles as new ones, to stand beside their originals: with ids of their own, and not pinned.
[[nodiscard]] std::vector<TilePtr> freshCopies(std::vector<TilePtr> tiles);

} // namespace swapgrid
