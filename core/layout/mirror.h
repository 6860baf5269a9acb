#pragma once

#include <QRect>

namespace swapgrid {

/// Turns positions round for right-to-left, within a strip that runs from x = 0 to `width`. Layouts
/// always run left to right; the view and the exports mirror what they show.
class Mirror {
public:
    Mirror(Qt::LayoutDirection direction, double width)
        : m_isOn(direction == Qt::RightToLeft), m_width(width) {}

    [[nodiscard]] double x(double position) const { return m_isOn ? m_width - position : position; }
    [[nodiscard]] QRectF rect(QRectF rect) const {
        rect.moveLeft(m_isOn ? x(rect.right()) : rect.left());
        return rect;
    }
    /// A pointer names a pixel, so its mirror image is the pixel as far from the other edge.
    [[nodiscard]] QPointF pixel(QPointF point) const {
        return {m_isOn ? x(point.x() + 1) : point.x(), point.y()};
    }
    [[nodiscard]] QPointF vector(QPointF delta) const {
        return {m_isOn ? -delta.x() : delta.x(), delta.y()};
    }

private:
    bool m_isOn;
    double m_width;
};

} // namespace swapgrid
