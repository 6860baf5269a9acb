#include "grid/render/camera.h"

#include "grid/render/easing.h"

#include <QScopedValueRollback>
#include <QScrollBar>

#include <cmath>

namespace swapgrid {

void Camera::setBoardSize(QSizeF size) {
    constexpr double largestBarValue = 1e9;
    m_board = size;
    m_barUnit = std::max(1.0, std::ceil(range().height() / largestBarValue));
    const auto setUp = [&](QScrollBar* bar, double extent, int page, double unit) {
        const QScopedValueRollback setting(m_settingBars, true);
        bar->setRange(0, static_cast<int>(std::ceil(extent / unit)));
        bar->setPageStep(static_cast<int>(page / unit));
        bar->setSingleStep(static_cast<int>(std::ceil(lineStep / unit)));
    };
    setUp(m_area.horizontalScrollBar(), range().width(), m_area.viewport()->width(), 1);
    setUp(m_area.verticalScrollBar(), range().height(), m_area.viewport()->height(), m_barUnit);
    place(m_position);
}

void Camera::followScrollBars() {
    if (!m_settingBars) {
        moveTo({static_cast<double>(m_area.horizontalScrollBar()->value()),
                m_area.verticalScrollBar()->value() * m_barUnit});
    }
}

QPointF Camera::offset() const {
    const double spare = std::max(0.0, m_area.viewport()->width() - m_board.width());
    return {std::round(m_position.x()) - std::floor(spare / 2), std::round(m_position.y())};
}

QRectF Camera::visibleArea() const {
    return {offset(), QSizeF(m_area.viewport()->size())};
}

QTransform Camera::transform() const {
    const QPointF corner = offset();
    if (m_area.isRightToLeft())
        return {-1, 0, 0, 1, m_area.viewport()->width() + corner.x(), -corner.y()};
    return QTransform::fromTranslate(-corner.x(), -corner.y());
}

QPointF Camera::toBoard(QPointF inViewport) const {
    // A pointer names a pixel, so its mirror image is the pixel as far from the other edge.
    if (m_area.isRightToLeft())
        inViewport.setX(m_area.viewport()->width() - 1 - inViewport.x());
    return inViewport + offset();
}

QRect Camera::toViewport(const QRectF& onBoard) const {
    constexpr double farOff = 1e9;
    const QPointF corner = onBoard.topLeft() - offset();
    QRect rect(QPoint(qRound(corner.x()), qRound(std::clamp(corner.y(), -farOff, farOff))),
               onBoard.size().toSize());
    if (m_area.isRightToLeft())
        rect.moveLeft(m_area.viewport()->width() - rect.x() - rect.width());
    return rect;
}

QPointF Camera::offsetShowing(const QRectF& rect, QAbstractItemView::ScrollHint hint) const {
    const QSizeF page = m_area.viewport()->size();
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
    moveTo(m_position + unmirrored(delta));
    return (m_position - before).manhattanLength() > 0;
}

void Camera::glideTo(QPointF offset, Millis now, int durationMs) {
    stop();
    if ((bounded(offset) - m_position).manhattanLength() > 0)
        m_glide = Glide{m_position, bounded(offset), now, durationMs};
    advance(now);
}

void Camera::fling(QPointF velocity, Millis now) {
    constexpr int coastMs = 900;
    glideTo(m_position + unmirrored(velocity) * coastMs / 3, now, coastMs);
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

QSizeF Camera::range() const {
    return (m_board - QSizeF(m_area.viewport()->size())).expandedTo({0, 0});
}

QPointF Camera::bounded(QPointF offset) const {
    return {std::clamp(offset.x(), 0.0, range().width()),
            std::clamp(offset.y(), 0.0, range().height())};
}

QPointF Camera::unmirrored(QPointF delta) const {
    return {m_area.isRightToLeft() ? -delta.x() : delta.x(), delta.y()};
}

void Camera::place(QPointF wanted) {
    const QPointF before = offset();
    m_position = bounded(wanted);
    {
        const QScopedValueRollback setting(m_settingBars, true);
        m_area.horizontalScrollBar()->setValue(qRound(m_position.x()));
        m_area.verticalScrollBar()->setValue(static_cast<int>(std::ceil(offset().y() / m_barUnit)));
    }
    if ((offset() - before).manhattanLength() > 0)
        Q_EMIT moved();
}

} // namespace swapgrid
