#pragma once

#include "drag/guards.h"
#include "drag/swap_lock.h"
#include "layout/layout.h"

#include <swapgrid/drag_event.h>

#include <functional>

namespace swapgrid {

/// The options of a drag, and what a host adds to them.
struct DragRules {
    DragOptions options;
    /// Scores the targets in place of the options' strategy, if it is set.
    CollisionStrategy customStrategy = {};
    /// If it is set, only the targets that it allows can be landed on.
    std::function<bool(const SlotSet& carried, int target)> allowsTarget = {};
};

/// One drag in progress: strategy → guard → swap lock → the target to show.
///
/// Each input is evaluated in that order. The strategy scores the targets near the dragged tile,
/// and the guard picks the *wish* from those hits. The *shown* target, which the preview displays,
/// follows the wish whenever the lock is open, and each change closes the lock for a while. A
/// release drops on the wish, even if it has not been shown yet.
class Drag {
public:
    /// `press` is on the tile in slot `grabbed`, which can be grabbed.
    Drag(std::shared_ptr<const Layout> layout, DragRules rules, int grabbed,
         const DragEvent::Press& press);

    void moveTo(QPointF pointer, Millis now);
    /// Makes `target` the wish until the pointer moves. An invalid or forbidden target is ignored.
    void aimAt(int target, Millis now);
    void setOptions(const DragOptions& options, Millis now);
    /// Carries on in a layout that has the same tiles, and more after them.
    void extendLayout(std::shared_ptr<const Layout> layout);
    /// Opens the lock at the time it was due.
    void openLock();
    /// The change to commit.
    [[nodiscard]] LayoutChange release(std::optional<QPointF> pointer, Millis now);

    [[nodiscard]] int grabbed() const { return m_grabbed; }
    [[nodiscard]] const SlotSet& carried() const { return m_carried; }
    [[nodiscard]] int home() const { return m_targets->home(); }
    [[nodiscard]] const Evaluation& evaluation() const { return m_evaluation; }
    [[nodiscard]] const SwapLock& lock() const { return m_lock; }
    /// What the preview shows.
    [[nodiscard]] LayoutChange shownChange() const;
    /// The allowed target that a key leads to from the wish.
    [[nodiscard]] int targetAfter(Step step, double pageHeight) const;

private:
    enum class Aim { ByPointer, ByTarget };

    void evaluate(Millis now);
    void findHits();
    [[nodiscard]] int wishFromHits();
    [[nodiscard]] bool isAllowed(int target) const;

    std::shared_ptr<const Layout> m_layout;
    DragRules m_rules;
    int m_grabbed;
    SlotSet m_carried;
    std::unique_ptr<Targets> m_targets;
    QPointF m_grabOffset;
    Aim m_aim = Aim::ByPointer;
    Evaluation m_evaluation;
    FlickerGuard m_guard;
    SwapLock m_lock;
};

} // namespace swapgrid
