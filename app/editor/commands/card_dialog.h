#pragma once

#include "board/board.h"

#include <QDialog>

class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace swapgrid {

/// Edits a title and a colour. Enter accepts, and Shift+Enter breaks the title's line.
class CardDialog : public QDialog {
    Q_OBJECT

public:
    /// Without a title, only the colour is asked for, as for several tiles at once.
    CardDialog(const QString& caption, const std::optional<QString>& title, const QString& color,
               QWidget* parent);

    [[nodiscard]] QString title() const;
    /// As a board keeps it; empty for none.
    [[nodiscard]] QString color() const;

    /// The colours on offer, which new cards take in turn.
    [[nodiscard]] static QStringList swatches();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeSwatches();
    void chooseColor();

    QPlainTextEdit* m_title;
    QLineEdit* m_color;
    QPushButton* m_ok = nullptr;
};

} // namespace swapgrid
