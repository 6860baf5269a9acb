// The view's properties and its answers to QAbstractItemView. Its events are in
// tile_grid_view_events.cpp.
#include <swapgrid/tile_grid_view.h>

#include "grid/render/card_delegate.h"
#include "grid/view_parts.h"

#include <array>
#include <cmath>
#include <utility>

namespace swapgrid {

TileGridView::TileGridView(QWidget* parent)
    : QAbstractItemView(parent), m_parts(std::make_unique<Parts>(*this)) {
    installAccessibility();
    setItemDelegate(new CardDelegate(this));
    setSelectionMode(ExtendedSelection);
    setAutoScroll(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_AcceptTouchEvents);
    // A move with no button down is the only news of a release that went elsewhere.
    viewport()->setMouseTracking(true);

    connect(&m_parts->model, &ModelObserver::aboutToChange, this,
            [this](ModelObserver::Change change) {
                m_parts->cancelInput();
                m_parts->stage.track(change);
            });
    connect(&m_parts->stage, &Stage::zoomChanged, this, &TileGridView::zoomChanged);
    connect(&m_parts->stage, &Stage::requestChanged, this,
            [this] { scheduleDelayedItemsLayout(); });
    connect(&m_parts->model, &ModelObserver::changed, this, [this] {
        m_parts->selection.invalidate();
        scheduleDelayedItemsLayout();
        if (!m_parts->stage.isCommitting())
            notifyRowsChanged(*this);
    });
}

TileGridView::~TileGridView() = default;

int TileGridView::columns() const {
    return m_parts->stage.request().columns;
}

void TileGridView::setColumns(int columns) {
    GridRequest request = m_parts->stage.request();
    request.columns = std::clamp(columns, 0, maxColumns);
    m_parts->stage.setRequest(request);
}

QSize TileGridView::tileSize() const {
    return m_parts->stage.request().tileSize;
}

void TileGridView::setTileSize(QSize size) {
    GridRequest request = m_parts->stage.request();
    request.tileSize =
        size.expandedTo({minTileSide, minTileSide}).boundedTo({maxTileSide, maxTileSide});
    m_parts->stage.setRequest(request);
    setZoom(zoom());
}

int TileGridView::gap() const {
    return m_parts->stage.request().gap;
}

void TileGridView::setGap(int gap) {
    GridRequest request = m_parts->stage.request();
    request.gap = std::clamp(gap, 0, maxGap);
    m_parts->stage.setRequest(request);
}

double TileGridView::zoom() const {
    return m_parts->stage.request().zoom;
}

void TileGridView::setZoom(double zoom) {
    m_parts->stage.zoomAround(std::isnan(zoom) ? 1 : zoom, 0);
}

int TileGridView::animationMs() const {
    return m_parts->stage.animator().duration();
}

void TileGridView::setAnimationMs(int ms) {
    m_parts->stage.animator().setDuration(std::max(0, ms));
}

DragOptions TileGridView::dragOptions() const {
    return m_parts->drag.options();
}

void TileGridView::setDragOptions(const DragOptions& options) {
    DragOptions bounded = options;
    bounded.overlap =
        std::isnan(options.overlap) ? 0 : std::clamp(options.overlap, 0.0, maxOverlap);
    bounded.lockMs = std::clamp(options.lockMs, 0, maxLockMs);
    m_parts->drag.setOptions(bounded);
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

void TileGridView::setCommitFunction(std::function<bool(const Reorder&)> commit) {
    m_parts->drag.setCommitFunction(std::move(commit));
}

void TileGridView::setCustomStrategy(CollisionStrategy strategy) {
    m_parts->drag.setCustomStrategy(std::move(strategy));
}

void TileGridView::setSpecialRowsFunction(std::function<SlotSet()> specialRows) {
    m_parts->model.setSpecialRowsFunction(std::move(specialRows));
}

bool TileGridView::isDragging() const {
    return m_parts->drag.drag() != nullptr;
}

void TileGridView::cancelDrag() {
    m_parts->cancelInput();
}

SlotSet TileGridView::selectedSlots() const {
    return m_parts->selection.rows();
}

void TileGridView::setSelectedSlots(const SlotSet& rows) {
    const int count = model() ? model()->rowCount(rootIndex()) : 0;
    m_parts->selection.select(rows.intersected(SlotSet::range(0, count)));
}

int TileGridView::shownSlot(const QModelIndex& index) const {
    return m_parts->stage.shown().reorder().destinationOf(index.row());
}

int TileGridView::shownColumns() const {
    return m_parts->stage.layout()->metrics().columns;
}

QSize TileGridView::shownTileSize() const {
    return m_parts->stage.layout()->metrics().tile;
}

int TileGridView::shownGap() const {
    return m_parts->stage.layout()->metrics().gap;
}

QTransform TileGridView::boardTransform() const {
    m_parts->stage.catchUp();
    return m_parts->stage.camera().transform();
}

void TileGridView::setModel(QAbstractItemModel* model) {
    if (model == this->model())
        return;
    m_parts->cancelInput();
    // Ours are connected first, so a drag has ended before the base class reacts to a change.
    m_parts->model.setModel(model);
    QAbstractItemView::setModel(model);
    m_parts->model.watchDeletion();
    m_parts->stage.camera().moveTo({});
}

void TileGridView::setSelectionModel(QItemSelectionModel* selectionModel) {
    QAbstractItemView::setSelectionModel(selectionModel);
    m_parts->selection.invalidate();
}

void TileGridView::setRootIndex(const QModelIndex& index) {
    // A reset comes through here too, and keeps the scroll position, as in Qt's own views.
    const bool isOtherRoot = index != rootIndex();
    QAbstractItemView::setRootIndex(index);
    m_parts->model.setRoot(rootIndex());
    if (isOtherRoot)
        m_parts->stage.camera().moveTo({});
}

QRect TileGridView::visualRect(const QModelIndex& index) const {
    const int row = m_parts->model.rowOf(index);
    const VirtualSlots& shown = m_parts->stage.shown();
    if (row < 0 || row >= shown.layout().count())
        return {};
    const QRect cells = shown.estimatedCellsOf(shown.reorder().destinationOf(row));
    return m_parts->stage.camera().toViewport(shown.layout().metrics().rectOf(cells));
}

QModelIndex TileGridView::indexAt(const QPoint& point) const {
    return m_parts->model.indexOf(m_parts->stage.rowAt(point));
}

void TileGridView::scrollTo(const QModelIndex& index, ScrollHint hint) {
    if (m_parts->model.rowOf(index) >= 0)
        m_parts->stage.reveal(shownSlot(index), hint, 0);
}

QModelIndex TileGridView::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/) {
    const Step left = isRightToLeft() ? Step::Next : Step::Previous;
    const Step right = isRightToLeft() ? Step::Previous : Step::Next;
    // In the order of CursorAction.
    const std::array steps{Step::Up,   Step::Down,   left,           right,      Step::First,
                           Step::Last, Step::PageUp, Step::PageDown, Step::Next, Step::Previous};
    return m_parts->model.indexOf(m_parts->keys.focusAfter(steps.at(action)));
}

int TileGridView::horizontalOffset() const {
    return qRound(m_parts->stage.camera().offset().x());
}

int TileGridView::verticalOffset() const {
    return qRound(std::min(m_parts->stage.camera().offset().y(), 1e9));
}

bool TileGridView::isIndexHidden(const QModelIndex& index) const {
    return index.column() != 0;
}

void TileGridView::setSelection(const QRect& rect, QItemSelectionModel::SelectionFlags command) {
    constexpr auto changes = QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Deselect |
                             QItemSelectionModel::Toggle;
    if (!command.testAnyFlags(changes))
        return;
    const QRectF area = boardTransform().inverted().mapRect(QRectF(rect.normalized()));
    const SlotSet rows = m_parts->stage.layout()->slotsUnder(area);
    selectionModel()->select(m_parts->selection.toItemSelection(rows), command);
}

QRegion TileGridView::visualRegionForSelection(const QItemSelection& selection) const {
    // A click changes a tile or two; anything more is not worth finding.
    QRegion region;
    for (const QItemSelectionRange& range : selection) {
        if (range.height() > 1 || selection.size() > 2 || isDragging())
            return viewport()->rect();
        region += visualRect(range.topLeft());
    }
    return region;
}

QItemSelectionModel::SelectionFlags TileGridView::selectionCommand(const QModelIndex& index,
                                                                   const QEvent* event) const {
    // The base class selects rectangles; the input classes select runs of slots instead.
    if (event)
        return QItemSelectionModel::NoUpdate;
    if (selectionMode() == ExtendedSelection || selectionMode() == ContiguousSelection)
        return QItemSelectionModel::ClearAndSelect;
    return QAbstractItemView::selectionCommand(index, event);
}

void TileGridView::selectionChanged(const QItemSelection& selected,
                                    const QItemSelection& deselected) {
    m_parts->selection.invalidate();
    QAbstractItemView::selectionChanged(selected, deselected);
    if (!m_parts->stage.isCommitting())
        notifySelection(*this);
}

void TileGridView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QAbstractItemView::currentChanged(current, previous);
    // A commit may pass the focus through other rows; the drop tells where it ends.
    if (!m_parts->stage.isCommitting())
        notifyFocus(*this);
}

void TileGridView::dataChanged(const QModelIndex& topLeft, const QModelIndex& bottomRight,
                               const QList<int>& roles) {
    // For a range the base class visits every row, and for one row it repaints the tile's slot,
    // where a moving tile is not.
    if (topLeft == bottomRight)
        QAbstractItemView::dataChanged(topLeft, bottomRight, roles);
    else
        updateEditorData();
    if (topLeft != bottomRight || isDragging())
        viewport()->update();
}

void TileGridView::updateGeometries() {
    m_parts->stage.refit();
    QAbstractItemView::updateGeometries();
}

void TileGridView::scrollContentsBy(int /*dx*/, int /*dy*/) {
    m_parts->stage.camera().followScrollBars();
    updateEditorGeometries();
}

QSize TileGridView::viewportSizeHint() const {
    const GridMetrics& metrics = m_parts->stage.layout()->metrics();
    return metrics.rectOf({0, 0, columns() > 0 ? std::min(columns(), 8) : 4, 3}).size().toSize() +
           2 * QSize(metrics.gap, metrics.gap);
}

} // namespace swapgrid
