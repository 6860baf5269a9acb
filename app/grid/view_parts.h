#pragma once

#include "grid/input/gesture_feedback.h"
#include "grid/input/key_input.h"
#include "grid/input/pointer_input.h"
#include "grid/input/touch_input.h"
#include "grid/live/live_input.h"
#include "grid/live/widget_factory.h"
#include "grid/render/fading_tiles.h"
#include "grid/transfer/drop_target.h"

#include <swapgrid/tile_grid_view.h>

namespace swapgrid {

/// The parts of the view. Each knows only those declared before it. The constructor joins their
/// signals to each other and to the view's.
struct TileGridView::Parts {
    explicit Parts(TileGridView& owner);

    void setTargetFilter(std::function<bool(const SlotSet&, int)> hostFilter);
    /// Ends whatever the user is in the middle of.
    void cancelInput();
    /// Likewise, but spares a drag between views, which goes on wherever the focus is.
    void focusLost();
    /// Changes the grid, and scrolls so that the tile at height `anchorY` of the viewport stays
    /// there.
    void setRequest(const GridRequest& request, int anchorY = 0);
    void zoomAround(double zoom, double anchorY);
    [[nodiscard]] bool isCommitting() const { return scene.layout.phase() == Phase::Committing; }
    [[nodiscard]] int rowCount() const {
        return view.model() ? view.model()->rowCount(view.rootIndex()) : 0;
    }
    /// The model row of `index` if the shown layout has it, and otherwise -1.
    [[nodiscard]] int shownRowOf(const QModelIndex& index);
    [[nodiscard]] FramePainter::Marks marks() const;
    void paint(QPainter& on, const QRegion& dirty, FramePainter::Layer layer);

    TileGridView& view;
    SpanLimits spanLimits;
    bool isZoomEnabled = true;
    QPointer<QWidget> justShown; ///< an index widget, perhaps a new one
    FrameClock clock;
    ModelObserver model;
    GridScene scene;
    Selection selection;
    Committer committer;
    DragController drag;
    ResizeController resize;
    DragHandle handle;
    GestureFeedback feedback;
    FramePainter painter;
    FadingTiles fading;
    DragSource dragSource;
    DropTarget dropTarget;
    PointerInput pointer;
    KeyInput keys;
    TouchInput touch;
    WidgetFactory factory;
    LiveTiles live;
    LiveInput liveInput;

private:
    [[nodiscard]] bool survives(ModelObserver::Change change) const;
    /// Whether the model has disabled a tile since the user took hold of it.
    [[nodiscard]] bool holdsDisabledTile();
    void followModel();
    void followSizes();
    void forwardDragSignals();
    void forwardResizeSignals();
    void forwardInputSignals();
    [[nodiscard]] QStyleOptionViewItem viewOption() const;
    /// The tile in a model row as it looks in the hand, on top of `count` in all.
    [[nodiscard]] QPixmap liftedImageOf(int row, int count);
};

} // namespace swapgrid
