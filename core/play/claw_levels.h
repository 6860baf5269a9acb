#pragma once

#include "geometry/shapes.h"
#include "play/motion.h"

#include <numbers>
#include <vector>

namespace swapgrid {

inline constexpr QRectF clawField{0, 0, 800, 600};
inline constexpr QPointF clawPivot{400, 78};
inline constexpr double clawWidestAngle = std::numbers::pi / 4;
inline constexpr int clawLevelCount = 5;

struct ClawItem {
    enum class Kind { Medal, Gem, Stone };

    Kind kind = Kind::Medal;
    Circle shape;
    double weight = 0; ///< at 1, the rope winds back at half its speed
    int value = 0;
    int number = 0; ///< unique in a game
};

struct ClawLevel {
    std::vector<ClawItem> items;
    int target = 0;
    int seconds = 0;
};

/// Level `number`, from 1. Its items lie apart and wholly within the claw's swing.
[[nodiscard]] ClawLevel makeClawLevel(int number, SeededRandom& random);

} // namespace swapgrid
