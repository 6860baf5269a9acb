#pragma once

#include "grid/scene/animator.h"
#include "grid/scene/camera.h"
#include "grid/scene/frame_clock.h"
#include "grid/scene/view_layout.h"

#include <QRegion>

namespace swapgrid {

/// Whether the pixel ratio is one such as 1.25, at which neighbouring logical pixels share pixels
/// of the screen.
[[nodiscard]] bool hasFractionalPixels(const QWidget& widget);
/// `region`, and at such a ratio the rim with which it shares pixels.
[[nodiscard]] QRegion withSharedPixels(const QRegion& region, const QWidget& widget);

/// Gathers the parts of the viewport that need repainting, and asks for them once a frame.
class DirtyRegion : public QObject {
    Q_OBJECT

public:
    DirtyRegion(QAbstractScrollArea& area, const ViewLayout& layout, const Camera& camera,
                Animator& animator, FrameClock& clock);

    void add(const QRectF& onBoard) { m_dirty += m_camera.viewpoint().toViewport(onBoard); }
    void addAll() { m_dirty = m_area.viewport()->rect(); }
    /// Whether scrolling at rest shifts the viewport's pixels, and paints only what comes into
    /// sight.
    [[nodiscard]] bool reusesPixels() const { return m_reusesPixels; }
    void setReusesPixels(bool reuses) { m_reusesPixels = reuses; }
    /// Repaints everything without waiting for a frame.
    void updateAll();
    /// While frames are running this waits for the next: a mouse may report a thousand times a
    /// second.
    void flushSoon();
    /// Call it after each paint. If Qt or the host asked for a region without its rim of shared
    /// pixels, this asks for the rim.
    void notePainted(const QRegion& region);

Q_SIGNALS:
    /// Tiles may have moved in the viewport, and a repaint has been asked for.
    void flushed();

private:
    void followCamera(QPointF moved);
    [[nodiscard]] QRegion regionOfMovingTiles() const;
    void addMovingTiles();
    void updateWithRim(const QRegion& region);
    void flush();

    QAbstractScrollArea& m_area;
    const ViewLayout& m_layout;
    const Camera& m_camera;
    Animator& m_animator;
    FrameClock& m_clock;
    QRegion m_moving; // where the moving tiles were when last looked at
    QRegion m_dirty;
    QRegion m_withRim; // asked for since the last paint
    bool m_reusesPixels = false;
};

} // namespace swapgrid
