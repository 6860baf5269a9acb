#pragma once

#include "base/files.h"
#include "export/files/rename_plan.h"

// Carries out a RenamePlan on the files and on the board's file. A hidden file beside the board
// holds the history, and the journal of a rename that is under way.

namespace swapgrid {

Result<RenameHistory> readRenameHistory(const QString& boardPath);

/// Never replaces a file. After a failure every file has its old name; after a kill,
/// readBoardAfterRename() completes the work.
Status runRename(const RenamePlan& plan, const QString& boardPath, Progress& progress);

/// readBoard(), which first finishes a rename that was interrupted, and adds a note if it has. A
/// caller that holds the board's turn passes it.
Result<Board> readBoardAfterRename(const QString& path, Progress& progress, QStringList& notes,
                                   FileTurn* turn = nullptr);

} // namespace swapgrid
