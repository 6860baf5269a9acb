#pragma once

#include "grid/model/model_observer.h"
#include "grid/render/animator.h"
#include "grid/render/camera.h"
#include "grid/render/frame_clock.h"
#include "layout/preview.h"

#include <QRegion>

namespace swapgrid {

/// The grid as the host asked for it.
struct GridRequest {
    int columns = 0;
    QSize tileSize{160, 160};
    int gap = 12;
    double zoom = 1;

    /// `wanted`, limited to what keeps a tile's sides within their limits.
    [[nodiscard]] double boundedZoom(double wanted) const;
    [[nodiscard]] GridMetrics metricsFor(int width) const;
};

/// What stands where on the screen. It turns each change, to the model, the grid or the preview,
/// into a new layout and a glide, and asks for the repaints.
class Stage : public QObject {
    Q_OBJECT

public:
    Stage(QAbstractItemView& view, ModelObserver& model, FrameClock& clock);

    [[nodiscard]] const GridRequest& request() const { return m_request; }
    /// What is at height `anchorY` of the viewport stays there.
    void setRequest(const GridRequest& request, int anchorY = 0);
    void zoomAround(double zoom, double anchorY);
    /// Takes up the changes to the model and the grid, unless a drag makes them wait.
    void catchUp();
    /// Call it when the viewport's size changes.
    void refit();

    [[nodiscard]] Camera& camera() { return m_camera; }
    [[nodiscard]] Animator& animator() { return m_animator; }
    /// The committed layout. Changes are taken up here, on first use, so a burst costs one layout.
    [[nodiscard]] const std::shared_ptr<const GridLayout>& layout();
    /// The layout through the preview.
    [[nodiscard]] const VirtualSlots& shown();
    [[nodiscard]] Frame frame();
    /// The row of the tile seen at a point of the viewport, moving or not, or -1.
    [[nodiscard]] int rowAt(QPointF inViewport);
    /// Scrolls until a slot of shown() is in sight.
    void reveal(int slot, QAbstractItemView::ScrollHint hint, int durationMs);

    /// Call it before the model changes, with no drag in progress.
    void track(ModelObserver::Change change);

    /// The layout stands still from here until endDrag().
    void beginDrag(int grabbed, const SlotSet& carried);
    void carryTo(const QRectF& rect);
    void showPreview(int target, Mode mode);
    /// `commit` changes the model, and returns what it did to it.
    void endDrag(const std::function<Reorder()>& commit);
    [[nodiscard]] bool isCommitting() const { return m_isCommitting; }

Q_SIGNALS:
    void requestChanged();
    void zoomChanged(double zoom);

private:
    /// The tiles on screen before the model changed, tracked through the change by the model.
    struct Tracked {
        Animator::Snapshot snapshot;
        std::vector<QPersistentModelIndex> indexes;
    };
    /// A slot that stays at one height through changes of the grid, until the user scrolls.
    struct Anchor {
        int slot = 0;
        double rowsDown = 0; // from the slot's top to that height
        int y = 0;
        double scrolledTo = 0;
    };

    void repaintAll();
    void adopt(const GridMetrics& metrics);
    void regrid(const GridMetrics& metrics);
    [[nodiscard]] Animator::Snapshot capture();
    void glide(const Animator::Snapshot& before, const Animator::Origin& origin = {});
    void markPreview();
    void markMoving();
    void repaintSoon();
    void repaint();
    [[nodiscard]] const VirtualSlots& board() const;

    QAbstractItemView& m_view;
    ModelObserver& m_model;
    FrameClock& m_clock;
    Camera m_camera;
    Animator m_animator;
    GridRequest m_request;
    std::shared_ptr<const GridLayout> m_layout;
    VirtualSlots m_committed;
    std::optional<Preview> m_preview;
    std::optional<Tracked> m_tracked;
    std::optional<Anchor> m_anchor;
    int m_anchorY = 0;
    double m_previewBottom = 0; // with spans, a preview can be taller than the board
    bool m_isStale = true;
    bool m_isCommitting = false;
    QRegion m_moving; // where the moving tiles were when last looked at
    QRegion m_dirty;
};

} // namespace swapgrid
