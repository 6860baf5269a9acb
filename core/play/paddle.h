#pragma once

#include "play/motion.h"

#include <QRectF>

#include <span>

namespace swapgrid {

/// The paddle of Bricks. It stays in the field, and neither moves nor grows into a ball.
class Paddle {
public:
    static constexpr double usualWidth = 112;
    static constexpr double wideWidth = 184;

    Paddle();

    [[nodiscard]] const QRectF& rect() const { return m_rect; }

    /// Moves its middle to `x`, shoving the balls in its way. It stops short rather than crush one
    /// against a wall.
    void slideTo(double x, std::span<Ball> balls);
    /// One step of growing or shrinking, which waits while a ball is close.
    void growTowards(double width, std::span<const Ball> balls);
    /// The velocity of a ball after it meets the paddle where the normal is `normal`. The top
    /// steers it, the further from the middle the flatter; the sides simply reflect it.
    [[nodiscard]] QPointF returned(const Ball& ball, QPointF normal) const;

private:
    QRectF m_rect;
};

} // namespace swapgrid
