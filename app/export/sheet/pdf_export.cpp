#include "export/sheet/pdf_export.h"

#include "base/files.h"
#include "export/sheet/pdf_text.h"
#include "export/sheet/sink.h"
#include "faces/text_line.h"

#include <QPainter>
#include <QPdfWriter>

#include <algorithm>

namespace swapgrid {
namespace {

constexpr int pictureDpi = 300;
constexpr double pointsPerInch = 72;
/// QPdfWriter's offsets overflow at 2 GiB; this leaves room for the last page and the fonts.
constexpr qint64 maxPdfBytes = qint64{1900} << 20;

/// Paints pages onto a painter whose unit is the point.
struct PagePainter {
    const ExportLayout& sheet;
    const PageSetup& setup;
    const Pagination& pagination;
    SheetPainter& tiles;
    Progress& progress;

    void paintMargins(QPainter& painter, int page) const;
    void paintTiles(QPainter& painter, const Page& page) const;
    void paintTextPage(QPainter& painter, const TextPage& page) const;
    Status paint(QPainter& painter, int page) const;
};

QFont pageFont(int points, QFont::Weight weight) {
    QFont font;
    font.setPixelSize(points);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

TextBlock headerOf(const PageSetup& setup, const PageFrame& frame) {
    return wrapText(setup.title, pageFont(15, QFont::DemiBold), {frame.header.width(), 0});
}

void PagePainter::paintMargins(QPainter& painter, int page) const {
    const PageFrame& frame = pagination.frame;
    if (!frame.header.isEmpty()) {
        painter.setPen(QColor(0x1c, 0x1f, 0x26));
        paintText(painter, frame.header, Qt::AlignLeading, headerOf(setup, frame));
    }
    if (!frame.footer.isEmpty()) {
        painter.setFont(pageFont(9, QFont::Normal));
        painter.setPen(QColor(0x5a, 0x60, 0x6b));
        paintTextLine(painter, frame.footer, Qt::AlignHCenter | Qt::AlignBottom,
                      QObject::tr("Page %1 of %2").arg(page + 1).arg(pagination.count()));
    }
}

void PagePainter::paintTiles(QPainter& painter, const Page& page) const {
    const GrownRows& rows = pagination.rows;
    const QPointF offset(-sheet.size().width() / 2, -page.top);
    const auto headingRect = [&](int slot) {
        return headingRectOn(page, sheet, rows, slot).translated(offset);
    };
    const QRectF& body = pagination.frame.body;
    const double spare = body.height() - (page.bottom - page.top) * pagination.scale;
    const bool isCentred = sheet.board().grid.isCollage() && pagination.pages.size() == 1;
    painter.translate(body.center().x(), body.top() + (isCentred ? spare / 2 : 0));
    painter.scale(pagination.scale, pagination.scale);
    const auto paintAnyLane = [&](int slot) {
        if (sheet.isLabel(slot))
            tiles.paintLane(painter, sheet.laneBeside(headingRect(slot)), slot);
    };
    if (const int heading = page.continuedHeading; heading >= 0) {
        paintAnyLane(heading);
        tiles.paintContinuedHeading(painter, headingRect(heading), heading);
    }
    for (int slot = page.first; slot < page.end && !progress.isCancelled(); ++slot) {
        const QRectF laidOut = sheet.rectOf(slot);
        const QRectF grown = rows.map(laidOut);
        paintAnyLane(slot);
        if (isHeading(sheet.board().tiles[slot]))
            tiles.paintSlot(painter, headingRect(slot), slot);
        else
            tiles.paintSlot(painter, grown.translated(offset), slot,
                            grown.height() - laidOut.height());
        if (sheet.list().hasLineFor(slot)) {
            const QPointF moved = offset + grown.topLeft() - laidOut.topLeft();
            tiles.paintListLine(painter, sheet.listRectOf(slot).translated(moved), slot);
        }
        progress.advance();
    }
}

void PagePainter::paintTextPage(QPainter& painter, const TextPage& page) const {
    QRectF room = pagination.frame.body;
    painter.setPen(Qt::black);
    for (const TextBlock& block : page) {
        paintText(painter, room, Qt::AlignLeading, block);
        room.setTop(room.top() + block.height());
    }
}

Status PagePainter::paint(QPainter& painter, int page) const {
    paintMargins(painter, page);
    painter.save();
    if (page < std::ssize(pagination.pages))
        paintTiles(painter, pagination.pages[page]);
    else
        paintTextPage(painter, pagination.textPages[page - pagination.pages.size()]);
    painter.restore();
    return progress.isCancelled() ? Progress::cancelled() : Status();
}

Status writePages(const PagePainter& pages, QIODevice& device) {
    Sink sink(
        [&](const QByteArray& bytes) { return device.write(withSearchableText(bytes)) >= 0; });
    QPdfWriter writer(&sink);
    writer.setTitle(pages.setup.title);
    writer.setCreator(QStringLiteral("SwapGrid"));
    const QPageSize paper(pages.setup.pageSize);
    const bool turned = QSizeF(paper.sizePoints()) != pages.pagination.frame.size;
    writer.setPageLayout({paper, turned ? QPageLayout::Landscape : QPageLayout::Portrait, {}});
    QPainter painter;
    if (!painter.begin(&writer))
        return Error{QObject::tr("The PDF could not be started.")};
    painter.scale(writer.resolution() / pointsPerInch, writer.resolution() / pointsPerInch);
    for (int page = 0; page < pages.pagination.count(); ++page) {
        if (page > 0)
            writer.newPage();
        if (Status painted = pages.paint(painter, page); !painted)
            return painted;
        if (device.pos() > maxPdfBytes) {
            return Error{QObject::tr("The PDF would be larger than 2 GB. Use more columns, or "
                                     "export the board in parts.")};
        }
    }
    return {};
}

ExportReport reportOnPages(SheetPainter& tiles, const PageSetup& setup,
                           const Pagination& pagination) {
    for (const int slot : pagination.rows.overflowing())
        tiles.excuseCutText(slot);
    ExportReport report = tiles.report();
    if (headerOf(setup, pagination.frame).isCut)
        report.cutText.prepend(QObject::tr("The title"));
    return report;
}

} // namespace

Result<ExportReport> exportPdf(const ExportLayout& sheet, const PageSetup& setup,
                               const QString& path, Progress& progress) {
    const Result<Pagination> pagination = paginate(sheet, setup);
    if (!pagination)
        return pagination.error();
    const int count = sheet.layout().count();
    PictureQueue pictures(sheet, 0, count, pagination->scale * pictureDpi / pointsPerInch,
                          originalPictureForPdf, progress);
    SheetPainter tiles(sheet, pagination->style, pictures);
    progress.start(count);
    const Status written = replaceFile(path, [&](QIODevice& device) {
        return writePages({sheet, setup, *pagination, tiles, progress}, device);
    });
    if (!written)
        return written.error();
    return reportOnPages(tiles, setup, *pagination);
}

Result<ExportReport> printSheet(const ExportLayout& sheet, const PageSetup& setup,
                                const Pagination& pagination, QPagedPaintDevice& printer,
                                QPainter& painter, Progress& progress) {
    const QPageRanges wanted = printer.pageRanges();
    if (wanted.firstPage() > pagination.count())
        return Error{QObject::tr("The last page is page %1.").arg(pagination.count())};
    if (!painter.begin(&printer))
        return Error{QObject::tr("The printer could not be started.")};
    const QSizeF paper = pagination.frame.size;
    const double zoom =
        std::min(printer.width() / paper.width(), printer.height() / paper.height());
    painter.scale(zoom, zoom);
    const int count = sheet.layout().count();
    PictureQueue pictures(sheet, 0, count, pagination.scale * pictureDpi / pointsPerInch,
                          originalPictureForPdf, progress);
    SheetPainter tiles(sheet, pagination.style, pictures);
    progress.start(count);
    bool isFirst = true;
    for (int page = 0; page < pagination.count(); ++page) {
        if (!wanted.isEmpty() && !wanted.contains(page + 1))
            continue;
        if (!std::exchange(isFirst, false))
            printer.newPage();
        if (const Status painted =
                PagePainter{sheet, setup, pagination, tiles, progress}.paint(painter, page);
            !painted)
            return painted.error();
    }
    return reportOnPages(tiles, setup, pagination);
}

Result<QImage> renderPage(const ExportLayout& sheet, const PageSetup& setup,
                          const Pagination& pagination, int page, QSize box, Progress& progress,
                          const PictureSource& source) {
    const QSizeF size = pagination.frame.size;
    QImage image(size.scaled(box, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}),
                 QImage::Format_RGB32);
    image.fill(Qt::white);
    const double zoom = image.width() / size.width();
    const Page shown = page < std::ssize(pagination.pages) ? pagination.pages[page] : Page();
    PictureQueue pictures(sheet, shown.first, shown.end, pagination.scale * zoom, source, progress);
    SheetPainter tiles(sheet, pagination.style, pictures);
    QPainter painter(&image);
    painter.scale(zoom, zoom);
    const Status painted =
        PagePainter{sheet, setup, pagination, tiles, progress}.paint(painter, page);
    painter.end();
    if (!painted)
        return painted.error();
    return image;
}

} // namespace swapgrid
