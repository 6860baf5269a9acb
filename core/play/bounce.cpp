#include "play/bounce.h"

#include "play/motion.h"
#include "play/rays.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace swapgrid {
namespace {

constexpr double smallestShare = 0.65; // of the largest radius
constexpr double handStiffness = 30;   // per second
/// Balls are parted by a little more than they overlap, so that none is left touching.
constexpr double partingFactor = 1.002;

QSizeF usableArena(QSizeF arena) {
    return arena.expandedTo({1, 1});
}

/// A radius small enough that the arena always holds `count` separate squares, each around one
/// ball.
double largestRadiusFor(QSizeF arena, int count) {
    const double spacing = std::sqrt(arena.width() * arena.height() / count);
    return std::min({0.33 * spacing, arena.width() / 4, arena.height() / 4, 68.0});
}

/// Small balls are slower, or a crowd of them would be a blur.
double usualSpeedFor(double radius) {
    return 26 * std::sqrt(radius);
}

/// At least `count` equal plots that tile the arena, as large as they can be.
std::vector<QRectF> plotsIn(QSizeF arena, int count) {
    int columns = 1;
    int rows = 1;
    while (columns * rows < count)
        ++(arena.width() / (columns + 1) > arena.height() / (rows + 1) ? columns : rows);
    const QSizeF size(arena.width() / columns, arena.height() / rows);
    std::vector<QRectF> plots;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column)
            plots.emplace_back(QPointF(column * size.width(), row * size.height()), size);
    }
    return plots;
}

double depthBetween(const Ball& a, const Ball& b) {
    return (a.radius + b.radius) * partingFactor - distance(a.centre, b.centre);
}

/// Mirrors a place that is past a wall back into the room, heading away from that wall.
void turnAtWalls(double& place, double& speed, double low, double high) {
    if (place < low) {
        place = std::min(2 * low - place, high);
        speed = std::abs(speed);
    } else if (place > high) {
        place = std::max(2 * high - place, low);
        speed = -std::abs(speed);
    }
}

} // namespace

void rebound(Ball& a, Ball& b, Response response) {
    const QPointF normal = unit(b.centre - a.centre);
    const double shareOfA = b.mass() / (a.mass() + b.mass());
    const double depth = std::max(0.0, depthBetween(a, b));
    a.centre -= normal * (depth * shareOfA);
    b.centre += normal * (depth * (1 - shareOfA));

    if (response == Response::Simple) {
        a.velocity = -normal * length(a.velocity);
        b.velocity = normal * length(b.velocity);
        return;
    }
    // Skip balls that are already moving apart: reflecting them again would make them stick.
    const double closing = std::max(0.0, dot(a.velocity - b.velocity, normal));
    a.velocity -= normal * (2 * closing * shareOfA);
    b.velocity += normal * (2 * closing * (1 - shareOfA));
}

Bounce::Bounce(const BounceSetup& setup)
    : m_arena(usableArena(setup.arena)), m_search(setup.search) {
    const int count = std::clamp(setup.count, 1, BounceSetup::mostBalls);
    m_largestRadius = largestRadiusFor(m_arena, count);
    SeededRandom random(setup.seed);
    std::vector<QRectF> plots = plotsIn(m_arena, count);
    m_balls.resize(count);
    for (Ball& ball : m_balls) {
        std::swap(plots[random.below(static_cast<int>(plots.size()))], plots.back());
        ball.radius = m_largestRadius * random.between(smallestShare, 1);
        const QRectF room = grown(plots.back(), -ball.radius);
        plots.pop_back();
        ball.centre.setX(random.between(room.left(), room.right()));
        ball.centre.setY(random.between(room.top(), room.bottom()));
        ball.velocity = fromDown(random.between(0, 2 * std::numbers::pi));
        ball.velocity *= usualSpeedFor(m_largestRadius) * setup.pace * random.between(0.5, 1.4);
    }
}

