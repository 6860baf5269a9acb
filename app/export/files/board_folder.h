#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "board/board.h"
#include "export/missing_pictures.h"

#include <QString>

namespace swapgrid {

/// Fails unless saveWithPictures() may use `folder`: it must be new or empty, or hold only
/// what a killed run left.
Status checkBoardFolder(const QString& folder);

/// Makes a folder to send to someone: "<its name>.swapgrid", and under "pictures" one copy of each
/// picture, document, companion and sidecar. A missing picture's tile points at the place in there
/// where it belongs. After a failure or a cancel nothing is left.
Result<MissingPictures> saveWithPictures(Board board, const QString& folder, Progress& progress);

} // namespace swapgrid
