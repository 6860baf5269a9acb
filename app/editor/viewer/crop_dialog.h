#pragma once

#include "board/crop_edits.h"

#include <optional>

class QWidget;

// The dialogs for marking a crop or a cut, which look like the large preview. Opened from the
// preview, they take its place on the screen. Each returns nothing after a cancel.
namespace swapgrid {

struct CropChoice {
    QRectF part;       ///< of the whole, rotated picture
    QSize pictureSize; ///< likewise
    bool hasShape = false;
    bool isForAll = false;
};

struct CutChoice {
    Cut cut;
    bool isForAll = false;
};

/// With a `count` of several pictures, the user may choose to treat them all alike.
[[nodiscard]] std::optional<CropChoice> askCrop(QWidget& parent, const Tile& tile, QSizeF tileShape,
                                                int count);
[[nodiscard]] std::optional<CutChoice> askCut(QWidget& parent, const Tile& tile, int count);

} // namespace swapgrid
