#include "export/sheet/sheet_painter.h"

#include "faces/badges.h"
#include "faces/face.h"
#include "faces/heading_face.h"

#include <QPainter>

#include <utility>

namespace swapgrid {

SheetPainter::SheetPainter(const ExportLayout& sheet, FaceStyle style, PictureQueue& pictures)
    : m_sheet(sheet), m_style(std::move(style)), m_pictures(pictures) {}

void SheetPainter::paintSlot(QPainter& painter, const QRectF& rect, int slot, double addedHeight) {
    const Board& board = m_sheet.board();
    const Tile* tile = board.tiles[slot].get();
    if (!tile)
        return;
    if (tile->isHeading) {
        if (!paintHeading(painter, rect, *tile, m_style, {board.grid.headings}))
            m_cut.insert(slot);
        return;
    }
    FaceContent content{.addedHeight = addedHeight};
    if (!tile->image.isEmpty()) {
        if (const Result<SheetPicture> picture = m_pictures.take(slot)) {
            content.picture = picture->image;
            painter.setRenderHint(QPainter::LosslessImageRendering, picture->isLossless);
        } else {
            content.problem = picture.error().message;
            m_missing.push_back(missingPicture(tile->picture(), content.problem));
        }
    }
    if (!paintFaceWith(painter, rect, *tile, m_style, content))
        m_cut.insert(slot);
    if (board.grid.numbers) {
        const int number = m_sheet.part().numbers[slot];
        paintNumber(painter, numberRect(rect.adjusted(0, 0, 0, -addedHeight), number, m_style),
                    number, m_style);
    }
}

void SheetPainter::paintLane(QPainter& painter, const QRectF& lane, int slot) const {
    swapgrid::paintLane(painter, lane, *m_sheet.board().tiles[slot], m_style);
}

void SheetPainter::paintContinuedHeading(QPainter& painter, const QRectF& rect, int slot) const {
    paintHeading(painter, rect, *m_sheet.board().tiles[slot], m_style,
                 {m_sheet.board().grid.headings, QObject::tr("continued")});
}

void SheetPainter::paintListLine(QPainter& painter, const QRectF& rect, int slot) {
    const QColor background = m_sheet.style().background;
    if (!m_sheet.list().paintLine(painter, rect, m_sheet.part().numbers[slot],
                                  *m_sheet.board().tiles[slot],
                                  background.alpha() > 127 ? background : Qt::white))
        m_cut.insert(slot);
}

ExportReport SheetPainter::report() const {
    ExportReport report{m_missing};
    if (m_sheet.title().isCut)
        report.cutText.append(QObject::tr("The title"));
    for (const int slot : m_cut)
        report.cutText.append(nameOfSlot(m_sheet, slot));
    return report;
}

QString nameOfSlot(const ExportLayout& sheet, int slot) {
    const Board& board = sheet.board();
    const Tile& tile = *board.tiles[slot];
    const QString title =
        excerptOf(tile.title.isEmpty() ? titleFromFileName(tile.image) : tile.title);
    if (tile.isHeading)
        return QObject::tr("Section “%1”").arg(title);
    const QString number = QString::number(sheet.part().numbers[slot]);
    QString name = title.isEmpty() ? QObject::tr("Tile %1").arg(number)
                                   : QObject::tr("Tile %1, “%2”").arg(number, title);
    const int heading = sheet.layout().headingOf(slot);
    if (heading < 0 || board.grid.numbering != Numbering::Section)
        return name;
    return QObject::tr("%1, in “%2”").arg(name, excerptOf(board.tiles[heading]->title));
}

} // namespace swapgrid
