#pragma once

#include "play/brick_wall.h"
#include "play/motion.h"
#include "play/paddle.h"
#include "play/rays.h"

#include <optional>
#include <vector>

namespace swapgrid {

/// Falls from a broken brick, to be caught with the paddle.
struct Reward {
    enum class Kind { Split, Widen, Life };

    Kind kind = Kind::Split;
    Circle shape;
};

struct BrokenBrick {
    Brick brick;
    int points = 0;
};

/// What a ball would meet next.
struct Impact {
    enum class Surface { Wall, Paddle, Brick };

    Surface surface = Surface::Wall;
    RayHit hit;
    int brick = 0; ///< by index, if the surface is one
};

/// A paddle, balls and a wall to break. Every movement is swept, so no ball is ever inside a brick,
/// the paddle or a wall, whatever its speed.
class Bricks {
public:
    enum class State { Serving, Playing, Won, Lost };

    static constexpr double ballRadius = 8;
    static constexpr int mostBalls = 12;
    static constexpr int mostLives = 5;

    /// `pace` is how many times the normal speed the balls have.
    Bricks(std::vector<Brick> wall, quint32 seed, double pace = 1);

    void step();
    /// Where the middle of the paddle should be; it goes there in the next step.
    void aimPaddle(double x) { m_aim = x; }
    /// Launches the ball that waits on the paddle, which after three seconds leaves by itself.
    void serve();

    /// The first thing within `reach` on the ball's course.
    [[nodiscard]] std::optional<Impact> nextImpact(const Ball& ball, double reach) const;

    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] const std::vector<Brick>& bricks() const { return m_bricks; }
    [[nodiscard]] const std::vector<Ball>& balls() const { return m_balls; }
    [[nodiscard]] const std::vector<Reward>& rewards() const { return m_rewards; }
    [[nodiscard]] const QRectF& paddle() const { return m_paddle.rect(); }
    [[nodiscard]] int lives() const { return m_lives; }
    [[nodiscard]] int score() const { return m_score; }

    /// What the last step broke, and what it caught.
    [[nodiscard]] const std::vector<BrokenBrick>& broken() const { return m_broken; }
    [[nodiscard]] const std::vector<Reward>& caught() const { return m_caught; }

private:
    [[nodiscard]] double ballSpeed() const;
    void putBallOnPaddle();
    void fly(Ball& ball);
    void breakBrick(int index);
    void dropRewards(const QRectF& paddlePath);
    void grant(Reward::Kind kind);
    void judge();

    SeededRandom m_random;
    double m_pace;
    std::vector<Brick> m_bricks;
    double m_fullCount;
    double m_wallBottom = 0;
    State m_state = State::Serving;
    Paddle m_paddle;
    double m_aim = bricksField.center().x();
    std::vector<Ball> m_balls;
    std::vector<Reward> m_rewards;
    std::vector<BrokenBrick> m_broken;
    std::vector<Reward> m_caught;
    int m_lives = 3;
    int m_score = 0;
    int m_streak = 0; // bricks broken since a ball last met the paddle
    int m_stepsWaited = 0;
    int m_wideStepsLeft = 0;
};

} // namespace swapgrid
