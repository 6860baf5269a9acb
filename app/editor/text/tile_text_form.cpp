#include "editor/text/tile_text_form.h"

#include "board/sections.h"
#include "editor/canvas/board_view.h"
#include "editor/text/text_field.h"
#include "editor/widgets/form_widgets.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>

#include <cmath>

namespace swapgrid {
namespace {

/// The next slot in `direction` that is on show and of the same kind, tile or heading; or -1.
int nextEditable(const Board& board, int slot, int direction) {
    const bool wantsHeading = isHeading(board.tiles[slot]);
    for (slot += direction; slot >= 0 && slot < board.count(); slot += direction) {
        const TilePtr& tile = board.tiles[slot];
        if (!tile || tile->isHeading != wantsHeading)
            continue;
        const Section section = wantsHeading ? Section() : sectionAt(board, slot);
        if (section.heading < 0 || !board.tiles[section.heading]->folded)
            return slot;
        slot = direction > 0 ? section.end - 1 : section.first;
    }
    return -1;
}

} // namespace

TileTextForm::TileTextForm(Document& document, BoardView& view, QWidget* parent)
    : QFrame(parent), m_document(document), m_view(view),
      m_title(new TextField(TextField::Kind::Title)), m_note(new TextField(TextField::Kind::Note)),
      m_hint(makeNote({})), m_shorten(new QPushButton(tr("&Keep Only the Start"))) {
    buildLayout();
    for (const TextField* field : {m_title, m_note}) {
        connect(field, &TextField::modificationChanged, this, [this](bool isEdited) {
            if (isEdited)
                QCoreApplication::instance()->installEventFilter(this);
        });
        connect(field, &TextField::textChanged, this, &TileTextForm::updateDraft);
        connect(field, &TextField::limitReached, this, [this] {
            m_hint->setText(
                tr("A title or a note can have up to %L1 characters.").arg(maxEditedLength));
            Q_EMIT contentChanged();
        });
    }
    // Queued: the signal comes from inside a change to the text, which must not load another tile.
    connect(m_title->document()->documentLayout(),
            &QAbstractTextDocumentLayout::documentSizeChanged, this, &TileTextForm::fitTitle,
            Qt::QueuedConnection);
    connect(m_shorten, &QPushButton::clicked, this, [this] {
        m_title->shorten();
        m_note->shorten();
        focusTitle();
        showHint();
    });
    connect(&document, &Document::changed, this, [this] {
        if (tileOnBoard() != m_loaded)
            load();
    });
    load();
}

void TileTextForm::buildLayout() {
    m_hint->setTextFormat(Qt::PlainText);
    m_note->setMinimumHeight(3 * fontMetrics().lineSpacing());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->setSpacing(4);
    column->addWidget(m_title);
    column->addWidget(m_note, 1);
    column->addWidget(m_hint);
    column->addWidget(m_shorten);
    column->addStretch();
}

void TileTextForm::showSlot(int slot) {
    const QPersistentModelIndex wanted = m_document.model().index(slot);
    commit();
    m_index = wanted;
    load();
}

void TileTextForm::focusTitle() {
    m_title->setFocus();
    m_title->selectAll();
}

void TileTextForm::focusNote() {
    if (m_note->isHidden()) {
        focusTitle();
        return;
    }
    m_note->setFocus();
    m_note->moveCursor(QTextCursor::End);
}

bool TileTextForm::event(QEvent* event) {
    // Keys are taken here: QWidget would move the focus on Tab, and pass the others to the view.
    if (event->type() != QEvent::KeyPress)
        return QFrame::event(event);
    handleKey(*static_cast<QKeyEvent*>(event));
    event->accept();
    return true;
}

/// Watches the whole application while there is something to commit.
bool TileTextForm::eventFilter(QObject* watched, QEvent* event) {
    const auto* widget = qobject_cast<QWidget*>(watched);
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::FocusIn:
    case QEvent::DragEnter:
        if (widget && !isAncestorOf(widget))
            commit();
        break;
    case QEvent::Shortcut:
    case QEvent::Close:
    case QEvent::WindowDeactivate:
        commit();
        break;
    default:
        break;
    }
    return false;
}

