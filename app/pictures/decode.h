#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "board/board.h"

#include <QImage>
#include <QSize>
#include <QString>

// Reads pictures and pages from files and resources. Safe on any thread; pictures that need much
// memory are decoded one at a time. An error is a short reason without the path, fit for a tile.
// Decode in a thread pool of your own: Qt 6.4 scales images in the global one, and would deadlock
// if that were full of waiting decodes.
namespace swapgrid {

/// A larger picture is refused from its header.
inline constexpr qint64 maxPicturePixels = 300'000'000;

/// What a picture's header says. Sizes are those of the upright picture.
struct PictureInfo {
    /// The largest size that decoding can give. Pixels that are not square are stretched until they
    /// are. A drawing or a PDF page has no pixels of its own, and gives a large size of its shape.
    QSize size = {};
    /// The size on paper, in points; empty if the file states no resolution.
    QSizeF points = {};
    /// By content, in lower case: "jpeg", "png", "tiff", "heic", "avif", "jxl", "raw", "pdf", "svg"
    /// and so on. For a page of a CBZ it is the format of that member.
    QByteArray format = {};
    /// What decoding does to turn the stored pixels upright, as Exif numbers it: 1 is nothing.
    int orientation = 1;

    [[nodiscard]] bool isDrawing() const { return format == "pdf" || format.startsWith("svg"); }
};

/// Reads only the header.
Result<PictureInfo> pictureInfo(const Picture& picture);
Result<QSize> pictureSize(const Picture& picture);

/// Whether a small preview that a camera embedded may stand in, if it has the size and the shape.
enum class Source { Original, PreviewIfEnough };

/// The picture upright, in sRGB, as RGB32 or ARGB32_Premultiplied with a pixel ratio of 1. It is
/// scaled down to fit or cover `box`, never up and never cropped; an empty box asks for all of it.
/// A drawing or a PDF page is drawn at the size of the box.
Result<QImage> decodePicture(const Picture& picture, QSize box, Fit fit,
                             Source source = Source::Original);

/// The picture upright with every stored pixel, for a copy without loss. It keeps its alpha, its 16
/// bits and, if Qt can describe it, its colour space; grey comes as Grayscale8 or Grayscale16, and
/// pure black and white as Mono. Pixels that are not square stay so: PictureInfo has the shape.
Result<QImage> decodeLossless(const Picture& picture);

/// decodePicture() and decodeLossless(), cropped and then rotated. `box` applies to the result.
Result<QImage> decodeEdited(const EditedPicture& edited, QSize box, Fit fit,
                            Source source = Source::Original);
Result<QImage> decodeEditedLossless(const EditedPicture& edited);

/// How many pictures to decode at once: one a core, but few enough to bound the memory.
[[nodiscard]] int decodingThreads();

/// While it exists, this thread's decodes fail soon after `progress` is cancelled. Without one, a
/// PDF page can take minutes, since its cost is not bounded by its pixels.
class CancellableDecoding {
public:
    explicit CancellableDecoding(const Progress& progress);
    ~CancellableDecoding();
    Q_DISABLE_COPY_MOVE(CancellableDecoding)

    [[nodiscard]] static bool isCancelled();

private:
    const Progress* m_outer;
};

/// The size that decoding gives a picture of `full` pixels.
[[nodiscard]] QSize decodedSize(QSize full, QSize box, Fit fit);

} // namespace swapgrid
