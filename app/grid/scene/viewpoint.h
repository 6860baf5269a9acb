#pragma once

#include "layout/mirror.h"

#include <QTransform>

#include <algorithm>

namespace swapgrid {

/// How the board lies in the viewport at one moment.
struct Viewpoint {
    /// The board's point at the viewport's top leading corner, in whole pixels.
    QPointF offset;
    QSize size;
    Mirror mirror;

    [[nodiscard]] QRectF visibleArea() const { return {offset, QSizeF(size)}; }

    [[nodiscard]] QTransform transform() const {
        return {mirror.vector({1, 0}).x(), 0, 0, 1, mirror.x(-offset.x()), -offset.y()};
    }

    [[nodiscard]] QPointF toBoard(QPointF inViewport) const {
        return mirror.pixel(inViewport) + offset;
    }

    /// Far-off rectangles are brought near enough for ints, but stay out of sight.
    [[nodiscard]] QRect toViewport(const QRectF& onBoard) const {
        constexpr double farOff = 1e9;
        const QPointF corner = onBoard.topLeft() - offset;
        const QRect rect(
            QPoint(qRound(corner.x()), qRound(std::clamp(corner.y(), -farOff, farOff))),
            onBoard.size().toSize());
        return {QPoint(static_cast<int>(mirror.rect(rect).x()), rect.y()), rect.size()};
    }

    /// The point of the viewport that is nearest `pointer`.
    [[nodiscard]] QPointF clamped(QPointF pointer) const {
        return {std::clamp(pointer.x(), 0.0, std::max(0.0, size.width() - 1.0)),
                std::clamp(pointer.y(), 0.0, std::max(0.0, size.height() - 1.0))};
    }
};

} // namespace swapgrid
