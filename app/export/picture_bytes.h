#pragma once

#include "base/result.h"
#include "board/picture.h"
#include "pictures/metadata.h"

#include <QByteArray>
#include <QImage>

// The forms in which a picture leaves the program. Safe on any thread. As in pictures/decode.h, an
// error is a short reason without the path.
namespace swapgrid {

/// A drawing or a PDF page has no pixels of its own, and is drawn at this resolution.
inline constexpr int drawingDpi = 300;

/// The picture's file, or its member of a CBZ.
Result<QByteArray> originalBytes(const Picture& picture);

/// Every pixel that the tile shows.
Result<QImage> fullSizePicture(const EditedPicture& edited);
/// The same as a PNG.
Result<QByteArray> pngOf(const EditedPicture& edited);

/// Crops and rotates a JPEG into a JPEG. It is rotated by its orientation tag, and cropped without
/// recompression where its blocks allow. A cropped one has no preview, and only the metadata that
/// `kept` says.
Result<QByteArray> editedJpegOf(const EditedPicture& edited, KeptMetadata kept = {});

/// What the tile shows, in sRGB. Its long side is `longSide` unless the picture is smaller. What is
/// transparent becomes white.
Result<QImage> resizedPicture(const EditedPicture& edited, int longSide);
/// The same as a JPEG.
Result<QByteArray> resizedJpegOf(const EditedPicture& edited, int longSide, int quality,
                                 const KeptMetadata& kept = {});

/// The pixels, their colour space and their resolution, and no other metadata.
Result<QByteArray> encodeImage(const QImage& image, const char* format, int quality = -1);

/// The usual ending of a PictureInfo::format, with its dot.
[[nodiscard]] QString endingOfFormat(const QByteArray& format);

} // namespace swapgrid
