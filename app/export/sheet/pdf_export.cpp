#include "export/sheet/pdf_export.h"

#include "base/files.h"
#include "export/sheet/pdf_text.h"
#include "export/sheet/sink.h"
#include "faces/text_line.h"

#include <QFontMetricsF>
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

    void paintHeadings(QPainter& painter, int page) const;
    Status paint(QPainter& painter, int page) const;
};

QFont pageFont(int points, QFont::Weight weight) {
    QFont font;
    font.setPixelSize(points);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void PagePainter::paintHeadings(QPainter& painter, int page) const {
    if (!pagination.header.isEmpty()) {
        const QFont font = pageFont(15, QFont::DemiBold);
        const QString title = QFontMetricsF(font).elidedText(
            setup.title.simplified(), Qt::ElideRight, pagination.header.width());
        painter.setFont(font);
        painter.setPen(QColor(0x1c, 0x1f, 0x26));
        paintTextLine(painter, pagination.header, Qt::AlignLeading | Qt::AlignTop, title);
    }
    if (!pagination.footer.isEmpty()) {
        painter.setFont(pageFont(9, QFont::Normal));
        painter.setPen(QColor(0x5a, 0x60, 0x6b));
        paintTextLine(painter, pagination.footer, Qt::AlignHCenter | Qt::AlignBottom,
                      QObject::tr("Page %1 of %2").arg(page + 1).arg(pagination.pages.size()));
    }
}

Status PagePainter::paint(QPainter& painter, int page) const {
    paintHeadings(painter, page);
    const auto [first, end] = pagination.pages[page];
    const QPointF origin(sheet.layout().size().width() / 2, sheet.rectOf(first).top());
    painter.save();
    painter.translate(pagination.body.center().x(), pagination.body.top());
    painter.scale(pagination.scale, pagination.scale);
    for (int slot = first; slot < end && !progress.isCancelled(); ++slot, progress.advance())
        tiles.paint(painter, sheet.rectOf(slot).translated(-origin), slot);
    painter.restore();
    return progress.isCancelled() ? Progress::cancelled() : Status();
}

Status writePages(const PagePainter& pages, QIODevice& device) {
    Sink sink(
        [&](const QByteArray& bytes) { return device.write(withSearchableText(bytes)) >= 0; });
    QPdfWriter writer(&sink);
    writer.setTitle(pages.setup.title);
    writer.setCreator(QStringLiteral("SwapGrid"));
    const QPageSize paper(pages.setup.paper);
    const bool turned = QSizeF(paper.sizePoints()) != pages.pagination.paper;
    writer.setPageLayout({paper, turned ? QPageLayout::Landscape : QPageLayout::Portrait, {}});
    QPainter painter;
    if (!painter.begin(&writer))
        return Error{QObject::tr("The PDF could not be started.")};
    painter.scale(writer.resolution() / pointsPerInch, writer.resolution() / pointsPerInch);
    for (int page = 0; page < std::ssize(pages.pagination.pages); ++page) {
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

} // namespace

Result<MissingPictures> exportPdf(const ExportLayout& sheet, const PageSetup& setup,
                                  const QString& path, Progress& progress) {
    const Result<Pagination> pagination = paginate(sheet, setup);
    if (!pagination)
        return pagination.error();
    const int count = sheet.layout().count();
    SheetPainter tiles(sheet, 0, count, pagination->scale * pictureDpi / pointsPerInch,
                       originalPicture);
    progress.start(count);
    const Status written = replaceFile(path, [&](QIODevice& device) {
        return writePages({sheet, setup, *pagination, tiles, progress}, device);
    });
    if (!written)
        return written.error();
    return tiles.missing();
}

Result<QImage> renderPage(const ExportLayout& sheet, const PageSetup& setup, int page, QSize box,
                          Progress& progress, const PictureSource& source) {
    const Result<Pagination> pagination = paginate(sheet, setup);
    if (!pagination)
        return pagination.error();
    page = std::clamp(page, 0, static_cast<int>(pagination->pages.size()) - 1);
    QImage image(pagination->paper.scaled(box, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}),
                 QImage::Format_RGB32);
    image.fill(Qt::white);
    const double zoom = image.width() / pagination->paper.width();
    const auto [first, end] = pagination->pages[page];
    SheetPainter tiles(sheet, first, end, pagination->scale * zoom, source);
    QPainter painter(&image);
    painter.scale(zoom, zoom);
    const Status painted =
        PagePainter{sheet, setup, *pagination, tiles, progress}.paint(painter, page);
    painter.end();
    if (!painted)
        return painted.error();
    return image;
}

} // namespace swapgrid
