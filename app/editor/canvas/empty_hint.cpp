#include "editor/canvas/empty_hint.h"

#include "editor/canvas/board_view.h"

#include <QPainter>

namespace swapgrid {
namespace {

void paintDropFrame(QPainter& painter, const QWidget& viewport) {
    QColor ink = viewport.palette().color(QPalette::Text);
    ink.setAlpha(60);
    painter.setPen(QPen(ink, 2, Qt::DashLine));
    painter.drawRoundedRect(viewport.rect().adjusted(24, 24, -24, -24), 14, 14);
}

/// The words stand on a plate of the board's colour, which hides any cells or lanes behind them.
void paintInvitation(QPainter& painter, const QWidget& viewport) {
    const QString headline = BoardView::tr("Drop pictures or folders here");
    const QString detail =
        BoardView::tr("You can also paste pictures, lines of text or colour codes.");
    QFont large = viewport.font();
    large.setPixelSize(viewport.fontInfo().pixelSize() * 5 / 3);
    const QRect room = viewport.rect().adjusted(40, 0, -40, 0);
    const int half = room.height() / 2;
    constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;
    const QRect above = QFontMetrics(large).boundingRect(room.adjusted(0, 0, 0, -half),
                                                         flags | Qt::AlignBottom, headline);
    const QRect below =
        viewport.fontMetrics().boundingRect(room.adjusted(0, half + 6, 0, 0), flags, detail);

    painter.setPen(Qt::NoPen);
    painter.setBrush(viewport.palette().base());
    painter.drawRoundedRect((above | below).adjusted(-14, -14, 14, 14), 10, 10);
    QColor ink = viewport.palette().color(QPalette::Text);
    ink.setAlpha(190);
    painter.setPen(ink);
    painter.drawText(below, flags | Qt::TextDontClip, detail);
    painter.setFont(large);
    painter.drawText(above, flags | Qt::TextDontClip, headline);
}

} // namespace

void addEmptyHint(BoardView& view, const BoardModel& model) {
    QObject::connect(&view, &BoardView::painted, &view, [&view, &model] {
        if (model.board().count() > model.headings().size() || view.isDragging())
            return;
        QPainter painter(view.viewport());
        painter.setRenderHint(QPainter::Antialiasing);
        if (model.headings().isEmpty() && view.minimumRows() == 0)
            paintDropFrame(painter, *view.viewport());
        paintInvitation(painter, *view.viewport());
    });
}

} // namespace swapgrid
