#pragma once

#include "grid/model/row_mapping.h"
#include "grid/scene/dirty_region.h"
#include "grid/scene/scrolling.h"

namespace swapgrid {

/// Turns each change, to the model, the grid or the preview, into glides from what was on screen.
///
/// Every change takes the same three steps: capture the sprites where they are seen, switch to the
/// new arrangement, and let the animator glide them there. For a change to the model, the capture
/// comes before the model's signal and the rest waits for applyPendingChanges(), so that a burst of
/// signals makes one glide. For a drop, prepareDrop() captures and finishDrop() glides.
///
/// Rows are measured as they come near the screen. That is no change that the user should see, so
/// nothing glides, and the camera moves with the tiles. The roles of far rows are read a few
/// thousand in each frame, or at once when the screen comes near them.
class Transitions : public QObject {
    Q_OBJECT

public:
    /// What was on screen when a drag or a resize ended.
    struct Departure {
        Animator::Snapshot sprites;
        QPointF scrolledTo;
        /// Where a tile that was not on screen comes from, by its model row before the commit.
        Animator::Origin origin;
        Sprite held{-1, {}}; ///< the grabbed tile of a drag
    };

    /// The tiles on screen before the model changed. The model keeps their indexes up to date.
    struct ModelSnapshot {
        Animator::Snapshot sprites;
        std::vector<QPersistentModelIndex> indexes;
        QPointF scrolledTo;
    };

    Transitions(const QWidget& view, ModelObserver& model, SizeCache& sizes, ViewLayout& layout,
                Camera& camera, Scrolling& scrolling, Animator& animator, DirtyRegion& dirty,
                FrameClock& clock);

    /// What is at height `anchorY` of the viewport stays there.
    void setRequest(const GridRequest& request, int anchorY = 0);
    /// Call it with no drag in progress.
    void snapshotBeforeModelChange(ModelObserver::Change change);
    /// Nothing if tiles are not going to glide.
    [[nodiscard]] const std::optional<ModelSnapshot>& modelSnapshot() const { return m_snapshot; }
    /// Whether the model has changed, and the glides and scroll bars have yet to follow.
    [[nodiscard]] bool hasPendingChanges() const { return m_hasPendingChanges; }
    /// The view calls this before it paints or takes input. During a drag the changes wait.
    void applyPendingChanges(int anchorY = 0);
    /// As applyPendingChanges(), but first it reads any unread rows: a gesture can reach them all.
    void prepareForGesture();
    void viewportResized();
    /// Replaces the estimated sizes of the rows on and near the screen.
    void measureScreen();

    // A gesture: begin, show any number of previews, prepare the drop, commit, and finish it.

    void beginDrag(int grabbed, const SlotSet& carried, Mode mode);
    void carryTo(const QRectF& rect);
    void showDragPreview(const LayoutChange& change, Mode mode);
    /// Carries the drag on in a layout with more rows, where its preview is `change`.
    void extendDrag(std::shared_ptr<const Layout> layout, const LayoutChange& change, Mode mode);
    void showResizePreview(std::shared_ptr<const Arrangement> preview);
    [[nodiscard]] Departure prepareDrop();
    void finishDrop(Departure before, const RowMapping& rows);

Q_SIGNALS:
    /// The drag must go on in ViewLayout::layoutOf() its attributes, through extendDrag().
    void dragNeedsSizes();

private:
    /// The view shows one preview. The other tells where tiles from off the screen were before it.
    struct DragPreviews {
        int grabbed = 0;
        SlotSet carried;
        std::shared_ptr<Preview> shown;
        std::shared_ptr<Preview> previous;
    };

    void relayoutKeepingAnchor(const Layout& before, int anchorY);
    void glideToNewSizes(const Layout& before);
    /// Returns whether any of them had to be measured.
    bool measure(const SlotSet& rows);
    /// The tile that is to stay where it is seen when sizes change. If its slot is -1, the top or
    /// the bottom edge of the board stays, whichever its rectangle is on.
    [[nodiscard]] Placement steadyTile(const Arrangement& shown, QPointF scrolledTo) const;
    void followSteadyTile(const Placement& steady, QPointF scrolledTo);
    [[nodiscard]] QPointF offsetAfterDrop(const Departure& before, const RowMapping& rows) const;
    [[nodiscard]] Animator::Snapshot capture(const Arrangement& shown, QPointF scrolledTo);
    /// The sprites stay where they were in the viewport, even if it has scrolled since.
    void glideFrom(Animator::Snapshot before, QPointF scrolledTo,
                   const Animator::Origin& origin = {});
    void markDragPreview();

    const QWidget& m_view;
    ModelObserver& m_model;
    SizeCache& m_sizes;
    ViewLayout& m_layout;
    Camera& m_camera;
    Scrolling& m_scrolling;
    Animator& m_animator;
    DirtyRegion& m_dirty;
    FrameClock& m_clock;
    std::shared_ptr<const Layout> m_applied; // the layout that the glides and scroll bars are for
    bool m_hasPendingChanges = true;
    bool m_haveRowsChanged = true; // since m_applied
    bool m_isMeasuring = false;
    std::optional<ModelSnapshot> m_snapshot;
    std::optional<DragPreviews> m_drag;
};

} // namespace swapgrid
