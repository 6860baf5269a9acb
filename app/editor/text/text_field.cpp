#include "editor/text/text_field.h"

#include <QKeyEvent>
#include <QMimeData>

namespace swapgrid {

TextField::TextField(Kind kind, QWidget* parent) : QPlainTextEdit(parent), m_kind(kind) {
    setAccessibleName(kind == Kind::Title ? tr("Title") : tr("Note"));
    setPlaceholderText(accessibleName());
    if (kind == Kind::Title) {
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        setFont(bold);
    }
}

void TextField::load(const QString& text) {
    constexpr int shownOfOverlong = 1000;
    const bool isOverlong = text.size() > maxEditedLength;
    QString shown = isOverlong ? text.left(shownOfOverlong) : text;
    if (isOverlong && shown.back().isHighSurrogate())
        shown.chop(1);
    setPlainText(shown);
    setReadOnly(isOverlong);
    if (isOverlong) // so that the keyboard still works in it
        setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    document()->setModified(false);
}

QString TextField::text() const {
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, u'\n')
        .replace(QChar::LineSeparator, u'\n');
}

void TextField::shorten() {
    if (!isReadOnly())
        return;
    setReadOnly(false);
    document()->setModified(true);
}

bool TextField::event(QEvent* event) {
    const bool isKey =
        event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    if (!isKey || !leavesToParent(*static_cast<QKeyEvent*>(event)))
        return QPlainTextEdit::event(event);
    // No shortcut gets the key, and the ignored press goes on to the parent.
    event->setAccepted(event->type() == QEvent::ShortcutOverride);
    return event->isAccepted();
}

void TextField::keyPressEvent(QKeyEvent* event) {
    const QString typed = event->text();
    const bool inserts = !typed.isEmpty() && (typed.front().isPrint() || typed.front() == u'\r' ||
                                              typed.front().isSurrogate());
    if (!inserts || admits(typed.size()))
        QPlainTextEdit::keyPressEvent(event);
}

void TextField::inputMethodEvent(QInputMethodEvent* event) {
    if (admits(event->commitString().size()))
        QPlainTextEdit::inputMethodEvent(event);
}

void TextField::insertFromMimeData(const QMimeData* source) {
    if (admits(source->text().size()))
        QPlainTextEdit::insertFromMimeData(source);
}

bool TextField::leavesToParent(const QKeyEvent& key) const {
    const bool isPlain = (key.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    switch (key.key()) {
    case Qt::Key_Tab:
    case Qt::Key_Backtab:
    case Qt::Key_Escape:
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return key.modifiers().testFlag(Qt::ControlModifier) || (isPlain && m_kind == Kind::Title);
    case Qt::Key_Up:
        return isPlain && m_kind == Kind::Note && !textCursor().movePosition(QTextCursor::Up);
    case Qt::Key_Down:
        return isPlain && m_kind == Kind::Title && !textCursor().movePosition(QTextCursor::Down);
    default:
        return false;
    }
}

bool TextField::admits(qsizetype length) {
    const QTextCursor cursor = textCursor();
    const int kept =
        document()->characterCount() - 1 - (cursor.selectionEnd() - cursor.selectionStart());
    if (kept + length <= maxEditedLength)
        return true;
    Q_EMIT limitReached();
    return false;
}

} // namespace swapgrid
