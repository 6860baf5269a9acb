#include "grid/stage.h"

#include "geometry/shapes.h"
#include "grid/render/decorations.h"

#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyle>

#include <utility>

namespace swapgrid {
namespace {

/// The width left beside a vertical scroll bar, whether or not one shows: if the columns depended
/// on the bar, each could call the other in and out for ever.
int widthBesideScrollBar(const QAbstractScrollArea& area) {
    const bool neverTakesRoom =
        area.verticalScrollBarPolicy() != Qt::ScrollBarAsNeeded ||
        area.style()->styleHint(QStyle::SH_ScrollBar_Transient, nullptr, area.verticalScrollBar());
    return area.maximumViewportSize().width() -
           (neverTakesRoom ? 0 : area.verticalScrollBar()->sizeHint().width());
}

} // namespace

double GridRequest::boundedZoom(double wanted) const {
    const auto [shorter, longer] = std::minmax({tileSize.width(), tileSize.height()});
    return std::clamp(wanted, double{minTileSide} / shorter, double{maxTileSide} / longer);
}

GridMetrics GridRequest::metricsFor(int width) const {
    const double scale = boundedZoom(zoom);
    GridMetrics metrics{columns, tileSize * scale, std::min(qRound(gap * scale), maxGap)};
    if (columns == 0) {
        const int fitting = (width - metrics.gap) / (metrics.tile.width() + metrics.gap);
        metrics.columns = std::clamp(fitting, 1, maxColumns);
    }
    return metrics;
}

Stage::Stage(QAbstractItemView& view, ModelObserver& model, FrameClock& clock)
    : m_view(view), m_model(model), m_clock(clock), m_camera(view),
      m_layout(std::make_shared<const GridLayout>(GridMetrics(), model.attributes())),
      m_committed(m_layout) {
    connect(&m_camera, &Camera::moved, this, &Stage::repaintAll);
    connect(&clock, &FrameClock::ticked, this, [this](Millis now) {
        if (m_camera.advance(now))
            m_clock.requestFrame();
    });
    connect(&clock, &FrameClock::frameEnded, this, &Stage::repaint);
    connect(&model, &ModelObserver::changed, this, [this] {
        m_isStale = true;
        m_view.viewport()->update();
    });
}

void Stage::setRequest(const GridRequest& request, int anchorY) {
    m_request = request;
    m_anchorY = anchorY;
    m_isStale = true;
    m_view.viewport()->update();
    Q_EMIT requestChanged();
}

void Stage::zoomAround(double zoom, double anchorY) {
    GridRequest request = m_request;
    request.zoom = request.boundedZoom(zoom);
    if (request.zoom == m_request.zoom)
        return;
    setRequest(request, qRound(anchorY));
    Q_EMIT zoomChanged(request.zoom);
}

void Stage::refit() {
    m_isStale = true;
    catchUp();
    m_camera.setBoardSize(m_layout->size().expandedTo({0, m_previewBottom}));
    repaintAll();
}

void Stage::repaintAll() {
    // Moving tiles are about to be painted somewhere else than the last frame noted.
    if (!m_moving.isEmpty())
        m_dirty = m_view.viewport()->rect();
    m_view.viewport()->update();
}

const std::shared_ptr<const GridLayout>& Stage::layout() {
    catchUp();
    return m_layout;
}

const VirtualSlots& Stage::board() const {
    return m_preview ? m_preview->virtualSlots() : m_committed;
}

const VirtualSlots& Stage::shown() {
    catchUp();
    return board();
}

Frame Stage::frame() {
    catchUp();
    return m_animator.frame(board(), m_camera.visibleArea());
}

int Stage::rowAt(QPointF inViewport) {
    catchUp();
    const QPointF point = m_camera.toBoard(inViewport);
    const std::vector<Sprite> moving = m_animator.moving(board());
    const auto top =
        std::ranges::find_if(moving.rbegin(), moving.rend(),
                             [&](const Sprite& sprite) { return holds(sprite.rect, point); });
    if (top != moving.rend())
        return top->row;
    const GridMetrics& metrics = m_layout->metrics();
    for (const VirtualSlots::Placement& place :
         board().placementsIn(metrics.cellsIn({point, point}))) {
        if (holds(metrics.rectOf(place.cells), point))
            return place.source;
    }
    return -1;
}

void Stage::reveal(int slot, QAbstractItemView::ScrollHint hint, int durationMs) {
    if (slot < 0 || slot >= layout()->count())
        return;
    const GridMetrics& metrics = m_layout->metrics();
    const double gap = metrics.gap;
    const QRectF rect = metrics.rectOf(board().cellsOf(slot)).adjusted(-gap, -gap, gap, gap);
    if (rect.bottom() > std::max(m_layout->size().height(), m_previewBottom)) {
        m_previewBottom = rect.bottom();
        m_camera.setBoardSize({m_layout->size().width(), m_previewBottom});
    }
    m_camera.glideTo(m_camera.offsetShowing(rect, hint), m_clock.now(), durationMs);
    if (m_camera.advance(m_clock.now()))
        m_clock.requestFrame();
}

void Stage::beginDrag(int grabbed, const SlotSet& carried) {
    m_camera.stop();
    m_animator.setTime(m_clock.now());
    m_animator.lift(grabbed, carried, m_committed, m_camera.visibleArea());
    m_preview.emplace(m_layout, grabbed, carried);
    markPreview();
    m_clock.requestFrame();
}

void Stage::carryTo(const QRectF& rect) {
    m_animator.carryTo(rect);
    repaintSoon();
}

void Stage::showPreview(int target, Mode mode) {
    if (!m_preview)
        return;
    const Animator::Snapshot before = capture();
    const Reorder was = board().reorder();
    markPreview();
    m_preview->show(target, mode);
    markPreview();
    glide(before, [&](int row) { return m_layout->rectOf(was.destinationOf(row)).topLeft(); });
}

void Stage::endDrag(const std::function<Reorder()>& commit) {
    Animator::Snapshot before = capture();
    const Reorder wasShown = board().reorder();
    const SlotSet carried = wasShown.carried();
    const QPointF stack = m_animator.lifted(board()).rect.topLeft();
    const std::shared_ptr<const GridLayout> was = m_layout;
    m_animator.letGo();
    m_animator.stopGlides();
    m_preview.reset();
    m_previewBottom = 0;

    // A commit that resets the model, or takes a row out for a moment, must not scroll the board.
    const QPointF scrolledTo = m_camera.offset();
    Reorder done;
    {
        const QScopedValueRollback committing(m_isCommitting, true);
        done = commit();
    }
    adopt(m_layout->metrics());
    m_camera.moveTo(scrolledTo);
    m_dirty = m_view.viewport()->rect();
    for (Animator::CapturedSprite& seen : before)
        seen.sprite.row = done.destinationOf(seen.sprite.row);
    glide(before, [&](int row) -> std::optional<QPointF> {
        if (row >= was->count())
            return std::nullopt;
        const int source = done.sourceOf(row);
        return carried.contains(source) ? stack
                                        : was->rectOf(wasShown.destinationOf(source)).topLeft();
    });
}

void Stage::track(ModelObserver::Change change) {
    if (change == ModelObserver::Change::Reset) {
        m_tracked.reset();
        m_anchor.reset();
        m_animator.stopGlides();
        return;
    }
    if (m_tracked || m_isCommitting || !m_view.isVisible() || m_animator.duration() == 0)
        return;
    catchUp();
    Tracked tracked{capture(), {}};
    for (const Animator::CapturedSprite& seen : tracked.snapshot)
        tracked.indexes.emplace_back(m_model.indexOf(seen.sprite.row));
    m_tracked = std::move(tracked);
}

void Stage::catchUp() {
    if (!m_isStale || m_preview || m_model.isChanging())
        return;
    // A change of the grid that has waited for the drop waits for its commit too.
    if (m_isCommitting) {
        adopt(m_layout->metrics());
        return;
    }
    m_isStale = false;
    const GridMetrics metrics = m_request.metricsFor(widthBesideScrollBar(m_view));
    if (std::optional<Tracked> tracked = std::exchange(m_tracked, std::nullopt)) {
        const QPointF scrolledFrom = m_camera.offset();
        adopt(m_layout->metrics());
        for (size_t n = 0; n < tracked->indexes.size(); ++n) {
            Sprite& sprite = tracked->snapshot[n].sprite;
            sprite.row = m_model.rowOf(tracked->indexes[n]);
            sprite.rect.translate(m_camera.offset() - scrolledFrom);
        }
        m_dirty = m_view.viewport()->rect();
        glide(tracked->snapshot);
    }
    if (&m_layout->attributes() != m_model.attributes().get())
        adopt(metrics);
    else if (metrics != m_layout->metrics())
        regrid(metrics);
}

void Stage::adopt(const GridMetrics& metrics) {
    const std::shared_ptr<const SlotAttributes> attributes = m_model.attributes();
    if (metrics != m_layout->metrics() || attributes.get() != &m_layout->attributes()) {
        m_layout = std::make_shared<const GridLayout>(metrics, attributes);
        m_committed = VirtualSlots(m_layout);
    }
    m_camera.setBoardSize(m_layout->size());
}

void Stage::regrid(const GridMetrics& metrics) {
    const GridMetrics old = m_layout->metrics();
    const QPointF scrolledFrom = m_camera.offset();
    const int anchorY = std::exchange(m_anchorY, 0);
    if (!m_anchor || m_anchor->scrolledTo != scrolledFrom.y() || m_anchor->y != anchorY ||
        m_anchor->slot >= m_layout->count()) {
        const double y = scrolledFrom.y() + anchorY;
        const int row = static_cast<int>(y / old.rowPitch());
        const int slot = std::min(m_layout->firstFrom({0, row}), m_layout->count() - 1);
        const double rows = slot < 0 ? 0 : y / old.rowPitch() - m_layout->cellsOf(slot).y();
        m_anchor = Anchor{slot, rows, anchorY};
    }
    Anchor& anchor = *m_anchor;

    // Tiles glide to other columns. A change of size is a zoom, which must follow the hand at once.
    const bool glides = metrics.tile == old.tile && m_view.isVisible();
    Animator::Snapshot before = glides ? capture() : Animator::Snapshot();
    adopt(metrics);
    if (anchor.slot >= 0) {
        const double rows = m_layout->cellsOf(anchor.slot).y() + anchor.rowsDown;
        m_camera.moveTo({m_camera.offset().x(), rows * metrics.rowPitch() - anchor.y});
    }
    anchor.scrolledTo = m_camera.offset().y();

    for (Animator::CapturedSprite& seen : before) {
        seen.sprite.rect.translate(m_camera.offset() - scrolledFrom);
        seen.glide.reset();
    }
    if (glides)
        glide(before);
    else
        m_animator.stopGlides();
    repaintAll();
}

Animator::Snapshot Stage::capture() {
    m_animator.setTime(m_clock.now());
    return m_animator.capture(board(), m_camera.visibleArea());
}

void Stage::glide(const Animator::Snapshot& before, const Animator::Origin& origin) {
    m_animator.setTime(m_clock.now());
    m_animator.glide(before, board(), m_camera.visibleArea(), origin);
    repaintSoon();
}

/// With one tile in the hand and no spans, all that a preview changes is its landing and the tiles
/// that glide. So a swap repaints a few tiles, and not the screen.
void Stage::markPreview() {
    const bool isLocal = m_preview && m_preview->carriesOneTile() &&
                         m_layout->attributes().spans.empty() && m_animator.duration() > 0;
    m_dirty += isLocal ? m_camera.toViewport(m_layout->rectOf(m_preview->landingSlot()))
                       : m_view.viewport()->rect();
}

void Stage::markMoving() {
    // Beyond a few rectangles, clipping costs more than the pixels that it saves.
    constexpr size_t mostRectangles = 6;
    m_animator.setTime(m_clock.now());
    const std::vector<Sprite> sprites = m_animator.moving(board());
    m_dirty += std::exchange(m_moving, {});
    if (sprites.size() > mostRectangles) {
        m_moving = m_view.viewport()->rect();
    } else {
        for (const Sprite& sprite : sprites)
            m_moving +=
                Decorations::reachOf(m_camera.toViewport(sprite.rect), sprite.elevation > 0);
    }
    m_dirty += m_moving;
}

/// While frames are running, input waits for the next: a mouse may report a thousand times a
/// second.
void Stage::repaintSoon() {
    if (m_clock.isRunning())
        markMoving();
    else
        repaint();
}

void Stage::repaint() {
    markMoving();
    m_view.viewport()->update(std::exchange(m_dirty, {}));
    if (m_animator.settle())
        m_clock.requestFrame();
    else if (!m_preview)
        m_moving = {};
}

} // namespace swapgrid
