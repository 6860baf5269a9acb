#pragma once

#include "play/motion.h"
#include "play/pair_grid.h"

#include <QSizeF>

#include <optional>
#include <vector>

namespace swapgrid {

enum class Response {
    Elastic, ///< conserves momentum and energy
    Simple,  ///< each ball keeps its speed and turns straight away from the other
};

enum class PairSearch { Grid, AllPairs };

struct BounceSetup {
    static constexpr int mostBalls = 5000;

    QSizeF arena{800, 600};
    int count = 11;
    quint32 seed = 0;
    double pace = 1; ///< times the normal speed
    PairSearch search = PairSearch::Grid;
};

/// Parts two balls that overlap, and changes their velocities as `response` says.
void rebound(Ball& a, Ball& b, Response response);

/// Balls in a box. After every call each is wholly inside the arena.
class Bounce {
public:
    explicit Bounce(const BounceSetup& setup);

    void step();
    /// The balls keep their relative places, and take the size and pace that suit the new arena.
    void resize(QSizeF arena);
    void setResponse(Response response) { m_response = response; }

    /// The topmost ball under `point`, or the nearest one within a finger's width.
    [[nodiscard]] std::optional<int> ballAt(QPointF point) const;
    /// A held ball follows the hand, which is the pointer or the keyboard's stand-in for it. It
    /// knocks the others aside, and flies on when it is let go.
    void grab(int ball);
    void moveHand(QPointF point);
    void letGo() { m_held.reset(); }

    [[nodiscard]] const std::vector<Ball>& balls() const { return m_balls; }
    [[nodiscard]] QSizeF arena() const { return m_arena; }
    [[nodiscard]] std::optional<int> held() const { return m_held; }
    [[nodiscard]] QPointF hand() const { return m_dragged; }
    /// The pairs that met in the last step.
    [[nodiscard]] const std::vector<BallPair>& contacts() const { return m_contacts; }
    [[nodiscard]] double cellSide() const { return m_grid.cellSide(); }

private:
    [[nodiscard]] double fastestThrow() const;
    [[nodiscard]] int slicesNeeded() const;
    void advance(double seconds);
    void collide(std::span<const BallPair> pairs);
    void knock(const Ball& held, Ball& other) const;
    void keepInside(Ball& ball) const;

    QSizeF m_arena;
    PairSearch m_search;
    Response m_response = Response::Elastic;
    double m_largestRadius = 0;
    std::vector<Ball> m_balls;
    PairGrid m_grid;
    std::vector<BallPair> m_contacts;
    std::optional<int> m_held;
    QPointF m_dragged;
};

} // namespace swapgrid
