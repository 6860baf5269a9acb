// The view's answers about what is on screen, to the host and to QAbstractItemView. The files
// beside this one have its properties, events, index widgets and size hints.

#include <swapgrid/tile_grid_view.h>

#include "grid/accessibility/announcements.h"
#include "grid/render/card_delegate.h"
#include "grid/view_parts.h"
#include "layout/cell_grid.h"

#include <array>
#include <utility>

namespace swapgrid {

TileGridView::TileGridView(QWidget* parent) : QAbstractItemView(parent) {
    // Making the parts sends the view events, so m_parts must be null by then, not uninitialised.
    m_parts = std::make_unique<Parts>(*this);
    installAccessibility();
    setItemDelegate(new CardDelegate(this));
    setSelectionMode(ExtendedSelection);
    setAutoScroll(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    TileGridView::setupViewport(viewport());
}

TileGridView::~TileGridView() {
    // Cancelling a QDrag that is over this view sends it an event, which needs the parts.
    m_parts->dragSource.cancel();
    m_parts.reset();
}

void TileGridView::setupViewport(QWidget* viewport) {
    viewport->setAttribute(Qt::WA_AcceptTouchEvents);
    // If another window takes the release, only a move with no button down tells the view so.
    viewport->setMouseTracking(true);
}

bool TileGridView::isDragging() const {
    return m_parts->drag.drag() != nullptr && !m_parts->drag.isIncoming();
}

bool TileGridView::isResizing() const {
    return m_parts->resize.isActive();
}

void TileGridView::cancelDrag() {
    m_parts->dragSource.cancel();
    m_parts->cancelInput();
}

SlotSet TileGridView::selectedSlots() const {
    return m_parts->selection.rows();
}

void TileGridView::setSelectedSlots(const SlotSet& rows) {
    m_parts->selection.select(rows.intersected(SlotSet::range(0, m_parts->rowCount())));
}

int TileGridView::shownSlot(const QModelIndex& index) const {
    const int row = index.row();
    const bool isShown = row >= 0 && row < m_parts->scene.layout.committed()->count();
    return isShown ? m_parts->scene.layout.shown().positionOf(row) : row;
}

int TileGridView::positionOf(const QModelIndex& index) const {
    const int row = m_parts->shownRowOf(index);
    return row < 0 ? index.row() : m_parts->scene.layout.committed()->positionOf(row);
}

QModelIndex TileGridView::indexAtPosition(int position) const {
    const Layout& layout = *m_parts->scene.layout.committed();
    const bool isShown = position >= 0 && position < layout.count();
    return m_parts->model.indexOf(isShown ? layout.slotAtPosition(position) : position);
}

QRect TileGridView::shownCells(const QModelIndex& index) const {
    const ViewLayout& layout = m_parts->scene.layout;
    const int row = m_parts->shownRowOf(index);
    if (row < 0 || layout.metrics().kind != LayoutKind::Cells)
        return {};
    return CellGrid(layout.metrics()).cellsOf(layout.shown().rectOf(row));
}

QModelIndex TileGridView::shownHeading(const QModelIndex& index) const {
    const int row = m_parts->shownRowOf(index);
    return row < 0 ? QModelIndex()
                   : m_parts->model.indexOf(m_parts->scene.layout.shown().headingOf(row));
}

int TileGridView::shownTileCount(const QModelIndex& heading) const {
    const int row = m_parts->shownRowOf(heading);
    return row < 0 ? 0 : m_parts->scene.layout.shown().tileCountOf(row);
}

SlotSet TileGridView::visibleRows() const {
    return m_parts->scene.paintedRows().intersected(SlotSet::range(0, m_parts->rowCount()));
}

int TileGridView::insertionSlotAt(const QPoint& point) const {
    const GridScene& scene = m_parts->scene;
    const int slot =
        scene.layout.committed()->insertionSlotAt(scene.camera.viewpoint().toBoard(point));
    return std::min(slot, m_parts->rowCount());
}

QPoint TileGridView::cellAt(const QPoint& point) const {
    const GridScene& scene = m_parts->scene;
    return CellGrid(scene.layout.metrics()).cellNearest(scene.camera.viewpoint().toBoard(point));
}

QRect TileGridView::visualRectOfCells(const QRect& cells) const {
    const GridScene& scene = m_parts->scene;
    return scene.camera.viewpoint().toViewport(CellGrid(scene.layout.metrics()).rectOf(cells));
}

int TileGridView::shownColumns() const {
    return m_parts->scene.layout.metrics().columns;
}

QSize TileGridView::shownTileSize() const {
    return turned(m_parts->scene.layout.metrics().tile, orientation());
}

int TileGridView::shownGap() const {
    return m_parts->scene.layout.metrics().gap;
}

QTransform TileGridView::boardTransform() const {
    return m_parts->scene.camera.viewpoint().transform();
}

void TileGridView::setModel(QAbstractItemModel* model) {
    if (model == this->model())
        return;
    m_parts->cancelInput();
    // The observer connects to the model before the base class does, so a drag has ended by the
    // time that the base class reacts to a change.
    m_parts->model.setModel(model);
    QAbstractItemView::setModel(model);
    m_parts->model.watchDeletion();
    m_parts->scene.camera.moveTo({});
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
        m_parts->scene.camera.moveTo({});
}

QRect TileGridView::visualRect(const QModelIndex& index) const {
    const int row = m_parts->shownRowOf(index);
    const Arrangement& shown = m_parts->scene.layout.shown();
    if (row < 0 || shown.isHidden(row))
        return {};
    return m_parts->scene.camera.viewpoint().toViewport(shown.estimatedRectOf(row));
}

QModelIndex TileGridView::indexAt(const QPoint& point) const {
    return m_parts->model.indexOf(m_parts->scene.rowAt(point));
}

void TileGridView::scrollTo(const QModelIndex& index, ScrollHint hint) {
    m_parts->scene.transitions.applyPendingChanges();
    m_parts->scene.scrolling.reveal(m_parts->model.rowOf(index), hint, 0);
}

void TileGridView::keyboardSearch(const QString& search) {
    m_parts->scene.transitions.prepareForGesture();
    m_parts->keys.search(search);
}

QModelIndex TileGridView::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/) {
    const auto arrow = [this](Qt::Key key) {
        return *m_parts->scene.camera.viewpoint().stepOfKey(key);
    };
    // In the order of CursorAction.
    const std::array steps{arrow(Qt::Key_Up),    arrow(Qt::Key_Down), arrow(Qt::Key_Left),
                           arrow(Qt::Key_Right), Step::First,         Step::Last,
                           Step::PageUp,         Step::PageDown,      Step::Next,
                           Step::Previous};
    return m_parts->model.indexOf(m_parts->keys.focusAfter(steps.at(action)));
}

int TileGridView::horizontalOffset() const {
    return qRound(std::min(turned(m_parts->scene.camera.offset(), orientation()).x(), 1e9));
}

int TileGridView::verticalOffset() const {
    return qRound(std::min(turned(m_parts->scene.camera.offset(), orientation()).y(), 1e9));
}

bool TileGridView::isIndexHidden(const QModelIndex& index) const {
    const int row = m_parts->shownRowOf(index);
    return index.column() != modelColumn() ||
           (row >= 0 && m_parts->scene.layout.shown().isHidden(row));
}

void TileGridView::setSelection(const QRect& rect, QItemSelectionModel::SelectionFlags command) {
    constexpr auto changes = QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Deselect |
                             QItemSelectionModel::Toggle;
    if (!command.testAnyFlags(changes))
        return;
    const QRectF area = boardTransform().inverted().mapRect(QRectF(rect.normalized()));
    const SlotSet rows = m_parts->scene.layout.committed()->slotsUnder(area);
    selectionModel()->select(m_parts->selection.toItemSelection(rows), command);
}

QRegion TileGridView::visualRegionForSelection(const QItemSelection& selection) const {
    // A click changes a tile or two, and only those are repainted. A larger change repaints all, as
    // does a heading, which may be stuck to the top of the viewport.
    constexpr int mostRanges = 2;
    QRegion region;
    for (const QItemSelectionRange& range : selection) {
        const QModelIndex tile = range.topLeft().sibling(range.top(), modelColumn());
        if (range.height() > 1 || selection.size() > mostRanges || isDragging() ||
            shownHeading(tile) == tile)
            return viewport()->rect();
        region += visualRect(tile);
    }
    // A tile gains or loses its resize handles when it becomes or ceases to be the only one
    // selected.
    if (const SlotSet rows = selectedSlots(); isResizable() && rows.size() <= mostRanges + 1) {
        for (const int row : rows.toVector())
            region += visualRect(m_parts->model.indexOf(row));
    }
    return region;
}

QItemSelectionModel::SelectionFlags TileGridView::selectionCommand(const QModelIndex& index,
                                                                   const QEvent* event) const {
    // The base class selects rectangles; the input classes select runs of slots instead.
    if (event)
        return QItemSelectionModel::NoUpdate;
    if (selectionMode() == ExtendedSelection || selectionMode() == ContiguousSelection)
        return QItemSelectionModel::ClearAndSelect |
               (selectionBehavior() == SelectRows ? QItemSelectionModel::Rows
                                                  : QItemSelectionModel::NoUpdate);
    return QAbstractItemView::selectionCommand(index, event);
}

void TileGridView::selectionChanged(const QItemSelection& selected,
                                    const QItemSelection& deselected) {
    m_parts->selection.invalidate();
    QAbstractItemView::selectionChanged(selected, deselected);
    if (!m_parts->isCommitting())
        notifySelection(*this, m_parts->selection.rowsOf(selected),
                        m_parts->selection.rowsOf(deselected));
}

void TileGridView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QAbstractItemView::currentChanged(current, previous);
    // Another view that shares the selection model may move the focus in any column.
    for (const QModelIndex& index : {current, previous})
        update(index.siblingAtColumn(modelColumn()));
    // A commit may pass the focus through other rows; the drop tells where it ends.
    if (!m_parts->isCommitting())
        notifyFocus(*this);
}

void TileGridView::doItemsLayout() {
    m_parts->scene.sizes.invalidateForNewLayout();
    QAbstractItemView::doItemsLayout();
}

void TileGridView::updateGeometries() {
    m_parts->scene.transitions.viewportResized();
    QAbstractItemView::updateGeometries();
}

void TileGridView::scrollContentsBy(int /*dx*/, int /*dy*/) {
    m_parts->scene.camera.followScrollBars();
    updateEditorGeometries();
}

} // namespace swapgrid
