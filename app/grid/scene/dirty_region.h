#pragma once

#include "grid/scene/animator.h"
#include "grid/scene/camera.h"
#include "grid/scene/frame_clock.h"
#include "grid/scene/view_layout.h"

#include <QRegion>

namespace swapgrid {

/// Gathers the parts of the viewport that need repainting, and asks for them once a frame.
class DirtyRegion : public QObject {
    Q_OBJECT

public:
    DirtyRegion(QAbstractScrollArea& area, const ViewLayout& layout, const Camera& camera,
                Animator& animator, FrameClock& clock);

    void add(const QRectF& onBoard) { m_dirty += m_camera.viewpoint().toViewport(onBoard); }
    void addAll() { m_dirty = m_area.viewport()->rect(); }
    /// Repaints everything without waiting for a frame, as after scrolling.
    void updateAll();
    /// While frames are running this waits for the next: a mouse may report a thousand times a
    /// second.
    void flushSoon();

Q_SIGNALS:
    /// Tiles may have moved in the viewport, and a repaint has been asked for.
    void flushed();

private:
    void addMovingTiles();
    void flush();

    QAbstractScrollArea& m_area;
    const ViewLayout& m_layout;
    const Camera& m_camera;
    Animator& m_animator;
    FrameClock& m_clock;
    QRegion m_moving; // where the moving tiles were when last looked at
    QRegion m_dirty;
};

} // namespace swapgrid
