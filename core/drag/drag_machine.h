#pragma once

#include "drag/drag.h"

#include <variant>

namespace swapgrid {

/// The one state machine behind pointer, touch and keyboard drags, live or replayed.
///
///     Idle ── press on a tile ──▶ Dragging ── release, cancel ──▶ Idle
///     Idle ── any other press ──▶ Ignoring ── release, cancel ──▶ Idle
///
/// It has no clock: events carry their time, and the owner calls openLockDueBy() in between.
class DragMachine {
public:
    struct Drop {
        int grabbed = 0;
        LayoutChange change;
        int shown = 0; ///< may differ from where the tile lands, if the lock was closed
    };

    /// For the next drag; one in progress keeps the layout it began with.
    void setLayout(std::shared_ptr<const Layout> layout) { m_layout = std::move(layout); }
    /// Changes the layout of the drag in progress too: see Drag::extendLayout().
    void extendLayout(std::shared_ptr<const Layout> layout);
    /// Replaces the options' strategy from the next drag on. An empty function restores it.
    void setCustomStrategy(CollisionStrategy strategy) {
        m_rules.customStrategy = std::move(strategy);
    }
    /// Limits the targets from the next drag on. An empty function allows them all.
    void setTargetFilter(decltype(DragRules::allowsTarget) filter) {
        m_rules.allowsTarget = std::move(filter);
    }

    /// Like a press, but grabs `slot` without testing what lies at the press's position.
    void grab(int slot, const DragEvent::Press& press);

    /// A release that ends a drag gives the drop to commit.
    std::optional<Drop> handle(const DragEvent& event);
    /// Opens the lock once, if it is due by `time`. Opening can close it again, so call this until
    /// it returns false, and always before an event.
    bool openLockDueBy(Millis time);

    [[nodiscard]] const DragOptions& options() const { return m_rules.options; }
    /// The drag in progress, or null.
    [[nodiscard]] const Drag* drag() const { return std::get_if<Drag>(&m_state); }

private:
    struct Idle {};
    struct Ignoring {};

    std::shared_ptr<const Layout> m_layout;
    DragRules m_rules;
    std::variant<Idle, Ignoring, Drag> m_state;
};

} // namespace swapgrid
