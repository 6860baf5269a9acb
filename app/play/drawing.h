#pragma once

#include "geometry/shapes.h"

#include <QColor>
#include <QFont>
#include <QPen>
#include <QTransform>

class QPainter;
class QPixmap;

// What the three games' looks have in common. They are dark whatever the desktop's theme.
namespace swapgrid {

namespace hue {
inline constexpr QColor ink{0xf4, 0xf6, 0xfb};
inline constexpr QColor faintInk{0xb4, 0xbc, 0xd4};
inline constexpr QColor night{0x10, 0x13, 0x22};
inline constexpr QColor dusk{0x23, 0x2b, 0x4d};
inline constexpr QColor gold{0xff, 0xcb, 0x52};
inline constexpr QColor rose{0xff, 0x6b, 0x81};
inline constexpr QColor sky{0x5c, 0xd0, 0xff};
inline constexpr QColor mint{0x62, 0xe6, 0xa8};
} // namespace hue

[[nodiscard]] QColor faded(QColor color, double opacity);
/// The pen of the collision overlay. Its width is the same at any scale.
[[nodiscard]] QPen overlayPen(const QColor& color, Qt::PenStyle style = Qt::SolidLine);

void setFontPixels(QPainter& painter, int pixels, QFont::Weight weight = QFont::DemiBold);
/// One line, centred on `anchor` vertically, and horizontally as `side` says.
void paintText(QPainter& painter, QPointF anchor, const QString& text, const QColor& color,
               Qt::Alignment side = Qt::AlignHCenter);
void paintCircle(QPainter& painter, const Circle& circle, const QBrush& fill,
                 const QPen& outline = Qt::NoPen);
void paintPill(QPainter& painter, const QRectF& rect, const QBrush& fill);
void paintNight(QPainter& painter, const QRectF& rect);

/// While it exists, the painter works in device pixels, so a pixmap is copied without filtering.
class PixelSpace {
public:
    explicit PixelSpace(QPainter& painter);
    ~PixelSpace();
    Q_DISABLE_COPY_MOVE(PixelSpace)

    [[nodiscard]] int pixels(double length) const;
    /// From game coordinates to pixels. Rectangles that touch still touch after rounding.
    [[nodiscard]] QRect map(const QRectF& rect) const;
    /// Draws `pixmap` with its middle at a point of the game.
    void stamp(QPointF centre, const QPixmap& pixmap);

private:
    QPainter& m_painter;
    QTransform m_world;
    QTransform m_toPixels;
};

} // namespace swapgrid
