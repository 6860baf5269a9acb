#pragma once

#include "base/progress.h"
#include "board/editable_board.h"

#include <QHash>
#include <QSet>

// Keeps Tile::size up to date, since the justified layout takes a tile's shape from it.
namespace swapgrid {

/// The upright size of each picture; an empty one if the picture cannot be read.
using PictureSizes = QHash<Picture, QSize>;

/// Reads only headers, on several threads. After a cancel, some pictures are missing.
[[nodiscard]] PictureSizes readPictureSizes(const QSet<Picture>& pictures, Progress& progress);

/// New tiles for those whose size differs from the one in `sizes`. A picture that cannot be read
/// keeps the size that it had, so the board keeps its lines while a drive is unplugged.
[[nodiscard]] Replacements withPictureSizes(const Board& board, const PictureSizes& sizes);

/// Brings the sizes of a justified board up to date, and leaves any other board alone. It reads the
/// pictures that are not in `known`, and adds them to it.
Status renewPictureSizes(Board& board, PictureSizes& known, Progress& progress);
Status renewPictureSizes(Board& board, Progress& progress);

} // namespace swapgrid
