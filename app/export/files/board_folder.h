#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "board/board.h"
#include "export/missing_pictures.h"
#include "export/new_files.h"

#include <QString>

// Copies of pictures that belong with a board file.

namespace swapgrid {

/// Fails unless saveWithPictures() may use `folder`: it must be new or empty, or hold only
/// what a killed run left.
Status checkBoardFolder(const QString& folder);

/// Makes a folder to send to someone: "<its name>.swapgrid", and under "pictures" one copy of each
/// picture, companion and sidecar, and of those pages of each document that are on the board. A
/// missing picture's tile points at the place in there where it belongs. After a failure or a
/// cancel nothing is left.
Result<ExportReport> saveWithPictures(Board board, const QString& folder, Progress& progress);

/// Gives a lasting home to the pictures that have none: Qt resources, and files under
/// `scratchFolder`. They are copied into "<name>_pictures" beside `path`, where an
/// identical file is reused and no other is replaced. Returns the board pointing at the copies,
/// which the caller keeps in `made` once it has written the file at `path`.
/// One that has vanished keeps its link, so that it cannot stand in the way of saving.
/// Other tiles are neither copied nor looked for on disk.
Result<Board> adoptPictures(Board board, const QString& path, const QString& scratchFolder,
                            NewFiles& made, Progress& progress);

} // namespace swapgrid
