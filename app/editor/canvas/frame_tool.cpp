#include "editor/canvas/frame_tool.h"

#include "board/crop_edits.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace swapgrid {
namespace {

constexpr QLatin1StringView frameOfferKey("frame");

/// The focus on one axis after the picture is pulled by `distance`. If the picture cannot move on
/// that axis, the focus is kept, since it matters again if the tile changes shape.
double pulledFocus(double focus, double distance, double picture, double frame) {
    if (picture - frame < 1)
        return focus;
    const double margin = frame / picture / 2;
    return std::clamp(std::clamp(focus, margin, 1 - margin) - distance / picture, margin,
                      1 - margin);
}

} // namespace

FrameTool::FrameTool(EditorContext& editor) : QObject(&editor), m_editor(editor) {
    editor.view().installEventFilter(this);
    editor.view().viewport()->installEventFilter(this);
    connect(&editor.view(), &BoardView::painted, this, &FrameTool::paintMove);
    connect(&editor.document(), &Document::changed, this, [this] {
        cancel();
        setOn(m_isOn && suits(m_editor));
    });
    connect(&editor.document(), &Document::opened, this, [this] { setOn(false); });
    connect(&editor.offers(), &OfferBar::dismissed, this,
            [this](const QString& key) { setOn(m_isOn && key != frameOfferKey); });
}

bool FrameTool::suits(const EditorContext& editor) {
    return editor.board().grid.fit == Fit::Cover && editor.model().hasPictures();
}

void FrameTool::setOn(bool isOn) {
    if (std::exchange(m_isOn, isOn) == isOn)
        return;
    cancel();
    BoardView& view = m_editor.view();
    if (isOn) {
        const QString help = tr("Drag a picture inside its tile, or move it with the arrow keys. "
                                "Page Up and Page Down choose another.");
        m_editor.offers().offer({frameOfferKey, help, tr("Done"), [this] { setOn(false); }});
        m_editor.report(help);
        view.cancelDrag();
        view.setFocus();
    } else {
        m_editor.offers().withdraw(frameOfferKey);
        view.viewport()->unsetCursor();
    }
    Q_EMIT toggled(isOn);
}

bool FrameTool::eventFilter(QObject* watched, QEvent* event) {
    if (!m_isOn)
        return false;
    const bool isOfViewport = watched == m_editor.view().viewport();
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        return isOfViewport && filterMouse(*static_cast<QMouseEvent*>(event));
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return filterKey(*static_cast<QKeyEvent*>(event));
    case QEvent::FocusOut:
        finish();
        return false;
    default:
        return false;
    }
}

bool FrameTool::filterMouse(const QMouseEvent& event) {
    BoardView& view = m_editor.view();
    const int slot = view.indexAt(event.position().toPoint()).row();
    const bool isOnPicture = slot >= 0 && hasPicture(m_editor.board().tiles[slot]);
    if (event.type() == QEvent::MouseButtonRelease) {
        const bool wasMoving = m_move.has_value();
        finish();
        return wasMoving;
    }
    if (event.type() != QEvent::MouseMove) {
        // With Ctrl or Shift, a click selects as usual.
        if (event.button() != Qt::LeftButton || event.modifiers() != Qt::NoModifier || !isOnPicture)
            return false;
        if (!m_editor.selection().contains(slot))
            view.selectionModel()->setCurrentIndex(m_editor.model().index(slot),
                                                   QItemSelectionModel::ClearAndSelect);
        if (begin(slot))
            m_move->pressedAt = event.position();
        return true;
    }
    if (event.buttons() == Qt::NoButton) {
        view.viewport()->setCursor(isOnPicture ? Qt::SizeAllCursor : Qt::ArrowCursor);
        return true;
    }
    if (m_move) {
        m_move->distance = event.position() - m_move->pressedAt;
        view.viewport()->update();
    }
    return m_move.has_value();
}

