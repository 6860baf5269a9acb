#include "play/bricks.h"

#include "play/motion.h"
#include "play/rays.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace swapgrid {
namespace {

constexpr double firstBallSpeed = 370;
constexpr double lastBallSpeed = 520; // with the wall gone
constexpr double rewardChance = 0.16;
constexpr double rewardRadius = 14;
constexpr double rewardSpeed = 150;
constexpr int servingSteps = 3 * stepsPerSecond;
constexpr int wideSteps = 15 * stepsPerSecond;
constexpr int pointsPerBrick = 10;
constexpr int longestStreak = 8;
constexpr int pointsPerReward = 50;
constexpr int pointsPerLifeLeft = 500;

/// Bends a nearly horizontal course a little, so that a ball cannot bounce from side to side for
/// long. Bending it in flight keeps every rebound an exact reflection.
QPointF steepened(QPointF direction) {
    constexpr double flattest = 0.3;
    constexpr double bendPerSecond = 0.35;
    if (std::abs(direction.y()) < flattest)
        direction.ry() += std::copysign(bendPerSecond * stepSeconds, direction.y());
    return unit(direction);
}

QPointF turnedBy(QPointF vector, double radians) {
    return vector * std::cos(radians) + QPointF(-vector.y(), vector.x()) * std::sin(radians);
}

Reward::Kind anyReward(SeededRandom& random) {
    const double cast = random.between(0, 1);
    if (cast < 0.1)
        return Reward::Kind::Life;
    return cast < 0.6 ? Reward::Kind::Split : Reward::Kind::Widen;
}

} // namespace

Bricks::Bricks(std::vector<Brick> wall, quint32 seed, double pace)
    : m_random(seed), m_pace(pace), m_bricks(std::move(wall)),
      m_fullCount(std::max(1.0, static_cast<double>(m_bricks.size()))) {
    for (const Brick& brick : m_bricks)
        m_wallBottom = std::max(m_wallBottom, brick.rect.bottom());
    putBallOnPaddle();
}

void Bricks::step() {
    m_broken.clear();
    m_caught.clear();
    if (m_state == State::Serving) {
        m_paddle.growTowards(Paddle::usualWidth, {});
        m_paddle.slideTo(m_aim, {});
        putBallOnPaddle();
        if (++m_stepsWaited == servingSteps)
            serve();
    } else if (m_state == State::Playing) {
        const QRectF before = paddle();
        m_wideStepsLeft = std::max(0, m_wideStepsLeft - 1);
        m_paddle.growTowards(m_wideStepsLeft > 0 ? Paddle::wideWidth : Paddle::usualWidth, m_balls);
        m_paddle.slideTo(m_aim, m_balls);
        for (Ball& ball : m_balls)
            fly(ball);
        dropRewards(before.united(paddle()));
        judge();
    }
}

void Bricks::serve() {
    if (m_state != State::Serving)
        return;
    const double side = m_random.chance(0.5) ? 1 : -1;
    m_balls.front().velocity = -fromDown(side * m_random.between(0.2, 0.5)) * ballSpeed();
    m_state = State::Playing;
}

std::optional<Impact> Bricks::nextImpact(const Ball& ball, double reach) const {
    const Ray ray{ball.centre, unit(ball.velocity)};
    std::optional<Impact> first;
    const auto consider = [&](Impact::Surface surface, std::optional<RayHit> hit, int brick = 0) {
        if (hit && hit->distance <= (first ? first->hit.distance : reach))
            first = {surface, *hit, brick};
    };

    // The field is open below: its floor is put out of reach.
    QRectF room = grown(bricksField, -ball.radius);
    room.setBottom(std::numeric_limits<float>::max());
    consider(Impact::Surface::Wall, wallHit(ray, room));
    consider(Impact::Surface::Paddle, sweep(ball, ray.direction, paddle()));

    const QRectF path = bounds(ball).united(bounds({ray.at(reach), ball.radius}));
    if (path.top() > m_wallBottom)
        return first;
    for (int i = 0; i < std::ssize(m_bricks); ++i) {
        if (m_bricks[i].rect.intersects(path))
            consider(Impact::Surface::Brick, sweep(ball, ray.direction, m_bricks[i].rect), i);
    }
    return first;
}

