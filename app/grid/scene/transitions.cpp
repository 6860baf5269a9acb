#include "grid/scene/transitions.h"

#include "drag/gathering.h"

namespace swapgrid {

Transitions::Transitions(const QWidget& view, ModelObserver& model, ViewLayout& layout,
                         Camera& camera, Scrolling& scrolling, Animator& animator,
                         DirtyRegion& dirty, FrameClock& clock)
    : m_view(view), m_model(model), m_layout(layout), m_camera(camera), m_scrolling(scrolling),
      m_animator(animator), m_dirty(dirty), m_clock(clock),
      m_applied(makeLayout({}, model.attributes())) {
    connect(&model, &ModelObserver::changed, this, [this] {
        m_layout.invalidate();
        m_hasPendingChanges = true;
    });
    // A frame may come between a change to the model and the repaint that would apply it.
    connect(&clock, &FrameClock::ticked, this, [this] { applyPendingChanges(); });
}

void Transitions::setRequest(const GridRequest& request, int anchorY) {
    // While the model has changes waiting, so can the grid: one layout then serves them all.
    const bool canWait = std::exchange(m_hasPendingChanges, true);
    m_layout.setRequest(request);
    if (!canWait)
        applyPendingChanges(anchorY);
}

void Transitions::viewportResized() {
    m_layout.invalidate();
    m_hasPendingChanges = true;
    applyPendingChanges();
    m_camera.updateScrollBars();
    m_dirty.updateAll();
}

void Transitions::snapshotBeforeModelChange(ModelObserver::Change change) {
    if (change == ModelObserver::Change::Reset) {
        m_snapshot.reset();
        m_scrolling.forgetAnchor();
        m_animator.stopGlides();
        return;
    }
    if (m_snapshot || m_layout.phase() == Phase::Committing || !m_view.isVisible() ||
        m_animator.duration() == 0)
        return;
    applyPendingChanges();
    ModelSnapshot snapshot{capture(*m_applied, m_camera.offset()), {}, m_camera.offset()};
    for (const Animator::CapturedSprite& seen : snapshot.sprites)
        snapshot.indexes.emplace_back(m_model.indexOf(seen.sprite.row));
    m_snapshot = std::move(snapshot);
}

void Transitions::applyPendingChanges(int anchorY) {
    if (!m_hasPendingChanges || m_layout.phase() != Phase::Idle || m_model.isChanging())
        return;
    m_hasPendingChanges = false;
    const std::shared_ptr<const Layout> before = std::exchange(m_applied, m_layout.committed());
    if (std::optional<ModelSnapshot> snapshot = std::exchange(m_snapshot, std::nullopt)) {
        for (size_t n = 0; n < snapshot->indexes.size(); ++n)
            snapshot->sprites[n].sprite.row = m_model.rowOf(snapshot->indexes[n]);
        m_camera.updateScrollBars();
        m_dirty.addAll();
        glideFrom(std::move(snapshot->sprites), snapshot->scrolledTo);
    } else if (before->sharedAttributes() != m_applied->sharedAttributes()) {
        m_camera.updateScrollBars();
        m_dirty.updateAll();
    } else if (before != m_applied) {
        relayoutKeepingAnchor(*before, anchorY);
    }
}

void Transitions::relayoutKeepingAnchor(const Layout& before, int anchorY) {
    const QPointF scrolledTo = m_camera.offsetOn(before.size());
    // Tiles glide to other columns. A change of size is a zoom, which must follow the hand at once.
    const bool glides = m_applied->metrics().tile == before.metrics().tile && m_view.isVisible();
    Animator::Snapshot sprites = glides ? capture(before, scrolledTo) : Animator::Snapshot();
    m_animator.stopGlides();
    m_camera.updateScrollBars();
    m_scrolling.keepAnchor(before, scrolledTo.y(), anchorY);
    for (Animator::CapturedSprite& seen : sprites)
        seen.glide.reset();
    if (glides)
        glideFrom(std::move(sprites), scrolledTo);
    m_dirty.updateAll();
}

void Transitions::beginDrag(int grabbed, const SlotSet& carried, Mode mode) {
    const Layout& layout = *m_layout.committed();
    m_camera.stop();
    m_animator.setTime(m_clock.now());
    m_drag = {grabbed, carried, previewOfDrag(layout, grabbed, carried, mode),
              previewOfDrag(layout, grabbed, carried, mode)};
    m_animator.lift(grabbed, carried, m_drag->shown->ghosts(), layout,
                    m_camera.viewpoint().visibleArea());
    m_layout.setPreview(m_drag->shown);
    m_scrolling.followPreview();
    markDragPreview();
    // Free cells come into sight all over the board.
    if (layout.metrics().kind == LayoutKind::Cells)
        m_dirty.addAll();
    m_clock.requestFrame();
}

void Transitions::carryTo(const QRectF& rect) {
    m_animator.carryTo(rect);
    m_dirty.flushSoon();
}

void Transitions::showDragPreview(const LayoutChange& change, Mode mode) {
    Animator::Snapshot before = capture(m_layout.shown(), m_camera.offset());
    markDragPreview();
    std::swap(m_drag->shown, m_drag->previous);
    m_drag->shown->show(change, mode);
    m_layout.setPreview(m_drag->shown);
    m_animator.setGhosts(m_drag->shown->ghosts());
    markDragPreview();
    glideFrom(std::move(before), m_camera.offset(),
              [this](int row) { return m_drag->previous->estimatedRectOf(row).topLeft(); });
    m_scrolling.followPreview();
}

void Transitions::extendDrag(std::shared_ptr<const Layout> layout, const LayoutChange& change,
                             Mode mode) {
    m_drag->shown = previewOfDrag(*layout, m_drag->grabbed, m_drag->carried, mode);
    m_drag->previous = previewOfDrag(*layout, m_drag->grabbed, m_drag->carried, mode);
    m_drag->shown->show(change, mode);
    m_layout.substitute(std::move(layout));
    m_layout.setPreview(m_drag->shown);
    m_camera.updateScrollBars();
    m_dirty.updateAll();
}

/// Where a preview changes only its landing place and the tiles that glide, a few tiles are
/// repainted, and not the screen.
void Transitions::markDragPreview() {
    if (m_drag->carried.size() == 1 && m_drag->shown->isLocal() && m_animator.duration() > 0)
        m_dirty.add(m_drag->shown->rectOf(m_drag->grabbed));
    else
        m_dirty.addAll();
}

void Transitions::showResizePreview(std::shared_ptr<const Arrangement> preview) {
    Animator::Snapshot before = capture(m_layout.shown(), m_camera.offset());
    m_layout.setPreview(std::move(preview));
    m_dirty.addAll();
    glideFrom(std::move(before), m_camera.offset());
    m_scrolling.followPreview();
}

Transitions::Departure Transitions::prepareDrop() {
    Departure departure{capture(m_layout.shown(), m_camera.offset()), m_camera.offset(), {}};
    if (std::optional<DragPreviews> drag = std::exchange(m_drag, std::nullopt)) {
        // The layout is kept for the preview, which refers to it.
        departure.origin = [drag = *drag, layout = m_layout.committed(),
                            stack = m_animator.lifted(*drag->shown).rect.topLeft()](
                               int row) -> std::optional<QPointF> {
            if (row < 0 || row >= layout->count())
                return std::nullopt;
            return drag.carried.contains(row) ? stack : drag.shown->estimatedRectOf(row).topLeft();
        };
    }
    m_animator.letGo();
    m_animator.stopGlides();
    m_layout.setPhase(Phase::Committing);
    return departure;
}

void Transitions::finishDrop(Departure before, const RowMapping& rows) {
    m_applied = m_layout.committed();
    m_scrolling.endPreview();
    m_camera.updateScrollBars();
    // A commit that resets the model, or takes a row out for a moment, must not scroll the board.
    m_camera.moveTo(before.scrolledTo);
    for (Animator::CapturedSprite& seen : before.sprites)
        seen.sprite.row = rows.after(seen.sprite.row);
    m_dirty.addAll();
    glideFrom(std::move(before.sprites), before.scrolledTo, [&](int row) {
        return before.origin ? before.origin(rows.before(row)) : std::nullopt;
    });
    m_layout.setPhase(Phase::Idle);
    m_hasPendingChanges = true;
    applyPendingChanges();
}

Animator::Snapshot Transitions::capture(const Arrangement& shown, QPointF scrolledTo) {
    m_animator.setTime(m_clock.now());
    return m_animator.capture(shown, {scrolledTo, QSizeF(m_camera.viewportSize())});
}

void Transitions::glideFrom(Animator::Snapshot before, QPointF scrolledTo,
                            const Animator::Origin& origin) {
    const QRectF area = m_camera.viewpoint().visibleArea();
    const int count = m_layout.committed()->count();
    std::erase_if(before, [count](const Animator::CapturedSprite& seen) {
        return seen.sprite.row < 0 || seen.sprite.row >= count;
    });
    for (Animator::CapturedSprite& seen : before)
        seen.sprite.rect.translate(area.topLeft() - scrolledTo);
    m_animator.setTime(m_clock.now());
    m_animator.glide(before, m_layout.shown(), area, origin);
    m_dirty.flushSoon();
}

} // namespace swapgrid
