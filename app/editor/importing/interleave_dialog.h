#pragma once

#include "board/arranging.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QLineEdit;

namespace swapgrid {

/// Asks for two batches of scans, the fronts and the backs, and how the backs were fed.
class InterleaveDialog : public QDialog {
    Q_OBJECT

public:
    explicit InterleaveDialog(QWidget* parent);

    [[nodiscard]] QStringList inputs() const;
    [[nodiscard]] Interleave direction() const;
    [[nodiscard]] bool areBacksUpsideDown() const;

private:
    QLineEdit* addInput(QFormLayout& form, const QString& label, const QString& name);

    QLineEdit* m_fronts = nullptr;
    QLineEdit* m_backs = nullptr;
    QCheckBox* m_reversed;
    QCheckBox* m_upsideDown;
};

} // namespace swapgrid
