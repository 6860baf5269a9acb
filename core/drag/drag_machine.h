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
        Reorder reorder;
        int shown = 0; ///< may differ from where the tile lands, if the lock was closed
    };

    /// For the next drag; one in progress keeps the layout it began with.
    void setLayout(std::shared_ptr<const GridLayout> layout) { m_layout = std::move(layout); }
    /// Stands in for the options' strategy from the next drag on; null gives that back.
    void setCustomStrategy(CollisionStrategy strategy) { m_nextStrategy = std::move(strategy); }

    /// A release that ends a drag gives the drop to commit.
    std::optional<Drop> handle(const DragEvent& event);
    /// Opens the lock once, if it is due by `time`. Opening can close it again, so call this until
    /// it returns false, and always before an event.
    bool openLockDueBy(Millis time);

    [[nodiscard]] const DragOptions& options() const { return m_options; }
    /// The drag in progress, or null.
    [[nodiscard]] const Drag* drag() const { return std::get_if<Drag>(&m_state); }

private:
    struct Idle {};
    struct Ignoring {};

    void press(const DragEvent::Press& press);
    [[nodiscard]] DragRules rules() const;

    std::shared_ptr<const GridLayout> m_layout;
    DragOptions m_options;
    CollisionStrategy m_customStrategy; // as it was at the last press
    CollisionStrategy m_nextStrategy;
    std::variant<Idle, Ignoring, Drag> m_state;
};

} // namespace swapgrid
