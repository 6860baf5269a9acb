#include "grid/view_parts.h"

#include "grid/accessibility/announcements.h"
#include "grid/input/enclosing_scroll.h"

#include <QPainter>

namespace swapgrid {
namespace {

QString sortedReason() {
    return TileGridView::tr("These tiles are sorted, so they cannot be moved.");
}

} // namespace

TileGridView::Parts::Parts(TileGridView& owner)
    : view(owner), clock(&owner), scene(owner, model, clock), selection(owner, model, scene.layout),
      committer(owner, scene.layout, selection), drag(scene, selection, committer, clock),
      resize(scene, selection, committer, clock), handle(model, scene),
      feedback(owner, scene, handle, drag, resize), painter(owner, scene, model, selection),
      fading(model, scene, clock,
             [this](int row, QSize size) { return painter.imageOf(row, size, 1, viewOption()); }),
      dragSource(owner, model, scene, drag, std::bind_front(&Parts::liftedImageOf, this)),
      dropTarget(owner, model, scene, committer, drag, dragSource),
      pointer(owner, scene, selection, handle, drag, resize, clock),
      keys(owner, scene, selection, drag, resize, clock),
      touch(owner, scene, selection, handle, drag, resize, clock), factory(owner, model, scene),
      live(
          owner, model, scene, [this] { return viewOption(); },
          std::bind_front(&Parts::paint, this)),
      liveInput(owner, live, handle, drag, resize, pointer, feedback) {
    resize.setLimitsFunction([this](int row) {
        const QModelIndex tile = model.indexOf(row);
        const QSize greatest = tile.data(MaximumSpanRole).toSize();
        return SpanLimits{spanLimits.least.expandedTo(tile.data(MinimumSpanRole).toSize()),
                          greatest.isEmpty() ? spanLimits.greatest
                                             : spanLimits.greatest.boundedTo(greatest)};
    });
    drag.setRefusalFunction([this] {
        return committer.isOrderFixed() && !dragSource.isEnabled() ? sortedReason() : QString();
    });
    drag.setMayLeaveFunction([this] { return dragSource.isEnabled(); });
    setTargetFilter({});
    followModel();
    followSizes();
    forwardDragSignals();
    forwardResizeSignals();
    forwardInputSignals();
}

/// Whether the gesture in progress, if any, can go on through a change to the model.
bool TileGridView::Parts::survives(ModelObserver::Change change) const {
    // Scrolling to the end makes a model fetch more rows, which must not end a drag.
    if (change == ModelObserver::Change::Append)
        return !resize.isActive() && (!drag.drag() || drag.canTakeAppendedRows());
    return change == ModelObserver::Change::Flags;
}

bool TileGridView::Parts::holdsDisabledTile() {
    if (scene.layout.phase() != Phase::Previewing)
        return false;
    const SlotSet held =
        drag.drag() ? drag.drag()->carried() : SlotSet::of(resize.rowsWithHandles());
    const SlotSet& atLift = scene.layout.committed()->attributes().undraggable;
    return !held.without(atLift).intersected(model.attributes()->undraggable).isEmpty();
}

void TileGridView::Parts::followModel() {
    connect(&model, &ModelObserver::aboutToChange, &view, [this](ModelObserver::Change change) {
        if (!survives(change))
            cancelInput();
        if (scene.layout.phase() == Phase::Idle || change == ModelObserver::Change::Reset)
            scene.transitions.snapshotBeforeModelChange(change);
    });
    connect(&model, &ModelObserver::changed, &view, [this](ModelObserver::Change change) {
        selection.invalidate();
        if (drag.drag() && change == ModelObserver::Change::Append)
            drag.extendDrag(model.attributes());
        if (change == ModelObserver::Change::Flags && holdsDisabledTile())
            cancelInput();
        view.scheduleDelayedItemsLayout();
        view.viewport()->update();
        if (!isCommitting())
            notifyRowsChanged(view);
    });
}

void TileGridView::Parts::followSizes() {
    scene.sizes.setHooks({[this] { return viewOption(); },
                          [this](const QModelIndex& index) { return factory.isPending(index); }});
    const auto askForRoom = [this] {
        if (view.sizeAdjustPolicy() == AdjustToContents)
            view.updateGeometry();
    };
    connect(&scene.sizes, &SizeCache::invalidated, &view, askForRoom);
    connect(&factory, &WidgetFactory::served, &view, [this, askForRoom](const SlotSet& rows) {
        scene.sizes.forget(rows);
        scene.transitions.measureScreen();
        askForRoom();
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
    // The layout that a commit has scheduled would otherwise paint the whole view a second time.
    connect(&drag, &DragController::ended, &view, [this] { view.executeDelayedItemsLayout(); });
    connect(&drag, &DragController::evaluated, &view, &TileGridView::evaluated);
    connect(&drag, &DragController::dropped, &view, [this](const LayoutChange& change) {
        const QPointer<TileGridView> alive(&view);
        if (const auto* cells = std::get_if<CellChange>(&change); cells && !cells->isIdentity())
            Q_EMIT view.cellsChanged(*cells);
        if (alive)
            Q_EMIT view.dropped(reorderOf(change));
    });
    connect(&drag, &DragController::refused, &view, &TileGridView::dropRefused);
    connect(&drag, &DragController::cancelled, &view, &TileGridView::dragCancelled);
    connect(&dragSource, &DragSource::finished, &view, [this](Qt::DropAction action) {
        // The QDrag has had the release of the mouse button.
        pointer.reset();
        // Tiles that have moved elsewhere were not on screen, so they must not be seen to fade.
        fading.clear();
        if (action != Qt::IgnoreAction)
            Q_EMIT view.draggedOut(action);
    });
    connect(&dropTarget, &DropTarget::received, &view, &TileGridView::draggedIn);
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
    connect(&touch, &TouchInput::tappedAt, &liveInput, &LiveInput::tapHandle);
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
            const bool isSorted = !carried.isEmpty() && committer.isOrderFixed();
            feedback.setVetoReason(isSorted ? sortedReason() : QString());
            return !isSorted && (!hostFilter || hostFilter(carried, target));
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
    notify(&GridRequest::orientation, &TileGridView::orientationChanged);
}

void TileGridView::Parts::zoomAround(double zoom, double anchorY) {
    GridRequest request = scene.layout.request();
    request.zoom = request.boundedZoom(zoom);
    setRequest(request, qRound(anchorY));
}

int TileGridView::Parts::shownRowOf(const QModelIndex& index) {
    const int row = model.rowOf(index);
    model.readUpTo(row + 1);
    return row < scene.layout.committed()->count() ? row : -1;
}

QStyleOptionViewItem TileGridView::Parts::viewOption() const {
    QStyleOptionViewItem option;
    view.initViewItemOption(&option);
    return option;
}

QPixmap TileGridView::Parts::liftedImageOf(int row, int count) {
    QStyleOptionViewItem option = viewOption();
    option.state |= QStyle::State_Raised;
    const QSize size =
        scene.camera.viewpoint().toViewport(scene.layout.committed()->rectOf(row)).size();
    return painter.imageOf(row, size, count, option);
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
    // A pixmap exactly half way between two pixels of the screen is rounded either way, depending
    // on the clip, so a partial repaint would shift it.
    if (hasFractionalPixels(view))
        on.translate(QPointF(1, 1) / 64);
    if (layer == FramePainter::Layer::Board || layer == FramePainter::Layer::All)
        fading.paint(on);
    painter.paint(on, withSharedPixels(dirty, view), viewOption(), marks(), layer);
}

} // namespace swapgrid
