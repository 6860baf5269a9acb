#pragma once

#include <QDialog>

class QLineEdit;

namespace swapgrid {

/// Asks for a colour: one of a few swatches, a typed one, or none.
class SwatchDialog : public QDialog {
    Q_OBJECT

public:
    SwatchDialog(const QString& caption, const QString& color, QWidget* parent);

    /// As a board keeps it; empty for none.
    [[nodiscard]] QString color() const;

private:
    QWidget* makeSwatches();
    void chooseColor();

    QLineEdit* m_color;
};

} // namespace swapgrid
