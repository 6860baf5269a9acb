#pragma once

#include "board/board.h"
#include "board/progress.h"
#include "board/result.h"
#include "export/missing_pictures.h"

#include <QString>

namespace swapgrid {

/// writeCsv(), and a look at which of the listed pictures are not there. They keep their rows.
Result<MissingPictures> exportCsv(const Board& board, const QString& path, Progress& progress);

} // namespace swapgrid
