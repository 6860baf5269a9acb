#include "export/sheet/image_export.h"

#include "base/files.h"
#include "export/sheet/sink.h"
#include "pictures/formats.h"

#include <QColorSpace>
#include <QFileInfo>
#include <QImageWriter>
#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace swapgrid {
namespace {

Status writeSheetImage(const QImage& image, ImageFormat format, QIODevice& device,
                       const Progress& progress) {
    // Failing a write is the one way to stop an encoder. Real failures are left to replaceFile(),
    // which knows their cause.
    Sink sink([&](const QByteArray& bytes) {
        device.write(bytes);
        return !progress.isCancelled();
    });
    QImageWriter writer(&sink, format == ImageFormat::Png ? "png" : "jpeg");
    // For PNG this picks a quick zlib level: photos gain little from the slow ones.
    writer.setQuality(format == ImageFormat::Png ? 80 : 92);
    if (writer.write(image))
        return {};
    return progress.isCancelled() ? Progress::cancelled() : Error{writer.errorString()};
}

void layOnWhite(QImage& image) {
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.fillRect(image.rect(), Qt::white);
}

/// Calls `draw` with a painter in board pixels for the part of `image` that `rect` covers. Clipping
/// costs in proportion to a device's height, so each part is a device of its own. Its edges lie on
/// whole pixels, so neighbours never overlap.
void paintPart(QImage& image, const QRectF& rect, double scale,
               const std::function<void(QPainter&, const QRectF&)>& draw) {
    const QPoint end = (rect.bottomRight() * scale).toPoint();
    const QRect whole((rect.topLeft() * scale).toPoint(), end - QPoint(1, 1));
    const QRect pixels = whole & image.rect();
    if (whole.isEmpty() || pixels.isEmpty())
        return;
    QImage part(image.scanLine(pixels.y()) + qsizetype{pixels.x()} * 4, pixels.width(),
                pixels.height(), image.bytesPerLine(), image.format());
    QPainter painter(&part);
    painter.scale(scale, scale);
    draw(painter, {QPointF(), QSizeF(pixels.size()) / scale});
}

} // namespace

std::optional<ImageFormat> imageFormatOf(const QString& path) {
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == u"png")
        return ImageFormat::Png;
    if (ending == u"jpg" || ending == u"jpeg")
        return ImageFormat::Jpeg;
    return std::nullopt;
}

Result<QSize> imageSize(const ExportLayout& sheet, double scale) {
    if (sheet.layout().count() == 0)
        return Error{QObject::tr("The board has no tiles.")};
    const double width = std::round(sheet.size().width() * scale);
    const double height = std::round(sheet.size().height() * scale);
    if (std::isnan(scale) || width < 1 || height < 1)
        return Error{QObject::tr("At this scale the picture would be smaller than a pixel.")};
    if (std::max(width, height) > maxImageSide || width * height > maxImageMegapixels * 1e6) {
        const QLocale locale;
        return Error{QObject::tr("The picture would be %1 × %2 pixels. The limit is %3 megapixels, "
                                 "and %4 pixels a side. Choose a smaller scale, or export a PDF.")
                         .arg(locale.toString(width, 'f', 0), locale.toString(height, 'f', 0),
                              locale.toString(maxImageMegapixels), locale.toString(maxImageSide))};
    }
    return QSize(static_cast<int>(width), static_cast<int>(height));
}

double largestScale(const ExportLayout& sheet) {
    const QSizeF size = sheet.size().expandedTo({1, 1});
    // Rounding can add half a pixel to each side, and so up to this many to the area.
    const double pixels = maxImageMegapixels * 1e6 - maxImageSide;
    return std::min(maxImageSide / std::max(size.width(), size.height()),
                    std::sqrt(pixels / (size.width() * size.height())));
}

Result<RenderedSheet> renderImage(const ExportLayout& sheet, double scale, Progress& progress,
                                  const PictureSource& source) {
    const Result<QSize> size = imageSize(sheet, scale);
    if (!size)
        return size.error();
    const QColor background = sheet.style().background;
    QImage image(*size, background.alpha() == 255 ? QImage::Format_RGB32
                                                  : QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return Error{QObject::tr("There is not enough memory for a picture of this size.")};
    image.fill(background);
    image.setColorSpace(QColorSpace::SRgb);

    const int count = sheet.layout().count();
    PictureQueue pictures(sheet, 0, count, scale, source, progress);
    SheetPainter tiles(sheet, sheet.faceStyle(), pictures);
    paintPart(image, sheet.titleRect(), scale, [&](QPainter& painter, const QRectF& rect) {
        painter.setPen(inkOn(background.alpha() > 127 ? background : Qt::white));
        const bool isMirrored = sheet.style().direction == Qt::RightToLeft;
        paintText(painter, rect, (isMirrored ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignAbsolute,
                  sheet.title());
    });
    progress.start(count);
    for (int slot = 0; slot < count; ++slot, progress.advance()) {
        if (progress.isCancelled())
            return Progress::cancelled();
        if (!sheet.board().tiles[slot])
            continue;
        if (sheet.isLabel(slot)) {
            paintPart(image, sheet.laneBeside(sheet.rectOf(slot)), scale,
                      [&](QPainter& painter, const QRectF& rect) {
                          tiles.paintLane(painter, rect, slot);
                      });
        }
        paintPart(image, sheet.rectOf(slot), scale, [&](QPainter& painter, const QRectF& rect) {
            tiles.paintSlot(painter, rect, slot);
        });
        if (!sheet.list().hasLineFor(slot))
            continue;
        paintPart(image, sheet.listRectOf(slot), scale, [&](QPainter& painter, const QRectF& rect) {
            tiles.paintListLine(painter, rect, slot);
        });
    }
    return RenderedSheet{std::move(image), tiles.report()};
}

Result<ExportReport> exportImage(const ExportLayout& sheet, double scale, const QString& path,
                                 Progress& progress) {
    const std::optional<ImageFormat> format = imageFormatOf(path);
    if (!format)
        return fileError(path, QObject::tr("The name must end in .png or .jpg."));
    ExportReport report;
    // The file is opened first, so that a folder that cannot be written is known at once.
    const Status written = replaceFile(path, [&](QIODevice& device) -> Status {
        Result<RenderedSheet> rendered = renderImage(sheet, scale, progress);
        if (!rendered)
            return rendered.error();
        report = std::move(rendered->report);
        if (*format == ImageFormat::Jpeg && rendered->image.hasAlphaChannel())
            layOnWhite(rendered->image);
        markAsExportedSheet(rendered->image);
        progress.start(0);
        return writeSheetImage(rendered->image, *format, device, progress);
    });
    if (!written)
        return written.error();
    return report;
}

} // namespace swapgrid
