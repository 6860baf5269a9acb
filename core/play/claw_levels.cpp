#include "play/claw_levels.h"

#include "play/motion.h"
#include "play/rays.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace swapgrid {
namespace {

struct Deposit {
    ClawItem::Kind kind;
    double radius;
    double weight;
    int value;
    double shallowest; // the least and greatest distance from the pivot
    double deepest;
    std::array<int, clawLevelCount> counts;
};

// The largest items are placed first, while there is room. Stones lie above the valuable ones.
constexpr std::array<Deposit, 6> deposits{{
    {ClawItem::Kind::Medal, 50, 4.0, 400, 380, 560, {2, 2, 3, 3, 3}},
    {ClawItem::Kind::Medal, 35, 1.8, 200, 270, 560, {4, 4, 4, 4, 4}},
    {ClawItem::Kind::Stone, 30, 5.0, 20, 220, 400, {1, 2, 2, 3, 3}},
    {ClawItem::Kind::Medal, 24, 0.6, 100, 180, 520, {5, 5, 4, 4, 4}},
    {ClawItem::Kind::Stone, 20, 3.0, 10, 190, 420, {1, 2, 3, 3, 4}},
    {ClawItem::Kind::Gem, 14, 0.1, 500, 360, 570, {1, 2, 2, 3, 4}},
}};
constexpr std::array<int, clawLevelCount> levelTargets{1200, 1600, 2000, 2400, 2800};
constexpr int levelSeconds = 50;

std::optional<Circle> freeSpot(const Deposit& deposit, const std::vector<ClawItem>& items,
                               SeededRandom& random) {
    constexpr int tries = 500;
    constexpr double clearance = 12;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const double depth = random.between(deposit.shallowest, deposit.deepest);
        const double widest = clawWidestAngle - std::asin(deposit.radius / depth);
        const Circle room{clawPivot + fromDown(random.between(-widest, widest)) * depth,
                          deposit.radius + clearance};
        const auto isInTheWay = [&](const ClawItem& item) { return overlaps(room, item.shape); };
        if (clawField.contains(bounds(room)) && std::ranges::none_of(items, isInTheWay))
            return Circle{room.centre, deposit.radius};
    }
    return std::nullopt;
}

} // namespace

ClawLevel makeClawLevel(int number, SeededRandom& random) {
    ClawLevel level{{}, levelTargets.at(number - 1), levelSeconds};
    int itemNumber = 0;
    for (const Deposit& deposit : deposits) {
        for (int earlier = 0; earlier < number - 1; ++earlier)
            itemNumber += deposit.counts.at(earlier);
    }
    for (const Deposit& deposit : deposits) {
        for (int i = 0; i < deposit.counts.at(number - 1); ++i) {
            if (const std::optional<Circle> spot = freeSpot(deposit, level.items, random))
                level.items.push_back(
                    {deposit.kind, *spot, deposit.weight, deposit.value, itemNumber++});
        }
    }
    return level;
}

} // namespace swapgrid
