#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "export/sheet/export_layout.h"
#include "export/sheet/pdf_pages.h"
#include "export/sheet/sheet_painter.h"

#include <QImage>
#include <QPagedPaintDevice>
#include <QSize>
#include <QString>

// The board as a paged contact sheet. Pages are white, whatever the sheet's background.
namespace swapgrid {

/// Replaces the file whole or not at all. Words stay text, and pictures are embedded at 300 dpi.
Result<ExportReport> exportPdf(const ExportLayout& sheet, const PageSetup& setup,
                               const QString& path, Progress& progress);

/// Paints the pages that `printer` has in its pageRanges(), or else all. On paper of another size
/// they are scaled to fit. `painter` is begun here and left active, so that a failed job can be
/// aborted.
Result<ExportReport> printSheet(const ExportLayout& sheet, const PageSetup& setup,
                                const Pagination& pagination, QPagedPaintDevice& printer,
                                QPainter& painter, Progress& progress);

/// One page of `pagination`, counted from 0, as a picture that fits `box`.
Result<QImage> renderPage(const ExportLayout& sheet, const PageSetup& setup,
                          const Pagination& pagination, int page, QSize box, Progress& progress,
                          const PictureSource& source = originalPicture);

} // namespace swapgrid
