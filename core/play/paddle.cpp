#include "play/paddle.h"

#include "play/brick_wall.h"
#include "play/motion.h"
#include "play/rays.h"

#include <QtMath>

#include <algorithm>
#include <cmath>

namespace swapgrid {
namespace {

constexpr double paddleTop = 556;
constexpr double paddleHeight = 16;
constexpr double flattestReturn = qDegreesToRadians(62.0);
/// A ball never leaves straight up, where it could bounce on a still paddle for ever.
constexpr double steepestReturn = qDegreesToRadians(4.0);

double middleInField(double x, double width) {
    return std::clamp(x, bricksField.left() + width / 2, bricksField.right() - width / 2);
}

} // namespace

Paddle::Paddle()
    : m_rect(bricksField.center().x() - usualWidth / 2, paddleTop, usualWidth, paddleHeight) {}

void Paddle::slideTo(double x, std::span<Ball> balls) {
    const double wanted = middleInField(x, m_rect.width()) - m_rect.center().x();
    const QPointF heading(std::copysign(1.0, wanted), 0);
    double travel = std::abs(wanted);
    // Treat the paddle as still, and sweep each ball by the opposite of its movement.
    for (const Ball& ball : balls) {
        if (const std::optional<RayHit> hit = sweep(ball, -heading, m_rect)) {
            const QRectF room = grown(bricksField, -3 * ball.radius);
            travel =
                std::min(travel, hit->distance + wallHit({ball.centre, heading}, room).distance);
        }
    }
    for (Ball& ball : balls) {
        const std::optional<RayHit> hit = sweep(ball, -heading, m_rect);
        if (!hit || hit->distance >= travel)
            continue;
        if (dot(ball.velocity, hit->normal) < 0)
            ball.velocity = reflected(ball.velocity, hit->normal);
        ball.centre += heading * (travel - hit->distance);
    }
    m_rect.translate(heading * travel);
}

void Paddle::growTowards(double width, std::span<const Ball> balls) {
    constexpr double mostChange = 2;
    QRectF next = m_rect;
    next.setWidth(std::clamp(width, m_rect.width() - mostChange, m_rect.width() + mostChange));
    next.moveLeft(middleInField(m_rect.center().x(), next.width()) - next.width() / 2);
    const auto isClose = [&](const Ball& ball) {
        return overlaps(Circle{ball.centre, 3 * ball.radius}, next);
    };
    if (next.width() < m_rect.width() || std::ranges::none_of(balls, isClose))
        m_rect = next;
}

QPointF Paddle::returned(const Ball& ball, QPointF normal) const {
    // Most of a top corner counts as the top, which makes a narrow save possible.
    if (normal.y() > -0.25)
        return reflected(ball.velocity, normal);
    const double offset = (ball.centre.x() - m_rect.center().x()) / (m_rect.width() / 2);
    const double angle =
        std::clamp(std::abs(offset) * flattestReturn, steepestReturn, flattestReturn);
    return -fromDown(-std::copysign(angle, offset)) * length(ball.velocity);
}

} // namespace swapgrid
