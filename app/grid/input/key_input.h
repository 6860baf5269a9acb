#pragma once

#include "grid/input/drag_controller.h"
#include "grid/navigation.h"

class QKeyEvent;

namespace swapgrid {

/// Moves the focus, and lifts, aims and drops tiles from the keyboard.
class KeyInput {
public:
    KeyInput(TileGridView& view, Stage& stage, Selection& selection, DragController& drag,
             FrameClock& clock)
        : m_view(view), m_stage(stage), m_selection(selection), m_drag(drag), m_clock(clock) {}

    /// Whether the key comes before the window's shortcuts just now.
    [[nodiscard]] bool claims(const QKeyEvent& event) const;
    /// Returns false for a key that is QAbstractItemView's to handle.
    bool press(const QKeyEvent& event);
    /// The row that the focus would move to.
    [[nodiscard]] int focusAfter(Step step);

private:
    void pressWhileDragging(const QKeyEvent& event, const Drag& drag);
    [[nodiscard]] int targetAfter(Step step, const Drag& drag);
    [[nodiscard]] bool isTyping() const;
    bool type(const QKeyEvent& event);
    /// The first row from `from` on, round the end, whose title begins with `start`; or -1.
    [[nodiscard]] int findTitle(const QString& start, int from);

    TileGridView& m_view;
    Stage& m_stage;
    Selection& m_selection;
    DragController& m_drag;
    FrameClock& m_clock;
    QString m_typed;
    Millis m_lastTyped = 0;
};

} // namespace swapgrid
