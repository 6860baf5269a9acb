#pragma once

#include "base/progress.h"
#include "board/board.h"
#include "export/new_files.h"

#include <vector>

// Renaming a board's originals where they are, so that name order is board order. This plans it,
// and rename_journal.h does it.

namespace swapgrid {

/// The renames that a board has made and not undone, oldest first.
using RenameHistory = std::vector<std::vector<FileMove>>;

struct RenamePlan {
    /// Absolute paths, in board order. Each file stays in its folder.
    std::vector<FileMove> moves = {};
    bool isUndo = false;
    /// The new paths that other files have, in any letter case. With any, the plan cannot run.
    QStringList inTheWay = {};
    QStringList remarks = {};

    /// Fails, naming the files, if any is in the way.
    Status check() const;
};

/// Names each picture as its numbered copy would be named, and its companions and sidecars with it.
/// Fails for a pattern that is wrong or would give two files one name.
Result<RenamePlan> planRename(const Board& board, const RenameHistory& history,
                              const QString& pattern, Progress& progress);

/// Takes the last rename back. Sidecars that have appeared since go along.
Result<RenamePlan> planRenameUndo(const Board& board, const RenameHistory& history);

/// The board with its tiles pointing at the files' new names.
[[nodiscard]] Board withFilesMoved(Board board, const std::vector<FileMove>& moves);

} // namespace swapgrid
