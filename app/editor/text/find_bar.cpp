#include "editor/text/find_bar.h"

#include "board/sections.h"
#include "editor/canvas/board_view.h"
#include "editor/widgets/icons.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QStringMatcher>
#include <QStyle>
#include <QToolButton>

#include <algorithm>

namespace swapgrid {
namespace {

bool holdsText(const Tile& tile, const QStringMatcher& wanted) {
    const auto isIn = [&wanted](QStringView text) { return wanted.indexIn(text) >= 0; };
    const auto isInName = [&isIn](const QString& path) {
        return isIn(QStringView(path).mid(path.lastIndexOf(u'/') + 1));
    };
    return isIn(tile.title) || isIn(tile.note) || isInName(tile.image) ||
           std::ranges::any_of(tile.companions, isInName);
}

/// The heading of the folded section that hides `slot`, or -1.
int foldHiding(const Board& board, int slot) {
    const int heading = sectionAt(board, slot).heading;
    return heading >= 0 && heading != slot && board.tiles[heading]->folded ? heading : -1;
}

/// Strokes on a canvas of 16 units.
QIcon strokedIcon(const QList<QLineF>& strokes) {
    return drawnIcon({16, 16}, [strokes](QPainter& painter, const QColor& ink) {
        painter.setPen(QPen(ink, 1.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(strokes);
    });
}

} // namespace

FindBar::FindBar(Document& document, BoardView& view)
    : QFrame(&view), m_document(document), m_view(view), m_field(new QLineEdit),
      m_position(new QLabel) {
    hide();
    setAttribute(Qt::WA_NoMousePropagation);
    m_field->setAccessibleName(tr("Find"));
    m_field->setPlaceholderText(tr("Title, note or file name"));
    m_field->setMinimumWidth(26 * fontMetrics().averageCharWidth());
    m_position->setObjectName(QStringLiteral("matches"));
    m_position->setAlignment(Qt::AlignCenter);
    m_position->setMinimumWidth(fontMetrics().horizontalAdvance(tr("No matches")) + 12);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(7, 6, 6, 6);
    row->setSpacing(2);
    row->addWidget(m_field, 1);
    row->addWidget(m_position);

    QToolButton* previous = addButton(tr("Previous match"));
    QToolButton* next = addButton(tr("Next match"));
    QToolButton* closer = addButton(tr("Close"));
    previous->setIcon(strokedIcon({{4, 10, 8, 6}, {8, 6, 12, 10}}));
    next->setIcon(strokedIcon({{4, 6, 8, 10}, {8, 10, 12, 6}}));
    closer->setIcon(strokedIcon({{4.5, 4.5, 11.5, 11.5}, {11.5, 4.5, 4.5, 11.5}}));
    connect(previous, &QToolButton::clicked, this, [this] { step(-1); });
    connect(next, &QToolButton::clicked, this, [this] { step(1); });
    connect(closer, &QToolButton::clicked, this, &FindBar::dismiss);

    connect(m_field, &QLineEdit::textChanged, this, &FindBar::findAsTyped);
    connect(&document, &Document::changed, this, [this] {
        m_matches.reset();
        showPosition();
    });
    connect(view.selectionModel(), &QItemSelectionModel::currentChanged, this,
            &FindBar::showPosition, Qt::QueuedConnection);
    view.viewport()->installEventFilter(this);
}

QToolButton* FindBar::addButton(const QString& name) {
    auto* button = new QToolButton;
    button->setAccessibleName(name);
    button->setToolTip(name);
    button->setAutoRaise(true);
    layout()->addWidget(button);
    return button;
}

void FindBar::open() {
    show();
    raise();
    showPosition();
    m_field->setFocus();
    m_field->selectAll();
}

void FindBar::step(int direction) {
    if (m_field->text().isEmpty()) {
        open();
        return;
    }
    show();
    const std::vector<int>& found = matches();
    if (!found.empty()) {
        const int current = m_view.currentIndex().row();
        const auto after = direction > 0 ? std::ranges::upper_bound(found, current)
                                         : std::ranges::lower_bound(found, current);
        const qsizetype count = std::ssize(found);
        const int slot = found[(after - found.begin() + (direction > 0 ? 0 : count - 1)) % count];
        if (const int heading = foldHiding(m_document.board(), slot); heading >= 0) {
            m_view.perform(tr("Unfold Section"),
                           changeEdit(m_document.model(), SlotSet::of({heading}),
                                      [](Tile& tile) { tile.folded = false; }));
        }
        m_view.goTo(slot);
    }
    showPosition();
}

bool FindBar::event(QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (!key || event->type() != QEvent::KeyPress || key->key() == Qt::Key_Tab ||
        key->key() == Qt::Key_Backtab)
        return QFrame::event(event);
    // No key that is typed here goes on to the view.
    if (key->key() == Qt::Key_Escape)
        dismiss();
    else if (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter)
        step(key->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    event->accept();
    return true;
}

bool FindBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && isVisible())
        moveToCorner();
    return false;
}

void FindBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().window());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
}

const std::vector<int>& FindBar::matches() {
    if (m_matches)
        return *m_matches;
    m_matches.emplace();
    const QStringMatcher wanted(m_field->text(), Qt::CaseInsensitive);
    const Board& board = m_document.board();
    for (int slot = 0; slot < board.count() && !wanted.pattern().isEmpty(); ++slot) {
        if (board.tiles[slot] && holdsText(*board.tiles[slot], wanted))
            m_matches->push_back(slot);
    }
    return *m_matches;
}

/// Goes to the first match from the current tile on. Unlike step(), it unfolds no section, so that
/// typing never edits the board.
void FindBar::findAsTyped() {
    m_matches.reset();
    if (const std::vector<int>& found = matches(); !found.empty()) {
        const auto from = std::ranges::lower_bound(found, m_view.currentIndex().row());
        const int slot = from == found.end() ? found.front() : *from;
        const int heading = foldHiding(m_document.board(), slot);
        m_view.goTo(heading >= 0 ? heading : slot);
    }
    showPosition();
}

void FindBar::showPosition() {
    if (isHidden())
        return;
    const std::vector<int>& found = matches();
    const auto current = std::ranges::find(found, m_view.currentIndex().row());
    QString text;
    if (current != found.end())
        text = tr("%L1 of %L2").arg(current - found.begin() + 1).arg(found.size());
    else if (!found.empty())
        text = tr("%Ln match(es)", nullptr, static_cast<int>(found.size()));
    else if (!m_field->text().isEmpty())
        text = tr("No matches");
    m_position->setText(text);
    // A screen reader says a change of the focused field's description.
    m_field->setAccessibleDescription(text);
    moveToCorner();
}

void FindBar::moveToCorner() {
    const QRect room = m_view.viewport()->geometry().adjusted(8, 6, -8, 0);
    setGeometry(QStyle::alignedRect(layoutDirection(), Qt::AlignTrailing | Qt::AlignTop,
                                    sizeHint().boundedTo(room.size()), room));
}

void FindBar::dismiss() {
    m_view.setFocus();
    hide();
}

} // namespace swapgrid
