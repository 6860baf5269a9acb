#pragma once

#include "drag/guards.h"
#include "drag/span_aim.h"
#include "layout/grid_layout.h"
#include "layout/swap_lock.h"

#include <swapgrid/collision.h>
#include <swapgrid/drag_event.h>

namespace swapgrid {

/// The options, and the function that stands for their strategy.
struct DragRules {
    DragOptions options;
    CollisionStrategy strategy;
};

/// One drag in progress: strategy → guard → swap lock → the slot to show.
class Drag {
public:
    /// `press` is on the tile in slot `grabbed`, which can be grabbed.
    Drag(const std::shared_ptr<const GridLayout>& layout, DragRules rules, int grabbed,
         const DragEvent::Press& press);

    void moveTo(QPointF pointer, Millis now);
    /// From now until the pointer moves, the wish is `slot`, if that is a target.
    void aimAt(int slot, Millis now);
    void setRules(DragRules rules, Millis now);
    /// Opens the lock at the time it was due.
    void openLock();
    /// The reorder to commit.
    [[nodiscard]] Reorder release(std::optional<QPointF> pointer, Millis now);

    [[nodiscard]] int grabbed() const { return m_grabbed; }
    [[nodiscard]] const SlotSet& carried() const { return m_carried; }
    [[nodiscard]] const Evaluation& evaluation() const { return m_evaluation; }
    [[nodiscard]] const SwapLock& lock() const { return m_lock; }

private:
    enum class Steering { Pointer, Target };

    void evaluate(Millis now);
    [[nodiscard]] int wishFromHits();

    std::shared_ptr<const GridLayout> m_layout;
    DragRules m_rules;
    int m_grabbed;
    SlotSet m_carried;
    QPointF m_grabOffset;
    Steering m_steering = Steering::Pointer;
    Evaluation m_evaluation;
    FlickerGuard m_guard;
    SwapLock m_lock;
    std::optional<SpanTargetFinder> m_aim;
};

} // namespace swapgrid
