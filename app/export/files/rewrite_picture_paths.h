#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "board/board.h"

#include <QHash>
#include <QString>

#include <utility>

namespace swapgrid {

/// Points each tile whose picture is `chosen` at the path that `place` gives for it. `place` is
/// asked once for each picture, however many tiles show it.
template <typename Chosen, typename Place>
Status relink(Board& board, Chosen chosen, Place place, Progress& progress) {
    QHash<QString, QString> placed;
    progress.start(board.count());
    for (TilePtr& tile : board.tiles) {
        progress.advance();
        if (!tile || tile->image.isEmpty() || !chosen(tile->image))
            continue;
        if (progress.isCancelled())
            return Progress::cancelled();
        if (!placed.contains(tile->image)) {
            const Result<QString> path = place(tile->image);
            if (!path)
                return path.error();
            placed.insert(tile->image, *path);
        }
        Tile moved = *tile;
        moved.image = placed.value(tile->image);
        tile = makeTile(std::move(moved));
    }
    return {};
}

} // namespace swapgrid