void Bounce::step() {
    if (m_held) {
        Ball& ball = m_balls[*m_held];
        const QPointF goal = nearestIn(grown(QRectF({}, m_arena), -ball.radius), m_dragged);
        ball.velocity = limited((goal - ball.centre) * handStiffness, fastestThrow());
    }
    m_contacts.clear();
    const int slices = slicesNeeded();
    for (int slice = 0; slice < slices; ++slice)
        advance(stepSeconds / slices);
}

void Bounce::resize(QSizeF arena) {
    arena = usableArena(arena);
    const QSizeF old = std::exchange(m_arena, arena);
    const double radius = largestRadiusFor(arena, static_cast<int>(m_balls.size()));
    for (Ball& ball : m_balls) {
        ball.centre = {ball.centre.x() * arena.width() / old.width(),
                       ball.centre.y() * arena.height() / old.height()};
        ball.radius *= radius / m_largestRadius;
        ball.velocity *= usualSpeedFor(radius) / usualSpeedFor(m_largestRadius);
        keepInside(ball);
    }
    m_largestRadius = radius;
}

std::optional<int> Bounce::ballAt(QPointF point) const {
    std::optional<int> nearest;
    double smallestGap = 16;
    for (int i = 0; i < std::ssize(m_balls); ++i) {
        const double gap = std::max(0.0, distance(point, m_balls[i].centre) - m_balls[i].radius);
        if (gap <= smallestGap) {
            smallestGap = gap;
            nearest = i;
        }
    }
    return nearest;
}

void Bounce::grab(int ball) {
    m_held = ball;
    m_dragged = m_balls[ball].centre;
}

void Bounce::moveHand(QPointF point) {
    m_dragged = nearestIn(QRectF({}, m_arena), point);
}

double Bounce::fastestThrow() const {
    return 12 * usualSpeedFor(m_largestRadius);
}

/// How many substeps keep every ball from moving as far as its radius in one, so that none can
/// tunnel through another.
int Bounce::slicesNeeded() const {
    double fastestSquared = 0;
    for (const Ball& ball : m_balls)
        fastestSquared = std::max(fastestSquared, dot(ball.velocity, ball.velocity));
    const double stride = 0.75 * smallestShare * m_largestRadius;
    return 1 + static_cast<int>(std::sqrt(fastestSquared) * stepSeconds / stride);
}

void Bounce::advance(double seconds) {
    for (Ball& ball : m_balls) {
        ball.centre += ball.velocity * seconds;
        keepInside(ball);
    }
    if (m_search == PairSearch::Grid)
        collide(m_grid.find(m_balls, m_arena));
    else
        collide(testAllPairs(m_balls));
}

void Bounce::collide(std::span<const BallPair> pairs) {
    for (const BallPair& pair : pairs) {
        Ball& a = m_balls[pair.first];
        Ball& b = m_balls[pair.second];
        if (pair.first == m_held)
            knock(a, b);
        else if (pair.second == m_held)
            knock(b, a);
        else
            rebound(a, b, m_response);
        keepInside(a);
        keepInside(b);
        m_contacts.push_back(pair);
    }
}

void Bounce::knock(const Ball& held, Ball& other) const {
    const QPointF normal = unit(other.centre - held.centre);
    other.centre += normal * std::max(0.0, depthBetween(held, other));
    const double speed = length(other.velocity);
    if (m_response == Response::Simple) {
        other.velocity = normal * speed;
        return;
    }
    // Limit the speed, or a ball squeezed between the hand and a wall would gain it without end.
    const double closing = std::max(0.0, dot(held.velocity - other.velocity, normal));
    other.velocity =
        limited(other.velocity + normal * (2 * closing), std::max(speed, fastestThrow()));
}

void Bounce::keepInside(Ball& ball) const {
    turnAtWalls(ball.centre.rx(), ball.velocity.rx(), ball.radius, m_arena.width() - ball.radius);
    turnAtWalls(ball.centre.ry(), ball.velocity.ry(), ball.radius, m_arena.height() - ball.radius);
}

} // namespace swapgrid
