#pragma once

#include <QDialog>

class QSpinBox;

namespace swapgrid {

/// Asks for a number or two. It owns the boxes, which can be read for as long as it lives.
class NumbersDialog : public QDialog {
public:
    NumbersDialog(QWidget& parent, const QString& title,
                  std::initializer_list<std::pair<QString, QSpinBox*>> fields);
};

} // namespace swapgrid
