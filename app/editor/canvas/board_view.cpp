#include "editor/canvas/board_view.h"

#include <QKeyEvent>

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
    setModel(&model);
    applySettings();

    connect(&model, &BoardModel::modelReset, this, [this] { scrollToTop(); });
    connect(&document, &Document::settingsChanged, this, &BoardView::applySettings);
    // A model tracks every selected row through every move, which is slow, so an edit clears the
    // selection first and sets it afterwards.
    connect(&document, &Document::aboutToEdit, this, [this] {
        cancelDrag();
        clearSelection();
    });
    connect(&document, &Document::edited, this, &BoardView::showEdit);
    connect(&thumbnails, &Thumbnails::changed, this, [this] { viewport()->update(); });
    connect(this, &BoardView::dragStarted, this, [this](const QModelIndex& grabbed) {
        m_focusAtLift = {selectedSlots(), grabbed.row()};
    });
    connect(this, &BoardView::doubleClicked, this,
            [this](const QModelIndex& index) { Q_EMIT opened(index.row()); });
}

void BoardView::applySettings() {
    const Board& board = m_document.board();
    setColumns(board.grid.columns);
    setTileSize({board.grid.tileWidth, board.grid.tileHeight});
    setGap(board.grid.gap);
    setDragOptions(board.drag);
}

bool BoardView::commitReorder(const Reorder& reorder) {
    m_document.commit(tr("Move %Ln Tile(s)", nullptr, reorder.carried().size()),
                      reorderEdit(reorder, m_focusAtLift.selection, m_focusAtLift.current),
                      m_focusAtLift);
    return true;
}

void BoardView::showEdit(const SlotSet& selection, int current) {
    setSelectedSlots(selection);
    if (const QModelIndex index = model()->index(current, 0); index.isValid()) {
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
        scrollTo(index);
    }
}

void BoardView::perform(const QString& text, Edit edit) {
    m_document.perform(text, std::move(edit), {selectedSlots(), currentIndex().row()});
}

void BoardView::paintEvent(QPaintEvent* event) {
    m_faces.beginFrame();
    TileGridView::paintEvent(event);
    const bool wasWhole = event->region() == QRegion(viewport()->rect());
    m_faces.endFrame(wasWhole);
    if (wasWhole && std::exchange(m_lacksPictures, m_faces.metProblem()) != m_faces.metProblem())
        Q_EMIT lacksPicturesChanged();
    Q_EMIT painted();
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (!isDragging() && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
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
    TileGridView::mousePressEvent(event);
}

} // namespace swapgrid
