#include "editor/window/status_line.h"

#include <QLabel>
#include <QPainter>

namespace swapgrid {
namespace {

/// Takes the room that is left, and ends in an ellipsis if that is too little.
class ElidedLabel : public QLabel {
public:
    ElidedLabel() { setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QRect room = rect().adjusted(4, 0, -4, 0);
        QPainter(this).drawText(room, Qt::AlignLeading | Qt::AlignVCenter,
                                fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
    }
};

} // namespace

StatusLine::StatusLine(Document& document, BoardView& view)
    : m_document(document), m_view(view), m_hint(new ElidedLabel), m_recovery(new QLabel),
      m_counts(new QLabel) {
    addWidget(m_hint, 1);
    addPermanentWidget(m_recovery);
    addPermanentWidget(m_counts);
    m_recovery->hide();
    connect(&document, &Document::opened, this, &StatusLine::clearMessage);
    connect(&document, &Document::changed, this, &StatusLine::refresh);
    connect(&view.faces().pictures(), &ShownPictures::problemsChanged, this, &StatusLine::refresh,
            Qt::QueuedConnection);
    connect(&view, &BoardView::fitWidthChanged, this, &StatusLine::refresh);
    connect(&view, &BoardView::zoomChanged, this, &StatusLine::refresh);
    connect(&view, &BoardView::dragStarted, this, &StatusLine::refresh);
    connect(&view, &BoardView::dragStarted, this, &StatusLine::clearMessage);
    connect(&view, &BoardView::dropped, this, &StatusLine::refresh);
    connect(&view, &BoardView::dragCancelled, this, &StatusLine::refresh);
    connect(view.selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &StatusLine::refresh);
    refresh();
}

void StatusLine::report(const QString& message) {
    constexpr int readingMs = 8000;
    if (!message.isEmpty())
        showMessage(message, readingMs);
}

void StatusLine::showRecovery(int percent) {
    m_recovery->setText(tr("Recovery copy: %1%").arg(percent) + QStringLiteral("  ·"));
    m_recovery->setVisible(percent < 100);
}

QString StatusLine::hint() const {
    const SlotSet selection = m_view.selectedSlots();
    const SlotAttributes& attributes = *m_document.model().attributes();
    if (m_view.isDragging()) {
        return m_view.mode() == Mode::Swap ? tr("Hold Shift to insert instead. Escape cancels.")
                                           : tr("Hold Shift to swap instead. Escape cancels.");
    }
    if (tileCount() == 0)
        return tr("Add pictures or cards to begin.");
    if (!selection.isEmpty() && selection.without(attributes.pinned).isEmpty())
        return tr("A pinned tile keeps its place. Unpin it to move it.");
    if (m_view.lacksPictures())
        return tr(
            "Some pictures cannot be shown. If they have moved, use File → Find Missing Pictures.");
    if (m_document.isUntouchedSample() || m_document.model().tilesAmong(selection).isEmpty())
        return tr("Drag a tile to move it, or drop your own pictures here.");
    if (attributes.headings.size() > 1) {
        return tr("Press 1 to %L1 to move the selection to that section.")
            .arg(std::min(attributes.headings.size(), 9));
    }
    if (m_view.layoutKind() == LayoutKind::Justified || selection.size() > 1)
        return tr("Drag a selected tile to move the selection.");
    return tr("Drag a handle to resize the tile. F2 edits its title and note.");
}

int StatusLine::tileCount() const {
    return m_document.model().tilesAmong(SlotSet::range(0, m_document.board().count())).size();
}

void StatusLine::refresh() {
    QStringList parts{tr("%Ln tile(s)", nullptr, tileCount())};
    if (const int selected = m_view.selectedSlots().size(); selected > 0)
        parts.append(tr("%L1 selected").arg(selected));
    parts.append(QStringLiteral("%1%").arg(qRound(m_view.shownZoom() * 100)));
    m_counts->setText(parts.join(QStringLiteral("  ·  ")));
    m_hint->setText(hint());
}

} // namespace swapgrid
