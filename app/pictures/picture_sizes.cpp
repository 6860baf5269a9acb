#include "pictures/picture_sizes.h"

#include "pictures/in_parallel.h"

namespace swapgrid {

PictureSizes readPictureSizes(const QSet<Picture>& pictures, Progress& progress) {
    const auto read = [](const Picture& picture) {
        const Result<QSize> size = pictureSize(picture);
        return size ? *size : QSize();
    };
    return readInParallel(pictures, read, progress);
}

Replacements withPictureSizes(const Board& board, const PictureSizes& sizes) {
    Replacements renewed;
    for (int slot = 0; slot < board.count(); ++slot) {
        const TilePtr& tile = board.tiles[slot];
        const QSize size = hasPicture(tile) ? sizes.value(tile->picture()) : QSize();
        if (!size.isEmpty() && size != tile->size)
            renewed.emplace_back(slot, changedTile(tile, [size](Tile& copy) { copy.size = size; }));
    }
    return renewed;
}

Status renewPictureSizes(Board& board, PictureSizes& known, Progress& progress) {
    if (board.grid.layout != LayoutKind::Justified)
        return {};
    QSet<Picture> unread;
    for (const TilePtr& tile : board.tiles) {
        if (hasPicture(tile) && !known.contains(tile->picture()))
            unread.insert(tile->picture());
    }
    const PictureSizes read = readPictureSizes(unread, progress);
    if (progress.isCancelled())
        return Progress::cancelled();
    known.insert(read);
    for (auto& [slot, tile] : withPictureSizes(board, known))
        board.tiles[slot] = std::move(tile);
    return {};
}

Status renewPictureSizes(Board& board, Progress& progress) {
    PictureSizes known;
    return renewPictureSizes(board, known, progress);
}

} // namespace swapgrid
