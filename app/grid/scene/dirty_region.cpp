#include "grid/scene/dirty_region.h"

#include "grid/render/decorations.h"

namespace swapgrid {

bool hasFractionalPixels(const QWidget& widget) {
    return widget.devicePixelRatio() != std::round(widget.devicePixelRatio());
}

QRegion withSharedPixels(const QRegion& region, const QWidget& widget) {
    if (!hasFractionalPixels(widget))
        return region;
    QRegion grown;
    for (const QRect& rect : region)
        grown += rect.adjusted(-1, -1, 1, 1);
    return grown;
}

DirtyRegion::DirtyRegion(QAbstractScrollArea& area, const ViewLayout& layout, const Camera& camera,
                         Animator& animator, FrameClock& clock)
    : m_area(area), m_layout(layout), m_camera(camera), m_animator(animator), m_clock(clock) {
    connect(&camera, &Camera::moved, this, &DirtyRegion::followCamera);
    connect(&clock, &FrameClock::frameEnded, this, &DirtyRegion::flush);
}

void DirtyRegion::followCamera(QPointF moved) {
    QWidget& viewport = *m_area.viewport();
    // A heading stays in sight, so it does not move with the rest of the board.
    const bool movesAsOne = m_layout.phase() == Phase::Idle && m_moving.isEmpty() &&
                            m_dirty.isEmpty() && m_animator.movingCount() == 0 &&
                            m_layout.committed()->attributes().headings.isEmpty();
    if (!m_reusesPixels || !movesAsOne || hasFractionalPixels(viewport) || moved.x() != 0 ||
        std::abs(moved.y()) >= m_camera.pageSize().height()) {
        updateAll();
        return;
    }
    const QPoint shift = m_camera.viewpoint().vectorToViewport(-moved).toPoint();
    viewport.scroll(shift.x(), shift.y(), viewport.rect());
    Q_EMIT flushed();
}

void DirtyRegion::updateAll() {
    // The next frame must erase the moving tiles where this repaint is about to put them.
    if (!m_moving.isEmpty())
        m_moving += regionOfMovingTiles();
    m_area.viewport()->update();
    Q_EMIT flushed();
}

void DirtyRegion::updateWithRim(const QRegion& region) {
    const QRegion whole = withSharedPixels(region, *m_area.viewport());
    m_withRim += whole;
    m_area.viewport()->update(whole);
}

void DirtyRegion::notePainted(const QRegion& region) {
    const QWidget& viewport = *m_area.viewport();
    const QRegion bare = region - std::exchange(m_withRim, {});
    if (hasFractionalPixels(viewport) && !bare.isEmpty() && region != viewport.rect())
        updateWithRim(bare);
}

void DirtyRegion::flushSoon() {
    if (m_clock.isRunning())
        addMovingTiles();
    else
        flush();
}

QRegion DirtyRegion::regionOfMovingTiles() const {
    // Beyond a few lines of tiles, listing and clipping cost more than the pixels that they save.
    constexpr int mostListed = 24;
    if (m_animator.movingCount() > mostListed)
        return m_area.viewport()->rect();
    const Viewpoint viewpoint = m_camera.viewpoint();
    QRegion region;
    for (const Sprite& sprite : m_animator.moving(m_layout.shown()))
        region += Decorations::reachOf(viewpoint.toViewport(sprite.rect), sprite.elevation > 0);
    return region;
}

void DirtyRegion::addMovingTiles() {
    m_animator.setTime(m_clock.now());
    m_dirty += std::exchange(m_moving, regionOfMovingTiles());
    m_dirty += m_moving;
}

void DirtyRegion::flush() {
    addMovingTiles();
    updateWithRim(std::exchange(m_dirty, {}));
    if (m_animator.settle())
        m_clock.requestFrame();
    else if (m_layout.phase() == Phase::Idle)
        m_moving = {};
    Q_EMIT flushed();
}

} // namespace swapgrid
