#include "editor/canvas/board_view.h"

#include "board/cell_edits.h"
#include "board/section_edits.h"
#include "faces/heading_face.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace swapgrid {

BoardView::BoardView(Document& document, Thumbnails& thumbnails, QWidget* parent)
    : TileGridView(parent), m_document(document), m_thumbnails(thumbnails),
      m_faces(*this, document.model(), thumbnails) {
    setAccessibleName(tr("Board"));
    setAccessibleDescription(tr("Arrow keys choose a tile, and Space lifts it."));
    setFrameShape(NoFrame);
    setEditTriggers(NoEditTriggers);
    setItemDelegate(&m_faces);

    BoardModel& model = document.model();
    setSpecialRowsFunction([&model] { return model.specialSlots(); });
    setCommitFunction([this](const Reorder& reorder) { return commitReorder(reorder); });
    setCellCommitFunction([this](const CellChange& change) { return commitCells(change); });
    setResizable(true);
    setInsertAtEnd(true);
    setFastScrolling(true);
    setModel(&model);
    applySettings();

    connect(&document, &Document::opened, this, [this] { scrollToTop(); });
    connect(&document, &Document::settingsChanged, this, &BoardView::applySettings);
    connect(&document, &Document::changed, this, &BoardView::applyColumns);
    connect(this, &BoardView::zoomChanged, this, &BoardView::applyColumns);
    // A model tracks every selected row through every move, which is slow, so an edit clears the
    // selection first and sets it afterwards.
    connect(&document, &Document::aboutToEdit, this, [this] {
        cancelDrag();
        clearSelection();
    });
    connect(&document, &Document::edited, this, &BoardView::showEdit);
    // The view repaints only tiles, but an edit or a cancelled drag can move the lanes too.
    const auto repaintAll = [this] { viewport()->update(); };
    connect(&document, &Document::changed, this, repaintAll);
    connect(this, &BoardView::dragCancelled, this, repaintAll);
    connect(this, &BoardView::dragStarted, this, [this](const QModelIndex& grabbed) {
        m_focusAtLift = {selectedSlots(), grabbed.row()};
    });
    connect(this, &BoardView::doubleClicked, this,
            [this](const QModelIndex& index) { Q_EMIT opened(index.row()); });
}

void BoardView::applySettings() {
    const Board& board = m_document.board();
    setTileSize({board.grid.tileWidth, board.grid.tileHeight});
    setGap(board.grid.gap);
    setLayoutKind(board.grid.layout);
    setMinimumRows(board.grid.rows);
    setHeadingPlace(board.grid.headings);
    setDragOptions(board.drag);
    applyColumns();
    viewport()->update();
}

/// For justified lines with automatic columns, sets the number of whole columns that fit. The view
/// would otherwise use its exact width, which a trace and an export cannot reproduce.
void BoardView::applyColumns() {
    const GridSettings& grid = m_document.board().grid;
    if (grid.columns > 0 || grid.layout != LayoutKind::Justified) {
        setColumns(grid.columns);
        return;
    }
    const GridMetrics zoomed{
        .tile = tileSize() * zoom(), .gap = qRound(gap() * zoom()), .headings = grid.headings};
    const int width = maximumViewportSize().width() - verticalScrollBar()->sizeHint().width();
    setColumns(zoomed.columnsFitting(width, !m_document.model().headings().isEmpty()));
}

void BoardView::resizeEvent(QResizeEvent* event) {
    applyColumns();
    TileGridView::resizeEvent(event);
}

bool BoardView::commitReorder(const Reorder& reorder) {
    m_document.commit(tr("Move %Ln Tile(s)", nullptr, reorder.carried().size()),
                      reorderEdit(reorder, m_focusAtLift.selection, m_focusAtLift.current),
                      m_focusAtLift);
    return true;
}

bool BoardView::commitCells(const CellChange& change) {
    Focus before = m_focusAtLift;
    QString text = tr("Move %Ln Tile(s)", nullptr, before.selection.size());
    if (change.kind == CellChange::Kind::Resize) {
        const auto resized = std::ranges::find_if(change.moves, [](const CellChange::Move& move) {
            return move.from.size() != move.to.size();
        });
        if (resized == change.moves.end())
            return true;
        before = {SlotSet::of({resized->row}), resized->row};
        text = tr("Resize");
        if (resized->from.size().expandedTo(resized->to.size()) != resized->from.size())
            Q_EMIT tileEnlarged();
    }
    m_document.commit(
        text, cellChangeEdit(m_document.model(), change, before.selection, before.current), before);
    return true;
}

void BoardView::showEdit(const SlotSet& selection, int current) {
    setSelectedSlots(selection);
    if (const QModelIndex index = model()->index(current, 0); index.isValid()) {
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
        scrollTo(index);
    }
}

double BoardView::shownZoom() const {
    return fitWidth() ? static_cast<double>(shownTileSize().width()) / tileSize().width() : zoom();
}

void BoardView::perform(const QString& text, Edit edit) {
    m_document.perform(text, std::move(edit), {selectedSlots(), currentIndex().row()});
}

void BoardView::goTo(int slot) {
    const QModelIndex index = model()->index(slot, 0);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    scrollTo(index);
}

void BoardView::setFolded(const SlotSet& headings, bool folded) {
    perform(folded ? tr("Fold Section") : tr("Unfold Section"),
            foldEdit(m_document.model(), headings, folded));
}

void BoardView::paintEvent(QPaintEvent* event) {
    m_faces.beginFrame();
    if (headingPlace() == HeadingPlace::Beside)
        paintLanes();
    TileGridView::paintEvent(event);
    Q_EMIT painted();
}

void BoardView::paintLanes() {
    const Board& board = m_document.board();
    const FaceStyle style{.cell = shownTileSize(),
                          .tileBackground = tileBackgroundOf(palette()),
                          .direction = layoutDirection()};
    // Clip the lanes, which can be taller than the painter's coordinate range.
    const QRectF nearby = viewport()->rect().adjusted(-32, -32, 32, 32);
    QPainter painter(viewport());
    for (const int slot : visibleRows().intersected(m_document.model().headings()).toVector()) {
        if (board.tiles[slot]->folded)
            continue;
        const QRect label = visualRect(model()->index(slot, 0));
        paintLane(painter, laneBeside(label, shownColumns(), shownGap(), style) & nearby,
                  *board.tiles[slot], style);
    }
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (!isDragging() && !isResizing() && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        Q_EMIT opened(currentIndex().row());
        return;
    }
    const bool movesFocus = key >= Qt::Key_Home && key <= Qt::Key_PageDown;
    if (movesFocus && !m_faces.isFocusVisible()) {
        m_faces.setFocusVisible(true);
        viewport()->update();
    }
    TileGridView::keyPressEvent(event);
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    m_faces.setFocusVisible(false);
    update(currentIndex());
    if (!foldAt(*event))
        TileGridView::mousePressEvent(event);
}

void BoardView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!foldAt(*event))
        TileGridView::mouseDoubleClickEvent(event);
}

bool BoardView::foldAt(const QMouseEvent& event) {
    const QPoint point = event.position().toPoint();
    const QModelIndex heading = indexAt(point);
    if (event.button() != Qt::LeftButton || isDragging() || !heading.data(SectionRole).toBool() ||
        !m_faces.foldArrowRect(visualRect(heading)).contains(point))
        return false;
    setFolded(SlotSet::of({heading.row()}), !heading.data(FoldedRole).toBool());
    return true;
}

} // namespace swapgrid
