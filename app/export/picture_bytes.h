#pragma once

#include "base/result.h"
#include "board/picture.h"

#include <QByteArray>
#include <QImage>

#include <functional>

// The forms in which a picture leaves the program. Safe on any thread. As in pictures/decode.h, an
// error is a short reason without the path.
namespace swapgrid {

/// A drawing or a PDF page has no pixels of its own, and is drawn at this resolution.
inline constexpr int drawingDpi = 300;

/// The picture's file, or its member of a CBZ.
Result<QByteArray> originalBytes(const Picture& picture);

/// Lends `use` the same bytes without copying them. They are valid only until it returns.
Status withOriginalBytes(const Picture& picture, const std::function<void(const QByteArray&)>& use);

/// Every pixel of the picture, upright.
Result<QImage> wholePicture(const Picture& picture);

/// wholePicture() as a PNG, rotated clockwise by `degrees`.
Result<QByteArray> pngOf(const Picture& picture, int degrees);

/// An upright sRGB JPEG with the capture time and the copyright, and no location. Its long side is
/// `longSide` unless the picture is smaller. What is transparent becomes white.
Result<QByteArray> resizedJpegOf(const Picture& picture, int degrees, int longSide, int quality);

Result<QByteArray> encodeImage(const QImage& image, const char* format, int quality = -1);

/// The usual ending of a PictureInfo::format, with its dot.
[[nodiscard]] QString endingOfFormat(const QByteArray& format);

} // namespace swapgrid
