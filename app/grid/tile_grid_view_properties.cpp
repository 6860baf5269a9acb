// The view's own properties, and the functions that a host can put in.

#include "grid/view_parts.h"

#include <cmath>

namespace swapgrid {

namespace {

template <typename Value>
GridRequest with(GridRequest request, Value GridRequest::* setting, Value value) {
    request.*setting = value;
    return request;
}

} // namespace

int TileGridView::modelColumn() const {
    return m_parts->model.column();
}

void TileGridView::setModelColumn(int column) {
    column = std::max(0, column);
    if (column == modelColumn())
        return;
    m_parts->model.setColumn(column);
    Q_EMIT modelColumnChanged(column);
}

int TileGridView::columns() const {
    return m_parts->scene.layout.request().columns;
}

void TileGridView::setColumns(int columns) {
    m_parts->setRequest(with(m_parts->scene.layout.request(), &GridRequest::columns,
                             std::clamp(columns, 0, maxColumns)));
}

QSize TileGridView::tileSize() const {
    return m_parts->scene.layout.request().tileSize;
}

void TileGridView::setTileSize(QSize size) {
    GridRequest request = m_parts->scene.layout.request();
    request.tileSize =
        size.expandedTo({minTileSide, minTileSide}).boundedTo({maxTileSide, maxTileSide});
    request.zoom = request.boundedZoom(request.zoom);
    m_parts->setRequest(request);
}

int TileGridView::gap() const {
    return m_parts->scene.layout.request().gap;
}

void TileGridView::setGap(int gap) {
    m_parts->setRequest(
        with(m_parts->scene.layout.request(), &GridRequest::gap, std::clamp(gap, 0, maxGap)));
}

double TileGridView::zoom() const {
    return m_parts->scene.layout.request().zoom;
}

void TileGridView::setZoom(double zoom) {
    m_parts->zoomAround(std::isnan(zoom) ? 1 : zoom, 0);
}

LayoutKind TileGridView::layoutKind() const {
    return m_parts->scene.layout.request().kind;
}

void TileGridView::setLayoutKind(LayoutKind kind) {
    if (kind != layoutKind())
        cancelDrag();
    m_parts->model.setReadsCells(kind == LayoutKind::Cells);
    m_parts->setRequest(with(m_parts->scene.layout.request(), &GridRequest::kind, kind));
}

Qt::Orientation TileGridView::orientation() const {
    return m_parts->scene.layout.request().orientation;
}

void TileGridView::setOrientation(Qt::Orientation orientation) {
    if (orientation != this->orientation())
        cancelDrag();
    m_parts->setRequest(
        with(m_parts->scene.layout.request(), &GridRequest::orientation, orientation));
}

int TileGridView::minimumRows() const {
    return m_parts->scene.layout.request().minimumRows;
}

void TileGridView::setMinimumRows(int rows) {
    m_parts->setRequest(with(m_parts->scene.layout.request(), &GridRequest::minimumRows,
                             std::clamp(rows, 0, maxRows)));
}

HeadingPlace TileGridView::headingPlace() const {
    return m_parts->scene.layout.request().headings;
}

void TileGridView::setHeadingPlace(HeadingPlace place) {
    m_parts->setRequest(with(m_parts->scene.layout.request(), &GridRequest::headings, place));
}

bool TileGridView::fitWidth() const {
    return m_parts->scene.layout.request().fitsWidth;
}

void TileGridView::setFitWidth(bool fits) {
    m_parts->setRequest(with(m_parts->scene.layout.request(), &GridRequest::fitsWidth, fits));
}

int TileGridView::animationMs() const {
    return m_parts->scene.animator.duration();
}

void TileGridView::setAnimationMs(int ms) {
    const int was = animationMs();
    m_parts->scene.animator.setDuration(std::max(0, ms));
    if (animationMs() != was)
        Q_EMIT animationMsChanged(animationMs());
}

bool TileGridView::fastScrolling() const {
    return m_parts->scene.dirty.reusesPixels();
}

void TileGridView::setFastScrolling(bool fast) {
    if (fast == fastScrolling())
        return;
    m_parts->scene.dirty.setReusesPixels(fast);
    Q_EMIT fastScrollingChanged(fast);
}

bool TileGridView::isReorderEnabled() const {
    return m_parts->drag.isEnabled();
}

void TileGridView::setReorderEnabled(bool enabled) {
    if (enabled == isReorderEnabled())
        return;
    m_parts->drag.setEnabled(enabled);
    if (!enabled)
        cancelDrag();
    Q_EMIT reorderEnabledChanged(enabled);
}

bool TileGridView::isZoomEnabled() const {
    return m_parts->isZoomEnabled;
}

void TileGridView::setZoomEnabled(bool enabled) {
    if (std::exchange(m_parts->isZoomEnabled, enabled) != enabled)
        Q_EMIT zoomEnabledChanged(enabled);
}

bool TileGridView::insertAtEnd() const {
    return m_parts->drag.insertsAtEnd();
}

void TileGridView::setInsertAtEnd(bool inserts) {
    if (inserts == insertAtEnd())
        return;
    m_parts->drag.setInsertsAtEnd(inserts);
    Q_EMIT insertAtEndChanged(inserts);
}

bool TileGridView::isResizable() const {
    return m_parts->resize.isEnabled();
}

void TileGridView::setResizable(bool resizable) {
    if (resizable == isResizable())
        return;
    m_parts->resize.setEnabled(resizable);
    m_parts->resize.cancel();
    viewport()->update();
    Q_EMIT resizableChanged(resizable);
}

QSize TileGridView::minimumSpan() const {
    return m_parts->spanLimits.least;
}

void TileGridView::setMinimumSpan(QSize span) {
    span = span.expandedTo({1, 1}).boundedTo({maxSpan, maxSpan});
    if (std::exchange(m_parts->spanLimits.least, span) != span)
        Q_EMIT minimumSpanChanged(span);
}

QSize TileGridView::maximumSpan() const {
    return m_parts->spanLimits.greatest;
}

void TileGridView::setMaximumSpan(QSize span) {
    span = span.expandedTo({1, 1}).boundedTo({maxSpan, maxSpan});
    if (std::exchange(m_parts->spanLimits.greatest, span) != span)
        Q_EMIT maximumSpanChanged(span);
}

Qt::DropActions TileGridView::externalDragActions() const {
    return m_parts->dragSource.externalActions();
}

void TileGridView::setExternalDragActions(Qt::DropActions actions) {
    if (actions == externalDragActions())
        return;
    m_parts->dragSource.setExternalActions(actions);
    Q_EMIT externalDragActionsChanged(actions);
}

DragOptions TileGridView::dragOptions() const {
    return m_parts->drag.options();
}

void TileGridView::setDragOptions(const DragOptions& options) {
    DragOptions bounded = options;
    bounded.overlap =
        std::isnan(options.overlap) ? 0 : std::clamp(options.overlap, 0.0, maxOverlap);
    bounded.lockMs = std::clamp(options.lockMs, 0, maxLockMs);
    const DragOptionsChange change = DragOptionsChange::between(dragOptions(), bounded);
    m_parts->drag.setOptions(bounded);
    const auto notify = [this](const auto& value, auto signal) {
        if (value)
            Q_EMIT(this->*signal)(*value);
    };
    notify(change.strategy, &TileGridView::strategyChanged);
    notify(change.mode, &TileGridView::modeChanged);
    notify(change.guard, &TileGridView::guardChanged);
    notify(change.overlap, &TileGridView::overlapChanged);
    notify(change.lockMs, &TileGridView::lockMsChanged);
    notify(change.sizes, &TileGridView::sizesChanged);
}

void TileGridView::setStrategy(Strategy strategy) {
    setDragOptions(DragOptionsChange{.strategy = strategy}.appliedTo(dragOptions()));
}

void TileGridView::setMode(Mode mode) {
    setDragOptions(DragOptionsChange{.mode = mode}.appliedTo(dragOptions()));
}

void TileGridView::setGuard(Guard guard) {
    setDragOptions(DragOptionsChange{.guard = guard}.appliedTo(dragOptions()));
}

void TileGridView::setOverlap(double overlap) {
    setDragOptions(DragOptionsChange{.overlap = overlap}.appliedTo(dragOptions()));
}

void TileGridView::setLockMs(int ms) {
    setDragOptions(DragOptionsChange{.lockMs = ms}.appliedTo(dragOptions()));
}

void TileGridView::setSizes(Sizes sizes) {
    setDragOptions(DragOptionsChange{.sizes = sizes}.appliedTo(dragOptions()));
}

void TileGridView::setCommitFunction(std::function<bool(const Reorder&)> commit) {
    m_parts->committer.setReorderFunction(std::move(commit));
}

void TileGridView::setCellCommitFunction(std::function<bool(const CellChange&)> commit) {
    m_parts->committer.setCellFunction(std::move(commit));
}

bool TileGridView::refuseCommit(const QString& reason) {
    m_parts->committer.setHostReason(reason);
    m_parts->feedback.setVetoReason(reason);
    return false;
}

void TileGridView::setDropFunction(
    std::function<bool(const QMimeData&, Qt::DropAction, const IncomingDrop&)> drop) {
    m_parts->dropTarget.setDropFunction(std::move(drop));
}

void TileGridView::setIncomingSpanFunction(std::function<QSize(const QMimeData&)> spanOf) {
    m_parts->dropTarget.setSpanFunction(std::move(spanOf));
}

void TileGridView::setRemoveFunction(std::function<bool(const SlotSet&)> remove) {
    m_parts->dragSource.setRemoveFunction(std::move(remove));
}

void TileGridView::setTargetFilter(std::function<bool(const SlotSet&, int)> allows) {
    m_parts->setTargetFilter(std::move(allows));
}

void TileGridView::setCustomStrategy(CollisionStrategy strategy) {
    m_parts->drag.setCustomStrategy(std::move(strategy));
}

void TileGridView::setSpecialRowsFunction(std::function<SlotSet()> specialRows) {
    m_parts->model.setSpecialRowsFunction(std::move(specialRows));
}

} // namespace swapgrid
