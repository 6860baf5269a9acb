#include "grid/scene/transitions.h"

#include "drag/gathering.h"

#include <QScopedValueRollback>

namespace swapgrid {

Transitions::Transitions(const QWidget& view, ModelObserver& model, SizeCache& sizes,
                         ViewLayout& layout, Camera& camera, Scrolling& scrolling,
                         Animator& animator, DirtyRegion& dirty, FrameClock& clock)
    : m_view(view), m_model(model), m_sizes(sizes), m_layout(layout), m_camera(camera),
      m_scrolling(scrolling), m_animator(animator), m_dirty(dirty), m_clock(clock),
      m_applied(makeLayout({}, model.attributes())) {
    connect(&model, &ModelObserver::changed, this, [this] {
        m_layout.invalidate();
        m_hasPendingChanges = m_haveRowsChanged = true;
    });
    const auto relayoutSoon = [this] {
        m_layout.invalidate();
        m_hasPendingChanges = true;
        m_clock.requestFrame();
    };
    connect(&sizes, &SizeCache::invalidated, this, relayoutSoon);
    connect(&model, &ModelObserver::foundSpecialRows, this, relayoutSoon);
    connect(&camera, &Camera::moved, this, &Transitions::measureScreen);
    connect(&scrolling, &Scrolling::aboutToReveal, this, [this](int row) {
        // A screenful on either side, so that the place of the row is final wherever it is shown.
        const int reach = m_camera.pageSize().height() / minTileSide;
        if (m_model.hasUnreadRows()) {
            m_model.readUpTo(row + reach);
            applyPendingChanges();
        }
        if (m_sizes.isStale(row))
            measure(SlotSet::range(row - reach, row + reach));
    });
    // A frame may come between a change to the model and the repaint that would apply it.
    connect(&clock, &FrameClock::ticked, this, [this] {
        m_model.readFurther();
        applyPendingChanges();
        if (m_model.hasUnreadRows())
            m_clock.requestFrame();
    });
}

void Transitions::setRequest(const GridRequest& request, int anchorY) {
    // While the model has changes waiting, so can the grid: one layout then serves them all.
    const bool canWait = std::exchange(m_hasPendingChanges, true);
    m_layout.setRequest(request);
    m_camera.setOrientation(request.orientation);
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
        m_animator.duration() == 0) {
        m_animator.stopGlides();
        return;
    }
    applyPendingChanges();
    ModelSnapshot snapshot{capture(*m_applied, m_camera.offset()), {}, m_camera.offset()};
    for (const Animator::CapturedSprite& seen : snapshot.sprites)
        snapshot.indexes.emplace_back(m_model.indexOf(seen.sprite.row));
    m_snapshot = std::move(snapshot);
    // The glides go on from the snapshot. Meanwhile they would name rows that may not be there.
    m_animator.stopGlides();
}

void Transitions::applyPendingChanges(int anchorY) {
    if (!m_hasPendingChanges || m_layout.phase() != Phase::Idle || m_model.isChanging())
        return;
    // Only where the sizes of far rows are estimates anyway may their roles wait too.
    if (!hasOwnSizes(m_layout.request().kind))
        m_model.readAll();
    m_hasPendingChanges = false;
    const std::shared_ptr<const Layout> before = std::exchange(m_applied, m_layout.committed());
    const bool haveRowsChanged = std::exchange(m_haveRowsChanged, false);
    if (std::optional<ModelSnapshot> snapshot = std::exchange(m_snapshot, std::nullopt)) {
        for (size_t n = 0; n < snapshot->indexes.size(); ++n)
            snapshot->sprites[n].sprite.row = m_model.rowOf(snapshot->indexes[n]);
        m_camera.updateScrollBars();
        m_dirty.addAll();
        glideFrom(std::move(snapshot->sprites), snapshot->scrolledTo);
    } else if (haveRowsChanged) {
        m_camera.updateScrollBars();
        m_dirty.updateAll();
    } else if (before->metrics() != m_applied->metrics()) {
        relayoutKeepingAnchor(*before, anchorY);
    } else if (before != m_applied) {
        glideToNewSizes(*before);
    }
    measureScreen();
    if (m_model.hasUnreadRows())
        m_clock.requestFrame();
}

void Transitions::prepareForGesture() {
    m_model.readAll();
    applyPendingChanges();
}

void Transitions::glideToNewSizes(const Layout& before) {
    const QPointF scrolledTo = m_camera.offsetOn(before.size());
    Animator::Snapshot sprites = capture(before, scrolledTo);
    followSteadyTile(steadyTile(before, scrolledTo), scrolledTo);
    m_dirty.addAll();
    const QPointF scrolledBy = m_camera.offset() - scrolledTo;
    if (m_view.isVisible()) {
        glideFrom(std::move(sprites), scrolledTo,
                  [&](int row) { return before.rectOf(row).topLeft() + scrolledBy; });
    }
    m_dirty.updateAll();
}

