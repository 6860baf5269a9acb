#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "board/board.h"
#include "export/new_files.h"

#include <QString>

namespace swapgrid {

/// Gives a lasting home to the pictures that have none: Qt resources, and files under
/// `scratchFolder`. They are copied into "<name>_pictures" beside `path`, where an
/// identical file is reused and no other is replaced. Returns the board pointing at the copies,
/// which the caller keeps in `made` once it has written the file at `path`.
/// One that has vanished keeps its link, so that it cannot stand in the way of saving.
/// Other tiles are neither copied nor looked for on disk.
Result<Board> adoptPictures(Board board, const QString& path, const QString& scratchFolder,
                            NewFiles& made, Progress& progress);

} // namespace swapgrid
