#pragma once

#include "board/board.h"
#include "board/progress.h"
#include "board/result.h"

#include <QString>

namespace swapgrid {

/// Gives a lasting home to the pictures that have none: Qt resources, and files under
/// `scratchFolder`. They are copied into "<board name>_pictures" beside `boardPath`, where an
/// identical file is reused and no other is replaced. Returns the board pointing at the copies.
/// One that has vanished keeps its link, so that it cannot stand in the way of saving.
/// Other tiles are neither copied nor looked for on disk.
Result<Board> adoptPictures(Board board, const QString& boardPath, const QString& scratchFolder,
                            Progress* progress = nullptr);

} // namespace swapgrid
