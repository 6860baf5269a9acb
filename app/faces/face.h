#pragma once

#include "board/board.h"

#include <QColor>
#include <QFont>
#include <QImage>
#include <QRectF>
#include <QSize>

class QPainter;

// Paints one tile onto any painter: the screen, an image or a PDF. Sizes are the painter's logical
// units, so an export scales the painter and gets the screen's look at any resolution.
// Safe on any thread.
namespace swapgrid {

struct FaceStyle {
    QSize cell{160, 160}; ///< of a 1×1 tile; text and corners are sized by it
    Fit fit = Fit::Contain;
    bool captions = true;
    QColor paper{0xe9, 0xeb, 0xef}; ///< behind a tile that has no colour of its own
    QFont font = {};

    bool operator==(const FaceStyle&) const = default;
};

[[nodiscard]] FaceStyle faceStyleOf(const GridSettings& grid);
[[nodiscard]] double cornerRadius(const FaceStyle& style);
[[nodiscard]] QColor backgroundOf(const Tile& tile, const FaceStyle& style);
/// Black or white, whichever reads better on `background`.
[[nodiscard]] QColor inkOn(const QColor& background);

/// A card shows its title on its colour. A picture tile shows `picture`, which is upright and sRGB;
/// while that is null it shows `problem` with the file's name, or only its caption if there is
/// none.
void paintFace(QPainter& painter, const QRectF& rect, const Tile& tile, const FaceStyle& style,
               const QImage& picture = {}, const QString& problem = {});

/// Where the badge with a slot's number stands in a tile; empty if the tile is too small for it.
[[nodiscard]] QRectF numberRect(const QRectF& tile, int number, const FaceStyle& style,
                                Qt::LayoutDirection direction = Qt::LeftToRight);
void paintNumber(QPainter& painter, const QRectF& badge, int number, const FaceStyle& style);

} // namespace swapgrid
