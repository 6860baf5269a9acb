#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "export/sheet/export_layout.h"
#include "export/sheet/sheet_painter.h"

#include <QImage>
#include <QSize>
#include <QString>

#include <optional>

// The whole board as one PNG or JPEG.
namespace swapgrid {

inline constexpr int maxImageMegapixels = 250;
inline constexpr int maxImageSide = 65'500; ///< the most that JPEG holds

enum class ImageFormat { Png, Jpeg };

/// By the name's ending, in any letter case.
[[nodiscard]] std::optional<ImageFormat> imageFormatOf(const QString& path);

/// ExportLayout::size() × `scale`, rounded; or why no such picture can be made.
Result<QSize> imageSize(const ExportLayout& sheet, double scale);
/// The largest scale that imageSize() accepts.
[[nodiscard]] double largestScale(const ExportLayout& sheet);

struct RenderedSheet {
    QImage image;
    ExportReport report;
};

/// Takes four bytes of memory a pixel.
Result<RenderedSheet> renderImage(const ExportLayout& sheet, double scale, Progress& progress,
                                  const PictureSource& source = originalPicture);

/// Replaces the file whole or not at all. A picture that cannot be shown keeps its tile, with its
/// name and the reason. JPEG has no transparency, so there the background lies on white.
Result<ExportReport> exportImage(const ExportLayout& sheet, double scale, const QString& path,
                                 Progress& progress);

} // namespace swapgrid
