#pragma once

#include "play/claw_levels.h"
#include "play/motion.h"
#include "play/rays.h"

#include <optional>
#include <span>

namespace swapgrid {

/// What the claw would hit if it were fired along a ray.
struct ClawShot {
    std::optional<int> item; ///< the nearest that the ray enters, by index
    double reach = 0;        ///< from the pivot to that item, or else to the wall or floor
};

[[nodiscard]] ClawShot shotAlong(const Ray& ray, std::span<const ClawItem> items);

/// A claw that swings on a rope and hauls items up, level by level, against the clock.
class Claw {
public:
    enum class State { Playing, LevelCleared, Won, Lost };
    enum class Rope { Swinging, Extending, Winding };

    static constexpr double restLength = 56;
    static constexpr int bonusPerSecond = 10;

    explicit Claw(quint32 seed);

    void step();
    /// Ignored unless the claw is swinging.
    void fire();
    /// Ignored unless a level has been cleared.
    void nextLevel();

    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] Rope rope() const { return m_rope; }
    /// Radians to the right of straight down.
    [[nodiscard]] double angle() const;
    /// The claw's centre line, from the pivot.
    [[nodiscard]] Ray ray() const;
    [[nodiscard]] double ropeLength() const { return m_length; }
    /// The items still in the ground.
    [[nodiscard]] const std::vector<ClawItem>& items() const { return m_level.items; }
    /// The item that hangs from the claw.
    [[nodiscard]] const std::optional<ClawItem>& load() const { return m_load; }

    [[nodiscard]] int level() const { return m_levelNumber; }
    [[nodiscard]] int target() const { return m_level.target; }
    /// The value brought up in this level, which counts towards its target.
    [[nodiscard]] int haul() const { return m_haul; }
    /// Every level's haul, and a bonus for the seconds left in each.
    [[nodiscard]] int score() const { return m_score; }
    [[nodiscard]] int secondsLeft() const;

private:
    void beginLevel();
    void extend();
    void wind();

    SeededRandom m_random;
    State m_state = State::Playing;
    int m_levelNumber = 1;
    ClawLevel m_level;
    int m_stepsLeft = 0;
    int m_haul = 0;
    int m_score = 0;
    Rope m_rope = Rope::Swinging;
    int m_swingStep = 0;
    double m_length = restLength;
    ClawShot m_shot;
    std::optional<ClawItem> m_load;
};

} // namespace swapgrid
