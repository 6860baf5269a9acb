#pragma once

#include "grid/scene/camera.h"
#include "grid/scene/frame_clock.h"
#include "grid/scene/view_layout.h"

namespace swapgrid {

/// Moves the camera on behalf of tiles: to bring one into sight, and to keep the user's place when
/// the grid changes.
class Scrolling : public QObject {
    Q_OBJECT

public:
    Scrolling(const ViewLayout& layout, Camera& camera, FrameClock& clock);

    /// The size of the area that the camera can range over.
    [[nodiscard]] QSizeF boardSize() const;
    /// Lets the view scroll down to a preview that is taller than the board, until endPreview().
    void followPreview();
    /// Keeps incoming tiles from calling up a scroll bar, until endPreview().
    void holdSizeIfItFits();
    void endPreview();

    /// Scrolls until the tile in model row `row` is in sight.
    void reveal(int row, QAbstractItemView::ScrollHint hint, int durationMs);

    /// After a change of grid from `before`, which was scrolled to `scrolledTo`, scrolls so that
    /// what was at height `y` of the viewport is there again.
    void keepAnchor(const Layout& before, double scrolledTo, int y);
    void forgetAnchor() { m_anchor.reset(); }

Q_SIGNALS:
    void aboutToReveal(int row);

private:
    /// One anchor is reused until the user scrolls, so that rounding errors do not add up.
    struct Anchor {
        Layout::Anchor onBoard;
        int y = 0;
        double scrolledTo = 0;
    };

    void reachDownTo(double bottom);

    const ViewLayout& m_layout;
    Camera& m_camera;
    FrameClock& m_clock;
    std::optional<Anchor> m_anchor;
    std::optional<QSizeF> m_heldSize;
    double m_previewBottom = 0;
};

} // namespace swapgrid
