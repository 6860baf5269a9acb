#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "board/board.h"
#include "export/missing_pictures.h"

#include <QString>

namespace swapgrid {

/// writeCsv(), and a look at which of the listed pictures are not there. They keep their rows.
Result<MissingPictures> exportCsv(const Board& board, const QString& path, Progress& progress);

} // namespace swapgrid
