#pragma once

#include <QPlainTextEdit>

namespace swapgrid {

/// The most characters that can be typed or pasted into a title or a note. Longer text, which a
/// file may hold, is kept whole; QPlainTextEdit would take minutes to lay it out.
inline constexpr int maxEditedLength = 10'000;

/// A field for a title or a note. It leaves the keys that move between fields and tiles to its
/// parent: Tab, Escape, Enter where that makes no line, and Up or Down past its first or last line.
class TextField : public QPlainTextEdit {
    Q_OBJECT

public:
    enum class Kind { Title, Note };

    explicit TextField(Kind kind, QWidget* parent = nullptr);

    /// Text past the limit is shown by its start, and cannot be edited.
    void load(const QString& text);
    /// As typed: toPlainText() would turn no-break spaces into plain ones.
    [[nodiscard]] QString text() const;
    [[nodiscard]] bool isEdited() const { return document()->isModified(); }
    /// Makes the start of an overlong text the whole of it, as an edit.
    void shorten();

Q_SIGNALS:
    /// Something typed or pasted was refused, because it would pass the limit.
    void limitReached();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    [[nodiscard]] bool leavesToParent(const QKeyEvent& key) const;
    /// Emits limitReached() if that many characters do not fit in place of the selection.
    bool admits(qsizetype length);

    Kind m_kind;
};

} // namespace swapgrid
