#include "grid/scene/camera.h"

#include "grid/scene/frame_clock.h"

#include <QScopedValueRollback>
#include <QScrollBar>

#include <cmath>

namespace swapgrid {

void Camera::updateScrollBars() {
    constexpr double largestBarValue = 1e9;
    const QSizeF range = (m_boardSize() - QSizeF(pageSize())).expandedTo({0, 0});
    m_barUnit = std::max(1.0, std::ceil(range.height() / largestBarValue));
    const auto setUp = [&](QScrollBar* bar, double extent, int page, double unit) {
        const QScopedValueRollback setting(m_settingBars, true);
        bar->setRange(0, static_cast<int>(std::ceil(extent / unit)));
        bar->setPageStep(static_cast<int>(page / unit));
        bar->setSingleStep(static_cast<int>(std::ceil(lineStep / unit)));
    };
    setUp(barAlong(Qt::Horizontal), range.width(), pageSize().width(), 1);
    setUp(barAlong(Qt::Vertical), range.height(), pageSize().height(), m_barUnit);
    place(m_position);
}

void Camera::followScrollBars() {
    if (!m_settingBars) {
        moveTo({static_cast<double>(barAlong(Qt::Horizontal)->value()),
                barAlong(Qt::Vertical)->value() * m_barUnit});
    }
}

QPointF Camera::offsetOn(QSizeF board) const {
    const double spare = std::max(0.0, pageSize().width() - board.width());
    const QPointF position = bounded(m_position, board);
    return {std::round(position.x()) - std::floor(spare / 2), std::round(position.y())};
}

Viewpoint Camera::viewpoint() const {
    const QSize size = viewport().size();
    return {offset(), size, Mirror(m_area.layoutDirection(), size.width()), m_orientation};
}

QPointF Camera::offsetShowing(const QRectF& rect, QAbstractItemView::ScrollHint hint) const {
    const QSizeF page = pageSize();
    const QPointF atEnd = rect.bottomRight() - QPointF(page.width(), page.height());
    // Of a rectangle larger than the page, any part that fills it will do.
    const auto nearest = [](double now, double a, double b) {
        return std::clamp(now, std::min(a, b), std::max(a, b));
    };
    QPointF wanted(nearest(m_position.x(), atEnd.x(), rect.left()),
                   nearest(m_position.y(), atEnd.y(), rect.top()));
    if (hint == QAbstractItemView::PositionAtTop)
        wanted.setY(rect.top());
    else if (hint == QAbstractItemView::PositionAtBottom)
        wanted.setY(atEnd.y());
    else if (hint == QAbstractItemView::PositionAtCenter)
        wanted.setY(rect.center().y() - page.height() / 2);
    return wanted;
}

void Camera::moveTo(QPointF offset) {
    stop();
    place(offset);
}

bool Camera::scrollBy(QPointF delta) {
    const QPointF before = m_position;
    moveTo(m_position + viewpoint().vectorToBoard(delta));
    return (m_position - before).manhattanLength() > 0;
}

bool Camera::scrollByWheel(QPointF delta) {
    if (m_orientation == Qt::Horizontal && delta.x() == 0)
        delta = viewpoint().vectorToViewport(delta);
    return scrollBy(delta);
}

void Camera::followBoard(QPointF from, double distance) {
    m_position = from + QPointF(0, distance);
    if (m_glide) {
        m_glide->from.ry() += distance;
        m_glide->to.ry() += distance;
    }
    Q_EMIT boardShifted(distance);
    updateScrollBars();
}

void Camera::glideTo(QPointF offset, Millis now, int durationMs) {
    stop();
    if ((bounded(offset, m_boardSize()) - m_position).manhattanLength() > 0)
        m_glide = Glide{m_position, bounded(offset, m_boardSize()), now, durationMs};
    advance(now);
}

void Camera::fling(QPointF velocity, Millis now) {
    constexpr int coastMs = 900;
    glideTo(m_position + viewpoint().vectorToBoard(velocity) * coastMs / 3, now, coastMs);
}

bool Camera::advance(Millis now) {
    if (!m_glide)
        return false;
    const Glide glide = *m_glide;
    const double share = eased(now - glide.start, glide.durationMs);
    if (share >= 1)
        stop();
    place(between(glide.from, glide.to, share));
    return m_glide.has_value();
}

QPointF Camera::bounded(QPointF offset, QSizeF board) const {
    const QSizeF range = (board - QSizeF(pageSize())).expandedTo({0, 0});
    return {std::clamp(offset.x(), 0.0, range.width()),
            std::clamp(offset.y(), 0.0, range.height())};
}

void Camera::place(QPointF wanted) {
    m_position = bounded(wanted, m_boardSize());
    {
        const QScopedValueRollback setting(m_settingBars, true);
        barAlong(Qt::Horizontal)->setValue(qRound(m_position.x()));
        barAlong(Qt::Vertical)->setValue(static_cast<int>(std::ceil(offset().y() / m_barUnit)));
    }
    const QPointF before = std::exchange(m_announced, offset());
    if ((m_announced - before).manhattanLength() > 0)
        Q_EMIT moved(m_announced - before);
}

QScrollBar* Camera::barAlong(Qt::Orientation onBoard) const {
    return onBoard == m_orientation ? m_area.verticalScrollBar() : m_area.horizontalScrollBar();
}

} // namespace swapgrid