double Bricks::ballSpeed() const {
    const double standing = static_cast<double>(m_bricks.size()) / m_fullCount;
    return m_pace * std::lerp(lastBallSpeed, firstBallSpeed, standing);
}

void Bricks::putBallOnPaddle() {
    m_balls = {Ball{{{paddle().center().x(), paddle().top() - ballRadius}, ballRadius}, {}}};
}

void Bricks::fly(Ball& ball) {
    constexpr int mostRebounds = 64;
    ball.velocity = steepened(unit(ball.velocity)) * ballSpeed();
    double reach = ballSpeed() * stepSeconds;
    for (int rebounds = 0; rebounds < mostRebounds; ++rebounds) {
        const std::optional<Impact> impact = nextImpact(ball, reach);
        ball.centre += unit(ball.velocity) * (impact ? impact->hit.distance : reach);
        if (!impact)
            return;
        reach -= impact->hit.distance;
        if (impact->surface == Impact::Surface::Paddle) {
            ball.velocity = m_paddle.returned(ball, impact->hit.normal);
            m_streak = 0;
        } else {
            ball.velocity = reflected(ball.velocity, impact->hit.normal);
        }
        if (impact->surface == Impact::Surface::Brick)
            breakBrick(impact->brick);
    }
    // The ball is wedged between the paddle and a wall, so it slides along the gap.
    ball.velocity = {0, std::copysign(ballSpeed(), ball.velocity.y())};
}

void Bricks::breakBrick(int index) {
    const Brick brick = m_bricks[index];
    m_bricks.erase(m_bricks.begin() + index);
    m_streak = std::min(m_streak + 1, longestStreak);
    m_broken.push_back({brick, pointsPerBrick * m_streak});
    m_score += m_broken.back().points;
    if (m_random.chance(rewardChance))
        m_rewards.push_back({anyReward(m_random), {brick.rect.center(), rewardRadius}});
}

void Bricks::dropRewards(const QRectF& paddlePath) {
    const auto isCaught = [&](const Reward& reward) { return overlaps(reward.shape, paddlePath); };
    for (Reward& reward : m_rewards) {
        reward.shape.centre.ry() += rewardSpeed * stepSeconds;
        if (isCaught(reward)) {
            m_caught.push_back(reward);
            grant(reward.kind);
        }
    }
    std::erase_if(m_rewards, [&](const Reward& reward) {
        return isCaught(reward) || bounds(reward.shape).top() > bricksField.bottom();
    });
}

void Bricks::grant(Reward::Kind kind) {
    m_score += pointsPerReward;
    switch (kind) {
    case Reward::Kind::Split:
        for (const Ball& ball : std::vector(m_balls)) {
            for (const double angle : {-0.45, 0.45}) {
                if (std::ssize(m_balls) < mostBalls)
                    m_balls.push_back({{ball.centre, ball.radius}, turnedBy(ball.velocity, angle)});
            }
        }
        break;
    case Reward::Kind::Widen:
        m_wideStepsLeft = wideSteps;
        break;
    case Reward::Kind::Life:
        m_lives = std::min(m_lives + 1, mostLives);
        break;
    }
}

void Bricks::judge() {
    std::erase_if(m_balls,
                  [](const Ball& ball) { return bounds(ball).top() > bricksField.bottom(); });
    if (m_bricks.empty()) {
        m_score += m_lives * pointsPerLifeLeft;
        m_state = State::Won;
    } else if (m_balls.empty()) {
        m_state = --m_lives == 0 ? State::Lost : State::Serving;
        m_rewards.clear();
        m_streak = m_stepsWaited = m_wideStepsLeft = 0;
        if (m_state == State::Serving)
            putBallOnPaddle();
    }
}

} // namespace swapgrid
