#pragma once

#include "faces/face_style.h"

#include <QRectF>

class QPainter;

// The small marks in a tile's upper corners.
namespace swapgrid {

/// Where the badge with a slot's number stands in a tile; empty if the tile is too small for it.
[[nodiscard]] QRectF numberRect(const QRectF& tile, int number, const FaceStyle& style);
/// The two steps of paintNumber(), for a cache of blank badges. They leave the painter changed.
void paintBlankBadge(QPainter& painter, const QRectF& badge);
void paintBadgeText(QPainter& painter, const QRectF& badge, const QString& text,
                    const FaceStyle& style);
void paintNumber(QPainter& painter, const QRectF& badge, int number, const FaceStyle& style);
/// "14–23", in the place of a tile's number. Returns false if the tile is too small for it.
bool paintNumberRange(QPainter& painter, const QRectF& tile, int first, int last,
                      const FaceStyle& style);

/// Marks what a tile has but does not show: companion files, and a note. For the screen only.
void paintHiddenContentBadges(QPainter& painter, const QRectF& rect, const Tile& tile,
                              const FaceStyle& style);

} // namespace swapgrid
