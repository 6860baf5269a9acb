#include "editor/text/in_place_editor.h"

#include "board/sections.h"
#include "editor/canvas/board_view.h"

#include <QApplication>
#include <QLayout>
#include <QPainter>
#include <QScrollBar>
#include <QStyle>

#include <algorithm>

namespace swapgrid {

InPlaceEditor::InPlaceEditor(Document& document, BoardView& view)
    : TileTextForm(document, view, &view), m_document(document), m_view(view) {
    hide();
    setAccessibleName(tr("Text of the tile"));
    setAttribute(Qt::WA_NoMousePropagation);
    layout()->setSizeConstraint(QLayout::SetNoConstraint);

    connect(this, &InPlaceEditor::finished, this, &InPlaceEditor::finish);
    connect(this, &InPlaceEditor::contentChanged, this, &InPlaceEditor::followTile);
    connect(&document, &Document::changed, this, &InPlaceEditor::followTile);
    for (const QScrollBar* bar : {view.horizontalScrollBar(), view.verticalScrollBar()}) {
        connect(bar, &QScrollBar::valueChanged, this, &InPlaceEditor::followTile);
        connect(bar, &QScrollBar::rangeChanged, this, &InPlaceEditor::followTile,
                Qt::QueuedConnection);
    }
    connect(&view, &BoardView::zoomChanged, this, &InPlaceEditor::followTile);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        // The editor stays open while a menu or another window has the focus, for copying text.
        if (isVisible() && now && now->window() == window() && !isAncestorOf(now)) {
            hide();
            showSlot(-1);
        }
    });
}

InPlaceEditor::~InPlaceEditor() {
    // QWidget's destructor signals a change of focus, which must not reach this destroyed object.
    qApp->disconnect(this);
}

void InPlaceEditor::open(int slot) {
    const Board& board = m_document.board();
    if (slot < 0 || slot >= board.count() || !board.tiles[slot])
        return;
    m_view.cancelDrag();
    m_view.goTo(slot);
    showSlot(slot);
    show();
    raise();
    followTile();
    focusTitle();
}

void InPlaceEditor::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().color(QPalette::Active, QPalette::Highlight), 2));
    painter.setBrush(palette().window());
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 7, 7);
}

void InPlaceEditor::followTile() {
    if (isHidden())
        return;
    const Board& board = m_document.board();
    if (slot() < 0 || !board.tiles[slot()]) {
        finish();
        return;
    }
    const Tile& tile = *board.tiles[slot()];
    const QRect room = m_view.viewport()->geometry();
    const QRect face =
        m_view.visualRect(m_document.model().index(slot())).translated(room.topLeft());
    const int em = fontMetrics().height();
    const int wide = std::min(std::clamp(face.width(), 15 * em, 26 * em), room.width());
    const int tall = layout()->minimumHeightForWidth(wide) + (tile.isHeading ? 0 : 4 * em);
    // A heading's title stands half way down the part of it that is in sight.
    const Qt::Alignment down = tile.isHeading ? Qt::AlignVCenter : Qt::AlignTop;
    QRect place = QStyle::alignedRect(layoutDirection(), Qt::AlignLeading | down,
                                      {wide, std::min(tall, room.height())},
                                      face.intersects(room) ? face & room : face);
    // The editor is placed so that it does not cover the picture.
    if (!tile.image.isEmpty()) {
        place.moveTop(face.top() + face.height() * 3 / 5);
        if (place.bottom() > room.bottom() && face.top() - place.height() >= room.top())
            place.moveBottom(face.top());
    }
    place.moveTo(std::clamp(place.x(), room.x(), room.x() + room.width() - place.width()),
                 std::clamp(place.y(), room.y(), room.y() + room.height() - place.height()));
    setGeometry(place);
}

void InPlaceEditor::finish() {
    m_view.setFocus();
    hide();
}

} // namespace swapgrid
