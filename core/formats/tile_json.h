#pragma once

#include "board/board.h"
#include "formats/picture_paths.h"

#include <QJsonValue>

// One entry of a board file's "tiles".
namespace swapgrid {

Result<Tile> readTile(const QJsonValue& json, const PicturePaths& paths);
/// How errors name the entry in `slot`: `tile 3`, or `tile 3 ("soup")`.
[[nodiscard]] QString nameOfTile(int slot, const QString& id = {});
/// [column, row], as the key "cell" has it.
Result<QPoint> toCell(const QJsonValue& value);

struct TileWriter {
    PicturePaths paths;
    bool writesCells = false;

    void append(QByteArray& out, const Tile& tile) const;
};

} // namespace swapgrid