TilePtr TileTextForm::tileOnBoard() const {
    return m_index.isValid() ? m_document.board().tiles[m_index.row()] : nullptr;
}

void TileTextForm::load() {
    m_loaded = nullptr; // so that filling the fields makes no draft
    const TilePtr tile = tileOnBoard();
    m_title->load(tile ? tile->title : QString());
    m_note->load(tile ? tile->note : QString());
    m_loaded = tile;
    updateDraft();
    m_title->setEnabled(m_loaded != nullptr);
    m_note->setEnabled(m_loaded != nullptr);
    m_note->setVisible(!isHeading(m_loaded));
    fitTitle();
    showHint();
}

TilePtr TileTextForm::typedTile() const {
    if (!m_loaded || tileOnBoard() != m_loaded)
        return nullptr;
    Tile tile = *m_loaded;
    if (m_title->isEdited())
        tile.title = m_title->text().trimmed();
    if (m_note->isEdited())
        tile.note = m_note->text().trimmed();
    return tile == *m_loaded ? nullptr : makeTile(std::move(tile));
}

void TileTextForm::updateDraft() {
    const TilePtr earlier = std::exchange(m_draft, typedTile());
    if (m_draft || m_document.draft() == earlier) // another form's draft stays
        m_document.setDraft(m_draft);
}

void TileTextForm::commit() {
    QCoreApplication::instance()->removeEventFilter(this);
    const TilePtr typed = typedTile();
    m_title->document()->setModified(false);
    m_note->document()->setModified(false);
    if (typed) {
        m_loaded = typed;
        m_view.perform(typed->isHeading ? tr("Rename Section") : tr("Edit Text"),
                       replaceEdit({{slot(), typed}}, m_view.selectedSlots()));
    }
    updateDraft();
}

void TileTextForm::handleKey(const QKeyEvent& key) {
    switch (key.key()) {
    case Qt::Key_Tab:
    case Qt::Key_Backtab:
        step(key.key() == Qt::Key_Backtab || key.modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
        break;
    case Qt::Key_Down:
        if (m_title->hasFocus() && !m_note->isHidden())
            focusNote();
        break;
    case Qt::Key_Up:
        m_title->setFocus();
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        commit();
        Q_EMIT finished();
        break;
    case Qt::Key_Escape:
        load();
        Q_EMIT finished();
        break;
    default:
        break;
    }
}

void TileTextForm::step(int direction) {
    const int next = m_loaded ? nextEditable(m_document.board(), slot(), direction) : -1;
    commit();
    if (next < 0) {
        Q_EMIT finished();
        return;
    }
    const bool isInNote = m_note->hasFocus();
    m_view.goTo(next);
    showSlot(next);
    if (isInNote)
        focusNote();
    else
        focusTitle();
}

void TileTextForm::showHint() {
    const bool isOverlong = m_title->isReadOnly() || m_note->isReadOnly();
    m_shorten->setVisible(isOverlong);
    if (!m_loaded) {
        m_hint->setText(tr("Choose a tile to write its title and note."));
    } else if (isOverlong) {
        m_hint->setText(tr("This text has more than %L1 characters, which is too long to edit.")
                            .arg(maxEditedLength));
    } else {
        m_hint->setText(m_loaded->isHeading ? tr("Tab: next section")
                                            : tr("↓ note · Tab: next tile"));
    }
    m_title->setAccessibleDescription(m_hint->text());
    Q_EMIT contentChanged();
}

/// The title's field is as tall as its text, up to a few lines.
void TileTextForm::fitTitle() {
    constexpr int mostLines = 3;
    const QTextDocument& text = *m_title->document();
    const int lines = std::max(1, text.lineCount());
    m_title->setVerticalScrollBarPolicy(lines > mostLines ? Qt::ScrollBarAlwaysOn
                                                          : Qt::ScrollBarAlwaysOff);
    const double lineHeight = std::ceil(QFontMetricsF(m_title->font()).lineSpacing()) + 1;
    m_title->setFixedHeight(qRound(std::min(lines, mostLines) * lineHeight +
                                   2 * (text.documentMargin() + m_title->frameWidth())));
    Q_EMIT contentChanged();
}

} // namespace swapgrid
