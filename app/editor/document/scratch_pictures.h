#pragma once

#include "base/result.h"

#include <QImage>
#include <QString>

// Pasted picture data waits here until its board is saved, which copies it beside the board.
namespace swapgrid {

[[nodiscard]] QString scratchFolder();
/// Writes a PNG named after its content, and gives its path.
Result<QString> keepInScratch(const QImage& picture);
/// Call it only when no window and no recovery copy can need the pictures.
void clearScratch();

} // namespace swapgrid
