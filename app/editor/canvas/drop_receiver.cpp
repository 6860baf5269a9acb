#include "editor/canvas/drop_receiver.h"

#include "editor/widgets/run_task.h"

#include <QDropEvent>
#include <QMimeData>
#include <QPainter>

namespace swapgrid {

DropReceiver::DropReceiver(BoardView& view) : m_view(view) {
    view.setAcceptDrops(true);
    view.viewport()->installEventFilter(this);
    connect(&view, &BoardView::painted, this, &DropReceiver::paintDropMark);
}

int DropReceiver::slotForDrop(QPoint point) const {
    const int count = m_view.model()->rowCount();
    const GridMetrics metrics{m_view.shownColumns(), m_view.shownTileSize(), m_view.shownGap()};
    const QPointF onBoard = m_view.boardTransform().inverted().map(QPointF(point));
    const double half = metrics.gap / 2.0;
    const auto cellAt = [&](double position, double pitch) {
        return std::floor((position - half) / pitch);
    };
    const QRect cell(static_cast<int>(std::clamp(cellAt(onBoard.x(), metrics.columnPitch()), 0.0,
                                                 metrics.columns - 1.0)),
                     static_cast<int>(std::max(cellAt(onBoard.y(), metrics.rowPitch()), 0.0)), 1,
                     1);
    // A cell that spans have left bare belongs to the next tile along.
    for (int step = 0; step < metrics.columns + maxSpan; ++step) {
        const int column = cell.x() + step;
        const QRect next(column % metrics.columns, cell.y() + column / metrics.columns, 1, 1);
        const int slot =
            m_view.indexAt(m_view.boardTransform().map(metrics.rectOf(next).center()).toPoint())
                .row();
        if (slot >= 0)
            return slot;
    }
    return count;
}

bool DropReceiver::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::DragLeave || type == QEvent::Drop)
        setDropSlot(-1);
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return type == QEvent::DragLeave;
    auto& drop = dynamic_cast<QDropEvent&>(*event);
    const QMimeData& data = *drop.mimeData();
    drop.setAccepted(data.hasUrls() || data.hasImage() || data.hasText() || data.hasColor());
    if (!drop.isAccepted())
        return true;
    // Never a move: the source would then delete the originals.
    drop.setDropAction(Qt::CopyAction);
    const int slot = slotForDrop(drop.position().toPoint());
    if (type != QEvent::Drop) {
        setDropSlot(slot);
    } else if (!isTaskRunning()) {
        // The program that dropped waits until the event returns, so the work comes after it.
        QMetaObject::invokeMethod(
            this,
            [this, content = pastedContentIn(data), slot] { Q_EMIT received(content, {slot}); },
            Qt::QueuedConnection);
    }
    return true;
}

void DropReceiver::setDropSlot(int slot) {
    if (std::exchange(m_dropSlot, slot) != slot)
        m_view.viewport()->update();
}

void DropReceiver::paintDropMark() const {
    const int last = m_view.model()->rowCount() - 1;
    if (m_dropSlot < 0 || last < 0)
        return;
    QPainter painter(m_view.viewport());
    const QRectF tile = m_view.visualRect(m_view.model()->index(std::min(m_dropSlot, last), 0));
    const bool isOnLeft = (m_dropSlot <= last) != m_view.isRightToLeft();
    const double x =
        isOnLeft ? tile.left() - m_view.shownGap() / 2.0 : tile.right() + m_view.shownGap() / 2.0;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(m_view.palette().color(QPalette::Active, QPalette::Highlight), 5,
                        Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(x, tile.top(), x, tile.bottom()));
}

} // namespace swapgrid