void Transitions::measureScreen() {
    while (m_sizes.sizes().count() > 0 && !m_isMeasuring && !m_model.isChanging()) {
        const QRectF seen = m_camera.viewpoint().visibleArea();
        const double margin = seen.height() / 2;
        std::vector<int> rows;
        for (const Placement& placed :
             m_layout.shown().placementsIn({0, seen.top() - margin, m_layout.shown().size().width(),
                                            seen.height() + 2 * margin}))
            rows.push_back(placed.slot);
        if (!rows.empty() && m_model.hasUnreadRows())
            m_model.readUpTo(rows.back() + 1);
        if (!measure(SlotSet::of(rows)))
            return;
    }
}

bool Transitions::measure(const SlotSet& rows) {
    const bool isAtRest = m_layout.phase() == Phase::Idle && !m_hasPendingChanges;
    const bool isDragging = m_layout.phase() == Phase::Previewing && m_drag;
    if (m_isMeasuring || m_model.isChanging() || !(isAtRest || isDragging) ||
        !m_sizes.setNearRows(rows))
        return false;
    const QScopedValueRollback measuring(m_isMeasuring, true);
    const QPointF scrolledTo = m_camera.offset();
    const Placement steady = steadyTile(m_layout.shown(), scrolledTo);
    const bool isMoving = m_animator.movingCount() > 0;
    Animator::Snapshot sprites =
        isMoving ? capture(m_layout.shown(), scrolledTo) : Animator::Snapshot();
    if (isDragging) {
        Q_EMIT dragNeedsSizes();
    } else {
        m_layout.invalidate();
        m_applied = m_layout.committed();
    }
    followSteadyTile(steady, scrolledTo);
    if (isMoving)
        glideFrom(std::move(sprites), scrolledTo,
                  [this](int row) { return m_layout.shown().rectOf(row).topLeft(); });
    m_dirty.updateAll();
    return true;
}

Placement Transitions::steadyTile(const Arrangement& shown, QPointF scrolledTo) const {
    const QRectF seen(scrolledTo, QSizeF(m_camera.pageSize()));
    const std::vector<Placement> tiles = shown.placementsIn(seen);
    if (scrolledTo.y() == 0 || tiles.empty())
        return {-1, {}};
    const auto measured = std::ranges::find_if(
        tiles, [this](const Placement& tile) { return !m_sizes.isStale(tile.slot); });
    if (measured != tiles.end())
        return *measured;
    // After a jump to the end of the board, the view must still be there when the sizes are known.
    if (seen.bottom() >= shown.size().height())
        return {-1, {0, shown.size().height(), 0, 0}};
    return tiles.front();
}

void Transitions::followSteadyTile(const Placement& steady, QPointF scrolledTo) {
    const Arrangement& shown = m_layout.shown();
    const double edge = steady.rect.top() > 0 ? shown.size().height() : 0;
    m_camera.followBoard(scrolledTo, (steady.slot >= 0 ? shown.rectOf(steady.slot).top() : edge) -
                                         steady.rect.top());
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
        departure.held = m_animator.lifted(*drag->shown);
        // The layout is kept for the preview, which refers to it.
        departure.origin = [drag = *drag, layout = m_layout.committed(),
                            stack =
                                departure.held.rect.topLeft()](int row) -> std::optional<QPointF> {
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

/// A commit that resets the model, or takes a row out for a moment, must not scroll the board. But
/// justified lines are broken anew, which could take the dropped tile far from the pointer.
QPointF Transitions::offsetAfterDrop(const Departure& before, const RowMapping& rows) const {
    const int landed = rows.after(before.held.row);
    if (m_applied->metrics().kind != LayoutKind::Justified || before.held.row < 0 ||
        landed == before.held.row || landed >= m_applied->count())
        return before.scrolledTo;
    const QRectF place = m_applied->rectOf(landed);
    const double away = place.center().y() - before.held.rect.center().y();
    return before.scrolledTo + QPointF(0, std::abs(away) > place.height() / 2 ? away : 0);
}

void Transitions::finishDrop(Departure before, const RowMapping& rows) {
    m_applied = m_layout.committed();
    m_haveRowsChanged = false;
    m_scrolling.endPreview();
    m_camera.updateScrollBars();
    m_camera.moveTo(offsetAfterDrop(before, rows));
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
    return m_animator.capture(shown, {scrolledTo, QSizeF(m_camera.pageSize())});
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
