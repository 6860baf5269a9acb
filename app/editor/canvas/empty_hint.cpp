#include "editor/canvas/empty_hint.h"

#include "editor/canvas/board_view.h"

#include <QPainter>

namespace swapgrid {
namespace {

void paintEmptyHint(QWidget& viewport) {
    QPainter painter(&viewport);
    const QRect frame = viewport.rect().adjusted(24, 24, -24, -24);
    QColor ink = viewport.palette().color(QPalette::Text);
    ink.setAlpha(60);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, 2, Qt::DashLine));
    painter.drawRoundedRect(frame, 14, 14);

    ink.setAlpha(190);
    painter.setPen(ink);
    const QRect words = frame.adjusted(16, 0, -16, 0);
    const int half = words.height() / 2;
    painter.drawText(words.adjusted(0, half + 6, 0, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                     BoardView::tr("You can also paste pictures, lines of text or colour codes."));
    QFont large = viewport.font();
    large.setPixelSize(viewport.fontInfo().pixelSize() * 5 / 3);
    painter.setFont(large);
    painter.drawText(words.adjusted(0, 0, 0, -half),
                     Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap,
                     BoardView::tr("Drop pictures or folders here"));
}

} // namespace

void addEmptyHint(BoardView& view) {
    QObject::connect(&view, &BoardView::painted, &view, [&view] {
        if (view.model()->rowCount() == 0)
            paintEmptyHint(*view.viewport());
    });
}

} // namespace swapgrid
