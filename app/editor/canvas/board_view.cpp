#include "editor/canvas/board_view.h"

#include "board/board_layout.h"
#include "editor/recording/collision_overlay.h"

#include <QDragEnterEvent>
#include <QMimeData>
#include <QPainter>

namespace swapgrid {

BoardView::BoardView(Document& document, QWidget* parent)
    : TileGridView(parent), m_document(document), m_faces(*this, document.model(), m_thumbnails) {
    setAccessibleName(tr("Board"));
    setAccessibleDescription(tr("Arrow keys choose a tile, and Space lifts it."));
    setFrameShape(NoFrame);
    setEditTriggers(NoEditTriggers);
    setAcceptDrops(true);
    setItemDelegate(&m_faces);
    bindToDocument();

    connect(&m_thumbnails, &Thumbnails::changed, this, [this] { viewport()->update(); });
    connect(this, &BoardView::doubleClicked, this,
            [this](const QModelIndex& index) { Q_EMIT opened(index.row()); });
    connect(this, &BoardView::evaluated, this, [this](const Evaluation& evaluation) {
        m_evaluation = evaluation;
        if (m_showsCollisions)
            viewport()->update();
    });
}

void BoardView::bindToDocument() {
    BoardModel& model = m_document.model();
    setSpecialRowsFunction([&model] { return model.specialSlots(); });
    setModel(&model);
    applySettings();
    connect(&m_document, &Document::settingsChanged, this, &BoardView::applySettings);
    connect(&model, &BoardModel::modelReset, this, [this] { scrollToTop(); });

    connect(this, &BoardView::dragStarted, this, [this](const QModelIndex& grabbed) {
        m_selectionAtLift = selectedSlots();
        m_grabbed = grabbed.row();
    });
    setCommitFunction([this](const Reorder& reorder) {
        const int count = reorder.carried().size();
        m_document.perform(count == 1 ? tr("Move Tile") : tr("Move %L1 Tiles").arg(count),
                           reorderEdit(reorder, m_selectionAtLift, m_grabbed), m_selectionAtLift,
                           m_grabbed);
        return true;
    });
    connect(this, &BoardView::dropped, this, [this] { m_grabbed = -1; });
    connect(this, &BoardView::dragCancelled, this, [this] { m_grabbed = -1; });

    // A model tracks every selected row through every move, so the selection sits edits out.
    connect(&m_document, &Document::aboutToEdit, this, [this] {
        if (isDragging())
            cancelDrag();
        clearSelection();
    });
    connect(&m_document, &Document::edited, this, &BoardView::showEdit);
}

void BoardView::applySettings() {
    const Board& board = m_document.board();
    setColumns(board.grid.columns);
    setTileSize({board.grid.tileWidth, board.grid.tileHeight});
    setGap(board.grid.gap);
    setDragOptions(board.drag);
}

void BoardView::showEdit(const SlotSet& selection, int current) {
    // After a drop, the view restores the selection itself and scrolls gently.
    if (m_grabbed >= 0)
        return;
    setSelectedSlots(selection);
    if (const QModelIndex index = model()->index(current, 0); index.isValid()) {
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
        scrollTo(index);
    }
}

void BoardView::perform(const QString& text, Edit edit) {
    m_document.perform(text, std::move(edit), selectedSlots(), currentIndex().row());
}

void BoardView::setShowsCollisions(bool shows) {
    if (std::exchange(m_showsCollisions, shows) == shows)
        return;
    viewport()->update();
    Q_EMIT showsCollisionsChanged(shows);
}

int BoardView::slotForDrop(QPoint point) const {
    const int count = m_document.board().count();
    const GridMetrics metrics{shownColumns(), shownTileSize(), shownGap()};
    const QPointF onBoard = boardTransform().inverted().map(QPointF(point));
    const double half = metrics.gap / 2.0;
    const auto cellAt = [&](double position, double pitch) {
        return std::floor((position - half) / pitch);
    };
    const QRect cell(static_cast<int>(std::clamp(cellAt(onBoard.x(), metrics.columnPitch()), 0.0,
                                                 metrics.columns - 1.0)),
                     static_cast<int>(std::max(cellAt(onBoard.y(), metrics.rowPitch()), 0.0)), 1,
                     1);
    // A cell that spans have left bare belongs to the next tile along.
    for (int step = 0; step < metrics.columns + maxSpan; ++step) {
        const int column = cell.x() + step;
        const QRect next(column % metrics.columns, cell.y() + column / metrics.columns, 1, 1);
        const int slot =
            indexAt(boardTransform().map(metrics.rectOf(next).center()).toPoint()).row();
        if (slot >= 0)
            return slot;
    }
    return count;
}

void BoardView::paintEvent(QPaintEvent* event) {
    m_faces.beginFrame();
    TileGridView::paintEvent(event);
    const bool wasWhole = event->region() == QRegion(viewport()->rect());
    m_faces.endFrame(wasWhole);
    if (wasWhole && std::exchange(m_lacksPictures, m_faces.metProblem()) != m_faces.metProblem())
        Q_EMIT lacksPicturesChanged();

    const bool paintsCollisions = m_showsCollisions && isDragging();
    if (!paintsCollisions && m_dropSlot < 0 && m_document.board().count() > 0)
        return;
    QPainter painter(viewport());
    if (m_document.board().count() == 0)
        paintEmptyHint(painter);
    else if (paintsCollisions)
        paintCollisions(painter, m_evaluation, boardTransform(), viewport()->rect());
    else
        paintDropMark(painter);
}

void BoardView::paintEmptyHint(QPainter& painter) const {
    const QRect frame = viewport()->rect().adjusted(24, 24, -24, -24);
    QColor ink = palette().color(QPalette::Text);
    ink.setAlpha(60);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(m_dropSlot < 0 ? ink : palette().color(QPalette::Highlight), 2, Qt::DashLine));
    painter.drawRoundedRect(frame, 14, 14);

