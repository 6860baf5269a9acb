#include "export/files/csv_export.h"

#include "formats/lists.h"

namespace swapgrid {

Result<MissingPictures> exportCsv(const Board& board, const QString& path, Progress& progress) {
    MissingPictures missing;
    progress.start(board.count());
    for (const TilePtr& tile : board.tiles) {
        progress.advance();
        if (!tile || tile->image.isEmpty())
            continue;
        if (progress.isCancelled())
            return Progress::cancelled();
        if (const QString cause = whyUnreadable(tile->image); !cause.isEmpty())
            missing.push_back({tile->image, cause});
    }
    if (const Status written = writeCsv(board, path, &progress); !written)
        return written.error();
    return missing;
}

} // namespace swapgrid
