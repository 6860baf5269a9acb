#include "grid/scene/scene.h"

#include "geometry/shapes.h"

namespace swapgrid {

Frame GridScene::frame() const {
    return frameIn({{}, camera.viewpoint().size});
}

Frame GridScene::frameIn(const QRect& part) const {
    const Viewpoint viewpoint = camera.viewpoint();
    const QRectF seen = viewpoint.visibleArea();
    // Tiles are painted at whole pixels, so one that lies just outside the part may touch it.
    const QRectF near =
        viewpoint.transform().inverted().mapRect(QRectF(part + QMargins(1, 1, 1, 1)));
    Frame shown = animator.frame(layout.shown(), near & seen);
    shown.stickyHeading = animator.stickyHeading(layout.shown(), seen);
    return shown;
}

SlotSet GridScene::paintedRows() const {
    const Frame shown = frame();
    std::vector<int> rows;
    rows.reserve(shown.sprites.size() + 1);
    if (shown.stickyHeading.row >= 0)
        rows.push_back(shown.stickyHeading.row);
    for (const Sprite& sprite : shown.sprites)
        rows.push_back(sprite.row);
    return SlotSet::of(rows);
}

Sprite GridScene::spriteAt(QPointF inViewport) const {
    const Viewpoint viewpoint = camera.viewpoint();
    const QPointF point = viewpoint.toBoard(inViewport);
    const Arrangement& shown = layout.shown();
    if (const Placement sticky = shown.stickyHeadingIn(viewpoint.visibleArea());
        holds(sticky.rect, point))
        return {sticky.slot, sticky.rect};
    // The glides name rows as they were before a change that has yet to be applied.
    if (layout.phase() != Phase::Idle || !transitions.hasPendingChanges()) {
        std::vector<Sprite> under = animator.moving(shown);
        std::erase_if(under, [&](const Sprite& sprite) {
            return !holds(sprite.rect, point) || shown.isHidden(sprite.row);
        });
        if (!under.empty())
            return under.back();
    }
    const int row = shown.slotAt(point);
    return {row, row < 0 ? QRectF() : shown.rectOf(row)};
}

QPointF GridScene::grabPoint(QPointF inViewport) const {
    const QPointF point = camera.viewpoint().toBoard(inViewport);
    const Sprite seen = spriteAt(inViewport);
    if (seen.row < 0)
        return point;
    const QRectF place = layout.committed()->rectOf(seen.row);
    const QPointF spot = place.topLeft() + (point - seen.rect.topLeft());
    return holds(place, spot) ? spot : place.center();
}

} // namespace swapgrid
