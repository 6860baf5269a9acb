#pragma once

#include "export/missing_pictures.h"

#include <QStringList>

namespace swapgrid {

/// What a finished sheet lacks.
struct SheetReport {
    MissingPictures missing = {};
    /// Names each tile or heading whose text is not all shown, in board order.
    QStringList cutText = {};
};

} // namespace swapgrid
