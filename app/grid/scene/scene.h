#pragma once

#include "grid/scene/transitions.h"

namespace swapgrid {

/// What is on screen: the parts that say where each tile is at this moment, put together. Each
/// knows only those declared before it.
struct GridScene {
    GridScene(QAbstractItemView& area, ModelObserver& model, FrameClock& clock)
        : sizes(area, model), layout(area, model, sizes), camera(area),
          scrolling(layout, camera, clock), dirty(area, layout, camera, animator, clock),
          transitions(area, model, sizes, layout, camera, scrolling, animator, dirty, clock) {}

    [[nodiscard]] Frame frame() const;
    /// As frame(), less the resting tiles that are outside that part of the viewport.
    [[nodiscard]] Frame frameIn(const QRect& part) const;
    /// The model rows of the tiles in frame().
    [[nodiscard]] SlotSet paintedRows() const;
    /// The tile seen at a point of the viewport, where it is seen; its row is -1 if there is none.
    [[nodiscard]] Sprite spriteAt(QPointF inViewport) const;
    [[nodiscard]] int rowAt(QPointF inViewport) const { return spriteAt(inViewport).row; }
    /// The spot of a tile's own place on the board that a pointer holds, even if the tile is seen
    /// elsewhere: on its way there, or as a heading that stays in sight.
    [[nodiscard]] QPointF grabPoint(QPointF inViewport) const;

    SizeCache sizes;
    ViewLayout layout;
    Camera camera;
    Scrolling scrolling;
    Animator animator;
    DirtyRegion dirty;
    Transitions transitions;
};

} // namespace swapgrid