bool FrameTool::filterKey(const QKeyEvent& event) {
    constexpr double stepsAcrossTile = 25;
    const int key = event.key();
    const auto is = [key](Qt::Key wanted) { return key == wanted ? 1 : 0; };
    const QPoint way(is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up));
    const int page = is(Qt::Key_PageDown) - is(Qt::Key_PageUp);
    const bool ends = key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter;
    if ((event.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier ||
        m_editor.view().isDragging() || (way.isNull() && page == 0 && !ends))
        return false;
    const int current = m_editor.view().currentIndex().row();
    if (event.type() == QEvent::KeyRelease) {
        // A key that is held makes one undo step.
        if (!way.isNull() && !event.isAutoRepeat())
            finish();
    } else if (page != 0) {
        stepToPicture(page);
    } else if (ends) {
        const bool staysOn = key == Qt::Key_Escape && m_move;
        cancel();
        setOn(staysOn);
    } else if (m_move || begin(current)) {
        m_move->distance += QPointF(way) * rectOf(m_move->slot).width() / stepsAcrossTile;
        m_editor.view().viewport()->update();
    }
    return true;
}

void FrameTool::stepToPicture(int way) {
    finish();
    const Board& board = m_editor.board();
    for (int slot = m_editor.view().currentIndex().row() + way; slot >= 0 && slot < board.count();
         slot += way) {
        if (hasPicture(board.tiles[slot]) && !rectOf(slot).isEmpty()) {
            m_editor.view().goTo(slot);
            return;
        }
    }
}

bool FrameTool::begin(int slot) {
    const QImage& picture = m_editor.view().faces().pictures().thumbnailAt(slot).image;
    if (!picture.isNull())
        m_move = Move{slot, picture};
    m_editor.view().viewport()->update();
    return !picture.isNull();
}

void FrameTool::finish() {
    if (!m_move)
        return;
    const Move move = *m_move;
    cancel();
    const QPointF focus = focusAfter(move);
    if (move.distance.isNull() || focus == shownFocusOf(*m_editor.board().tiles[move.slot]))
        return;
    const SlotSet selected = m_editor.selectedTiles();
    Edit edit = changeEdit(m_editor.model(),
                           selected.contains(move.slot) ? selected : SlotSet::of({move.slot}),
                           [focus](Tile& tile) { focusTile(tile, focus); });
    m_editor.perform(tr("Frame"), std::move(edit));
    m_editor.report(tr("Centred on %L1% across and %L2% down.")
                        .arg(qRound(focus.x() * 100))
                        .arg(qRound(focus.y() * 100)));
}

void FrameTool::cancel() {
    if (std::exchange(m_move, std::nullopt))
        m_editor.view().viewport()->update();
}

QRectF FrameTool::rectOf(int slot) const {
    return m_editor.view().visualRect(m_editor.model().index(slot));
}

QPointF FrameTool::focusAfter(const Move& move) const {
    const Tile& tile = *m_editor.board().tiles[move.slot];
    const FaceStyle& style = m_editor.view().faces().style();
    const QRectF picture = pictureRect(rectOf(move.slot), tile, style, move.picture.size());
    const QRectF frame = pictureFrame(rectOf(move.slot), tile, style);
    const QPointF focus = shownFocusOf(tile);
    return {pulledFocus(focus.x(), move.distance.x(), picture.width(), frame.width()),
            pulledFocus(focus.y(), move.distance.y(), picture.height(), frame.height())};
}

/// The rest of the board fades, and the part of the picture that the tile hides shows faintly.
void FrameTool::paintMove() const {
    if (!m_move)
        return;
    BoardView& view = m_editor.view();
    const FaceStyle& style = view.faces().style();
    const QRectF rect = rectOf(m_move->slot);
    Tile tile = *m_editor.board().tiles[m_move->slot];
    focusTile(tile, focusAfter(*m_move));

    QPainter painter(view.viewport());
    const QRectF whole = pictureRect(rect, tile, style, m_move->picture.size());
    painter.setOpacity(0.6);
    painter.fillRect(view.viewport()->rect(), view.palette().base());
    painter.setOpacity(1);
    painter.fillRect(whole, view.palette().base());
    painter.setOpacity(0.5);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(whole, m_move->picture.transformed(QTransform().rotate(tile.rotate)));
    painter.setOpacity(1);
    paintFace(painter, rect, tile, style, m_move->picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(view.palette().highlight(), 2));
    painter.drawRoundedRect(rect, cornerRadius(style), cornerRadius(style));
}

} // namespace swapgrid
