#pragma once

#include "base/progress.h"
#include "board/board.h"

namespace swapgrid {

/// readBoard(), and the part of the migration from an older version that needs the board's
/// documents: their pages get the numbers that they have now.
Result<Board> readStoredBoard(const QString& path, Progress* progress = nullptr,
                              QStringList* notes = nullptr);

} // namespace swapgrid
