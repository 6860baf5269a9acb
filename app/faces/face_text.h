#pragma once

#include "faces/face_style.h"

#include <QRectF>

class QPainter;

// The words on a tile's face. Each paint function returns whether all of its text was shown.
namespace swapgrid {

/// The title on a dark band over the foot of a picture.
bool paintCaption(QPainter& painter, const QRectF& frame, const QString& title,
                  const FaceStyle& style);
/// A card's title, and under it the note, which gets all of the `addedHeight` that is part of
/// `frame`. Uses the painter's pen.
bool paintCardText(QPainter& painter, const QRectF& frame, const QString& title,
                   const QString& note, const FaceStyle& style, double addedHeight = 0);
/// The height of a card of that size, or a greater one, that shows all of its note.
[[nodiscard]] double cardHeightFor(const QString& title, const QString& note, QSizeF size,
                                   const FaceStyle& style);
/// The largest FaceStyle::cardScale that suits nearly all of the board's cards.
[[nodiscard]] double cardScaleFor(const Board& board, const FaceStyle& style);
/// The file's name, and why its picture cannot be shown. Uses the painter's pen.
void paintProblem(QPainter& painter, const QRectF& frame, const QString& file,
                  const QString& problem, const FaceStyle& style);

/// The part of a tile's height that text below the picture takes on screen.
[[nodiscard]] double panelHeightOnScreen(const FaceStyle& style);
/// The height of a panel of that width that shows all of the text.
[[nodiscard]] double panelHeightFor(const QString& title, const QString& note, double width,
                                    const FaceStyle& style);
/// The title and the note below a picture, in one type size, on a panel of the colour `ground`.
bool paintPanel(QPainter& painter, const QRectF& panel, const QColor& ground, const QString& title,
                const QString& note, const FaceStyle& style);

} // namespace swapgrid
