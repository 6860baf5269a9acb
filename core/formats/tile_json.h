#pragma once

#include "board/board.h"
#include "formats/picture_paths.h"

#include <QJsonValue>

// One entry of a board file's "tiles".
namespace swapgrid {

/// In version 1 the keys of version 2 are another program's, and go to Tile::unknown.
Result<Tile> readTile(const QJsonValue& json, const PicturePaths& paths, int version);
/// How errors name the entry in `slot`: `tile 3`, or `tile 3 ("soup")`.
[[nodiscard]] QString nameOfTile(int slot, const QString& id = {});
/// [column, row], as the key "cell" has it.
Result<QPoint> toCell(const QJsonValue& value);

/// The lowest format version that can hold the tile, leaving its cell aside.
[[nodiscard]] int versionNeededBy(const Tile& tile);

struct TileWriter {
    PicturePaths paths;
    int version = 1;
    bool writesCells = false;

    void append(QByteArray& out, const Tile& tile) const;
};

} // namespace swapgrid
