#pragma once

#include "faces/face_style.h"

#include <QImage>
#include <QRectF>

class QPainter;

// Paints one tile onto any painter: the screen, an image or a PDF. Safe on any thread.
namespace swapgrid {

/// What a face shows beyond the tile's own fields.
struct FaceContent {
    /// Upright, cropped and sRGB; Tile::rotate and Tile::focus are applied in painting.
    QImage picture = {};
    /// Shown with the file's name while there is no picture.
    QString problem = {};
    /// Degrees added to Tile::rotate, while a rotation is animated.
    double extraAngle = 0;
    /// How much taller the rectangle is than the layout made it. The text gets all of that.
    double addedHeight = 0;
};

/// A card shows its text on its colour, and a picture tile its picture and caption. Returns false
/// if any of the text that the style asks for had to be left out.
bool paintFaceWith(QPainter& painter, const QRectF& rect, const Tile& tile, const FaceStyle& style,
                   const FaceContent& content);
/// Like paintFaceWith(), for a face that needs no more than a picture or a problem.
void paintFace(QPainter& painter, const QRectF& rect, const Tile& tile, const FaceStyle& style,
               const QImage& picture = {}, const QString& problem = {});

/// `style` with what depends on the board's tiles: the room for notes and numbers, and the size of
/// the cards' type. It takes time in proportion to the slots.
[[nodiscard]] FaceStyle fittedToBoard(FaceStyle style, const Board& board);

/// Turning captions off hides the text of pictures, but not that of cards.
[[nodiscard]] bool showsText(const Tile& tile, const FaceStyle& style);
/// The box that the picture of a tile of that size must fit or cover, before it is rotated.
[[nodiscard]] QSizeF pictureBox(QSizeF size, const Tile& tile, const FaceStyle& style);
/// Where the face paints a picture of that size, once rotated. With Fit::Cover it reaches beyond
/// pictureFrame().
[[nodiscard]] QRectF pictureRect(const QRectF& rect, const Tile& tile, const FaceStyle& style,
                                 QSizeF picture);
/// The part of a tile's rectangle that is for its picture.
[[nodiscard]] QRectF pictureFrame(const QRectF& rect, const Tile& tile, const FaceStyle& style);
/// The FaceContent::addedHeight at which all the text below the picture is shown.
[[nodiscard]] double heightToAdd(QSizeF size, const Tile& tile, const FaceStyle& style);
/// Whether the tile has a note that its face has no place for.
[[nodiscard]] bool hidesNote(const Tile& tile, const FaceStyle& style);

} // namespace swapgrid
