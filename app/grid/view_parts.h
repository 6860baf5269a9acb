#pragma once

#include "grid/input/key_input.h"
#include "grid/input/pointer_input.h"
#include "grid/input/touch_input.h"
#include "grid/render/frame_painter.h"

namespace swapgrid {

/// What the view forwards to. Each part knows only those declared before it.
struct TileGridView::Parts {
    explicit Parts(TileGridView& view)
        : clock(&view), stage(view, model, clock), selection(view, model),
          painter(view, stage, model, selection), drag(view, stage, selection, clock),
          pointer(view, stage, selection, drag, clock), keys(view, stage, selection, drag, clock),
          touch(view, stage, selection, drag, clock) {}

    /// Ends whatever the user is in the middle of.
    void cancelInput() {
        pointer.cancel();
        touch.cancel();
        drag.cancel();
    }

    FrameClock clock;
    ModelObserver model;
    Stage stage;
    Selection selection;
    FramePainter painter;
    DragController drag;
    PointerInput pointer;
    KeyInput keys;
    TouchInput touch;
};

} // namespace swapgrid
