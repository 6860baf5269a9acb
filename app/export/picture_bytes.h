#pragma once

#include "base/result.h"
#include "board/picture.h"

#include <QByteArray>
#include <QImage>

// The forms in which a picture leaves the program. Safe on any thread. As in pictures/decode.h, an
// error is a short reason without the path.
namespace swapgrid {

/// A drawing or a PDF page has no pixels of its own, and is drawn at this resolution.
inline constexpr int drawingDpi = 300;

/// The picture's file, or its member of a CBZ.
Result<QByteArray> originalBytes(const Picture& picture);

/// Every pixel of the picture, upright.
Result<QImage> wholePicture(const Picture& picture);

/// wholePicture() as a PNG, rotated clockwise by `degrees`.
Result<QByteArray> pngOf(const Picture& picture, int degrees);

/// The picture in sRGB, rotated. Its long side is `longSide` unless the picture is smaller. What is
/// transparent becomes white.
Result<QImage> resizedPicture(const Picture& picture, int degrees, int longSide);

/// That as a JPEG with the capture time and the copyright, and no location.
Result<QByteArray> resizedJpegOf(const Picture& picture, int degrees, int longSide, int quality);

/// The pixels, their colour space and their resolution, and no other metadata.
Result<QByteArray> encodeImage(const QImage& image, const char* format, int quality = -1);

/// The usual ending of a PictureInfo::format, with its dot.
[[nodiscard]] QString endingOfFormat(const QByteArray& format);

} // namespace swapgrid
