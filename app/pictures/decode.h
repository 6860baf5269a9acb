#pragma once

#include "base/result.h"
#include "board/board.h"

#include <QImage>
#include <QSize>
#include <QString>

// Reads pictures from files and resources. Safe on any thread; pictures that need much memory take
// turns. An error is a short reason without the path, fit to show on a tile.
// Decode in a thread pool of your own: Qt 6.4 scales images in the global one, and would wait
// for ever if that were full of threads waiting for their turn.
namespace swapgrid {

/// A larger picture is refused from its header.
inline constexpr qint64 maxPicturePixels = 300'000'000;

/// The picture upright, in sRGB, as RGB32 or ARGB32_Premultiplied with a pixel ratio of 1. It is
/// scaled down to fit or cover `box`, never up and never cropped; an empty box asks for all of it.
/// A drawing (SVG) has no pixels of its own and is drawn at the size of the box.
Result<QImage> decodePicture(const QString& path, QSize box, Fit fit);

enum class Source { Original, PreviewIfEnough };

/// The same, from a camera's embedded preview if that is allowed and has the size and the shape.
Result<QImage> decodePicture(const QString& path, QSize box, Fit fit, Source source);

/// The largest size that decoding can give, upright. Reads only the header.
Result<QSize> pictureSize(const QString& path);

/// The size that decoding gives a picture of `full` pixels.
[[nodiscard]] QSize decodedSize(QSize full, QSize box, Fit fit);

} // namespace swapgrid
