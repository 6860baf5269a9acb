#pragma once

#include <swapgrid/collision.h>
#include <swapgrid/drag_options.h>

namespace swapgrid {

/// Picks the wish from the hits, with hysteresis against flicker. Guard::Steady holds each new wish
/// until the pointer has moved by holdDistance. The other guards never pick the target that is
/// shown, and Guard::RepeatLock also bars the one just left, until it is no longer hit.
class FlickerGuard {
public:
    /// Whether the wish must stay as it is. A pointer that has gone far enough ends the hold.
    [[nodiscard]] bool holdsAt(QPointF pointer);
    /// The best of the hits that `guard` allows, or null. Ties go to the nearest if that is asked
    /// for, then to the wish, then to the lowest target.
    [[nodiscard]] const SlotHit* pick(Guard guard, const Evaluation& state,
                                      bool tiesByDistance) const;

    void wishChanged(Guard guard, QPointF pointer);
    void targetLeft(int target) { m_left = target; }
    /// Lifts the bar on the slot just left, unless it is among `hits`.
    void forgetUnlessHit(const std::vector<SlotHit>& hits);
    void clearHold() { m_hold.reset(); }
    [[nodiscard]] std::optional<QPointF> hold() const { return m_hold; }

private:
    std::optional<QPointF> m_hold;
    std::optional<int> m_left; // until it is no longer hit
};

} // namespace swapgrid