    ink.setAlpha(190);
    painter.setPen(ink);
    const QRect words = frame.adjusted(16, 0, -16, 0);
    const int half = words.height() / 2;
    painter.drawText(words.adjusted(0, half + 6, 0, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                     tr("You can also paste pictures, lines of text or colour codes."));
    QFont large = font();
    large.setPixelSize(fontInfo().pixelSize() * 5 / 3);
    painter.setFont(large);
    painter.drawText(words.adjusted(0, 0, 0, -half),
                     Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap,
                     tr("Drop pictures or folders here"));
}

/// A bar on the side where the dropped things will go in.
void BoardView::paintDropMark(QPainter& painter) const {
    const int last = m_document.board().count() - 1;
    const QRectF tile = visualRect(model()->index(std::min(m_dropSlot, last), 0));
    const bool isOnLeft = (m_dropSlot <= last) != isRightToLeft();
    const double x = isOnLeft ? tile.left() - shownGap() / 2.0 : tile.right() + shownGap() / 2.0;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().color(QPalette::Active, QPalette::Highlight), 5, Qt::SolidLine,
                        Qt::RoundCap));
    painter.drawLine(QLineF(x, tile.top(), x, tile.bottom()));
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

void BoardView::dragEnterEvent(QDragEnterEvent* event) {
    dragMoveEvent(event);
}

void BoardView::dragMoveEvent(QDragMoveEvent* event) {
    const QMimeData& offered = *event->mimeData();
    if (!offered.hasUrls() && !offered.hasImage() && !offered.hasText() && !offered.hasColor()) {
        event->ignore();
        return;
    }
    // Never a move: the source would then delete the originals.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    setDropSlot(slotForDrop(event->position().toPoint()));
}

void BoardView::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    setDropSlot(-1);
}

void BoardView::dropEvent(QDropEvent* event) {
    setDropSlot(-1);
    event->setDropAction(Qt::CopyAction);
    event->accept();
    Q_EMIT received(*event->mimeData(), slotForDrop(event->position().toPoint()));
}

void BoardView::setDropSlot(int slot) {
    if (std::exchange(m_dropSlot, slot) != slot)
        viewport()->update();
}

} // namespace swapgrid
