#pragma once

#include "grid/input/drag_controller.h"
#include "grid/input/resize_controller.h"

#include <swapgrid/tile_grid_view.h>

class QKeyEvent;

namespace swapgrid {

/// Moves the focus, and lifts, aims, drops and resizes tiles from the keyboard.
class KeyInput {
public:
    KeyInput(TileGridView& view, GridScene& scene, Selection& selection, DragController& drag,
             ResizeController& resize, FrameClock& clock)
        : m_view(view), m_scene(scene), m_selection(selection), m_drag(drag), m_resize(resize),
          m_clock(clock) {}

    /// Whether the key comes before the window's shortcuts just now.
    [[nodiscard]] bool claims(const QKeyEvent& event) const;
    /// Returns false for a key that is QAbstractItemView's to handle.
    bool press(const QKeyEvent& event);
    /// Letting go of Alt ends a resize. Returns whether it has.
    bool release(const QKeyEvent& event);
    /// Adds `text` to what has just been typed, and goes to the title that begins so.
    void search(const QString& text);
    /// The row that the focus would move to.
    [[nodiscard]] int focusAfter(Step step);

private:
    void pressWhileDragging(const QKeyEvent& event, const Drag& drag);
    [[nodiscard]] bool beginsResize(const QKeyEvent& event) const;
    void pressWhileResizing(const QKeyEvent& event);
    [[nodiscard]] bool isTyping() const;
    bool type(const QKeyEvent& event);
    /// The first row from `from` on, round the end, whose title begins with `start`; or -1.
    [[nodiscard]] int findTitle(const QString& start, int from);

    TileGridView& m_view;
    GridScene& m_scene;
    Selection& m_selection;
    DragController& m_drag;
    ResizeController& m_resize;
    FrameClock& m_clock;
    QString m_typed;
    std::optional<Millis> m_lastTyped;
};

} // namespace swapgrid
