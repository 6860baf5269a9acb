#pragma once

#include "grid/drag_controller.h"
#include "grid/navigation.h"

class QKeyEvent;

namespace swapgrid {

/// Moves the focus, and lifts, aims and drops tiles from the keyboard.
class KeyInput {
public:
    KeyInput(TileGridView& view, Stage& stage, Selection& selection, DragController& drag,
             FrameClock& clock)
        : m_view(view), m_stage(stage), m_selection(selection), m_drag(drag), m_clock(clock) {}

    /// Returns false for a key that is QAbstractItemView's to handle.
    bool press(const QKeyEvent& event);
    /// The row that the focus would move to.
    [[nodiscard]] int focusAfter(Step step);

private:
    void pressWhileDragging(const QKeyEvent& event, const Drag& drag);
    [[nodiscard]] int targetAfter(Step step, const Drag& drag);
    bool type(const QKeyEvent& event);

    TileGridView& m_view;
    Stage& m_stage;
    Selection& m_selection;
    DragController& m_drag;
    FrameClock& m_clock;
    std::optional<Millis> m_lastTyped;
};

} // namespace swapgrid
