#pragma once

#include "play/claw_levels.h"
#include "play/rays.h"

class QPainter;

// The pictures of Claw, in the coordinates of its field.
namespace swapgrid {

class GamePieceCache;

/// Sky, hills and earth, which go on past the field to the edges of `visible`.
void paintMine(QPainter& painter, const QRectF& visible);
void paintClawItem(QPainter& painter, const ClawItem& item, GamePieceCache& pieceCache);
/// The winch, the rope and the claw, whose fingers open by `spread` to either side.
void paintRig(QPainter& painter, const Ray& line, double ropeLength, double spread);

} // namespace swapgrid
