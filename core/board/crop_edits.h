#pragma once

#include "board/edits.h"

// Cropping, framing and splitting tiles. The user sees a picture rotated, so these functions take
// parts and points in fractions of the rotated picture, and store them as they are before the
// rotation.
namespace swapgrid {

/// Crops to a part of the whole, rotated picture. Cards and empty parts change nothing.
void cropTile(Tile& tile, const QRectF& shownPart);
/// Puts the focus on a point of the cropped, rotated picture.
void focusTile(Tile& tile, QPointF shownPoint);
[[nodiscard]] QPointF shownFocusOf(const Tile& tile);

/// Carries a crop over to a picture of another size. The result has the same aspect ratio in
/// pixels, the same size relative to the largest crop of that ratio, and the same relative place.
[[nodiscard]] QRectF partOfSameShape(const QRectF& part, QSizeF ofPicture, QSizeF otherPicture);

/// How a double page is cut in two.
struct Cut {
    double place = 0.5; ///< from the left of the cropped, rotated picture
    bool isRightFirst = false;
};

/// Makes two tiles of each picture in `places`, side by side in reading order, and selects them.
/// The first keeps the id, the note and the companions. Not for a cell board.
Result<Edit> splitEdit(const EditableBoard& edited, const SlotSet& places, Cut cut);

} // namespace swapgrid
