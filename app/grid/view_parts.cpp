#include "grid/view_parts.h"

#include "grid/accessibility/announcements.h"
#include "grid/input/enclosing_scroll.h"

#include <QPainter>

namespace swapgrid {

TileGridView::Parts::Parts(TileGridView& owner)
    : view(owner), clock(&owner), scene(owner, model, clock), selection(owner, model, scene.layout),
      committer(owner, scene.layout, selection), drag(scene, selection, committer, clock),
      resize(scene, selection, committer, clock), handle(model, scene),
      feedback(owner, scene, committer, handle, drag, resize),
      painter(owner, scene, model, selection),
      dragSource(owner, model, scene, drag,
                 [this](int row, int count) { return painter.imageOf(row, count, viewOption()); }),
      dropTarget(owner, scene, committer, drag, dragSource),
      pointer(owner, scene, selection, handle, drag, resize, clock),
      keys(owner, scene, selection, drag, resize, clock),
      touch(owner, scene, selection, handle, drag, resize, clock), factory(owner, model, scene),
      live(
          owner, model, scene, [this] { return viewOption(); },
          std::bind_front(&Parts::paint, this)),
      liveInput(owner, live, handle, drag, resize, pointer, feedback) {
    resize.setMinimumSpanFunction([this](int row) {
        return minimumSpan.expandedTo(model.indexOf(row).data(MinimumSpanRole).toSize());
    });
    drag.setRefusalFunction([this] {
        return committer.isOrderFixed() && !dragSource.isEnabled()
                   ? TileGridView::tr("The model is sorted, so its rows cannot be moved.")
                   : QString();
    });
    setTargetFilter({});
    followModel();
    forwardDragSignals();
    forwardResizeSignals();
    forwardInputSignals();
}

void TileGridView::Parts::followModel() {
    connect(&model, &ModelObserver::aboutToChange, &view, [this](ModelObserver::Change change) {
        // Scrolling to the end makes a model fetch more rows, which must not end a drag.
        if (change != ModelObserver::Change::Append || resize.isActive() ||
            (drag.drag() && !drag.canTakeAppendedRows()))
            cancelInput();
        if (scene.layout.phase() == Phase::Idle || change == ModelObserver::Change::Reset)
            scene.transitions.snapshotBeforeModelChange(change);
    });
    connect(&model, &ModelObserver::changed, &view, [this] {
        selection.invalidate();
        if (drag.drag())
            drag.takeAppendedRows(model.attributes());
        view.scheduleDelayedItemsLayout();
        view.viewport()->update();
        if (!isCommitting())
            notifyRowsChanged(view);
    });
}

void TileGridView::Parts::forwardDragSignals() {
    connect(&drag, &DragController::input, &view, &TileGridView::dragInput);
    connect(&drag, &DragController::started, &view,
            [this](int row) { Q_EMIT view.dragStarted(model.indexOf(row)); });
    connect(&drag, &DragController::previewChanged, &view, [this](const LayoutChange& change) {
        if (const auto* cells = std::get_if<CellChange>(&change))
            Q_EMIT view.cellPreviewChanged(*cells);
        else
            Q_EMIT view.previewChanged(reorderOf(change));
    });
    connect(&drag, &DragController::previewChanged, &view, [this](const LayoutChange&, int row) {
        if (!drag.followsPointer())
            revealInEnclosingAreas(*view.viewport(),
                                   view.visualRect(model.indexOf(row)) & view.viewport()->rect());
    });
    connect(&drag, &DragController::evaluated, &view, &TileGridView::evaluated);
    connect(&drag, &DragController::dropped, &view, [this](const LayoutChange& change) {
        if (const auto* cells = std::get_if<CellChange>(&change); cells && !cells->isIdentity())
            Q_EMIT view.cellsChanged(*cells);
        Q_EMIT view.dropped(reorderOf(change));
    });
    connect(&drag, &DragController::refused, &view, &TileGridView::dropRefused);
    connect(&drag, &DragController::cancelled, &view, &TileGridView::dragCancelled);
    connect(&dragSource, &DragSource::finished, &view, [this](Qt::DropAction action) {
        // The QDrag has had the release of the mouse button.
        pointer.reset();
        if (action != Qt::IgnoreAction)
            Q_EMIT view.draggedOut(action);
    });
}

void TileGridView::Parts::forwardResizeSignals() {
    connect(&resize, &ResizeController::previewChanged, &view, &TileGridView::cellPreviewChanged);
    connect(&resize, &ResizeController::finished, &view, &TileGridView::cellsChanged);
    connect(&resize, &ResizeController::refused, &view, &TileGridView::resizeRefused);
}

void TileGridView::Parts::forwardInputSignals() {
    const auto zoomTo = [this](double zoom, double anchorY) { zoomAround(zoom, anchorY); };
    connect(&pointer, &PointerInput::zoomRequested, &view, zoomTo);
    connect(&touch, &TouchInput::zoomRequested, &view, zoomTo);
    connect(&touch, &TouchInput::tapped, &view, &TileGridView::clicked);
    connect(&touch, &TouchInput::doubleTapped, &view, [this](const QPersistentModelIndex& index) {
        Q_EMIT view.doubleClicked(index);
        Q_EMIT view.activated(index);
    });
}

void TileGridView::Parts::setTargetFilter(std::function<bool(const SlotSet&, int)> hostFilter) {
    // A sorted model's tiles may be lifted to be dragged out, but have nowhere to go in the view.
    drag.setTargetFilter(
        [this, hostFilter = std::move(hostFilter)](const SlotSet& carried, int target) {
            return (carried.isEmpty() || !committer.isOrderFixed()) &&
                   (!hostFilter || hostFilter(carried, target));
        });
}

void TileGridView::Parts::cancelInput() {
    pointer.cancel();
    touch.cancel();
    resize.cancel();
    drag.cancel();
}

void TileGridView::Parts::focusLost() {
    if (!dragSource.isActive() && !drag.isIncoming())
        cancelInput();
}

void TileGridView::Parts::setRequest(const GridRequest& request, int anchorY) {
    const GridRequest was = scene.layout.request();
    if (request == was)
        return;
    scene.transitions.setRequest(request, anchorY);
    view.scheduleDelayedItemsLayout();
    view.viewport()->update();
    const auto notify = [&](auto setting, auto signal) {
        if (request.*setting != was.*setting)
            Q_EMIT(view.*signal)(request.*setting);
    };
    notify(&GridRequest::columns, &TileGridView::columnsChanged);
    notify(&GridRequest::tileSize, &TileGridView::tileSizeChanged);
    notify(&GridRequest::gap, &TileGridView::gapChanged);
    notify(&GridRequest::zoom, &TileGridView::zoomChanged);
    notify(&GridRequest::kind, &TileGridView::layoutKindChanged);
    notify(&GridRequest::minimumRows, &TileGridView::minimumRowsChanged);
    notify(&GridRequest::headings, &TileGridView::headingPlaceChanged);
    notify(&GridRequest::fitsWidth, &TileGridView::fitWidthChanged);
}

void TileGridView::Parts::zoomAround(double zoom, double anchorY) {
    GridRequest request = scene.layout.request();
    request.zoom = request.boundedZoom(zoom);
    setRequest(request, qRound(anchorY));
}

int TileGridView::Parts::shownRowOf(const QModelIndex& index) const {
    const int row = model.rowOf(index);
    return row < scene.layout.committed()->count() ? row : -1;
}

QStyleOptionViewItem TileGridView::Parts::viewOption() const {
    QStyleOptionViewItem option;
    view.initViewItemOption(&option);
    return option;
}

FramePainter::Marks TileGridView::Parts::marks() const {
    FramePainter::Marks shown{drag.drag() ? drag.drag()->evaluation().vetoed : std::nullopt,
                              pointer.rubberBand()};
    for (const int row : resize.rowsWithHandles())
        shown.handles.emplace_back(row, resize.edgesOf(row));
    return shown;
}

void TileGridView::Parts::paint(QPainter& on, const QRegion& dirty, FramePainter::Layer layer) {
    on.setLayoutDirection(view.layoutDirection());
    painter.paint(on, dirty, viewOption(), marks(), layer);
}

int TileGridView::Parts::scrollBarRoom() const {
    return view.maximumViewportSize().width() - scene.layout.fittedWidth();
}

QSize TileGridView::Parts::boardSizeFor(int width) const {
    const std::shared_ptr<const Layout> present = scene.layout.committed();
    const GridMetrics metrics = scene.layout.request().metricsFor(
        width - scrollBarRoom(), !present->attributes().headings.isEmpty());
    const QSizeF size = metrics == present->metrics()
                            ? present->size()
                            : makeLayout(metrics, present->sharedAttributes())->size();
    return size.boundedTo({QWIDGETSIZE_MAX, QWIDGETSIZE_MAX}).toSize();
}

} // namespace swapgrid
