#include "play/drawing.h"

#include <QLinearGradient>
#include <QPainter>
#include <QPixmap>

#include <algorithm>

namespace swapgrid {

QColor faded(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return color;
}

QPen overlayPen(const QColor& color, Qt::PenStyle style) {
    QPen pen(color, 1, style);
    pen.setCosmetic(true);
    return pen;
}

void setFontPixels(QPainter& painter, int pixels, QFont::Weight weight) {
    QFont font = painter.font();
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    painter.setFont(font);
}

void paintText(QPainter& painter, QPointF anchor, const QString& text, const QColor& color,
               Qt::Alignment side) {
    const Qt::Alignment alignment = side | Qt::AlignVCenter | Qt::AlignAbsolute;
    painter.setPen(color);
    painter.drawText(QRectF(anchor, anchor), alignment.toInt() | Qt::TextDontClip, text);
}

void paintCircle(QPainter& painter, const Circle& circle, const QBrush& fill, const QPen& outline) {
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawEllipse(circle.centre, circle.radius, circle.radius);
}

void paintPill(QPainter& painter, const QRectF& rect, const QBrush& fill) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
}

void paintNight(QPainter& painter, const QRectF& rect) {
    QLinearGradient gradient(rect.topLeft(), rect.bottomLeft());
    gradient.setStops({{0, hue::dusk}, {1, hue::night}});
    painter.fillRect(rect, gradient);
}

PixelSpace::PixelSpace(QPainter& painter) : m_painter(painter), m_world(painter.worldTransform()) {
    const double ratio = painter.device()->devicePixelRatio();
    m_toPixels = m_world * QTransform::fromScale(ratio, ratio);
    painter.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
}

PixelSpace::~PixelSpace() {
    m_painter.setWorldTransform(m_world);
}

int PixelSpace::pixels(double length) const {
    return std::max(1, qRound(length * m_toPixels.m11()));
}

QRect PixelSpace::map(const QRectF& rect) const {
    return {m_toPixels.map(rect.topLeft()).toPoint(),
            m_toPixels.map(rect.bottomRight()).toPoint() - QPoint(1, 1)};
}

void PixelSpace::stamp(QPointF centre, const QPixmap& pixmap) {
    const QPointF corner = m_toPixels.map(centre) - QPointF(pixmap.width(), pixmap.height()) / 2;
    m_painter.drawPixmap(corner.toPoint(), pixmap);
}

} // namespace swapgrid
