#pragma once

#include "board/board.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace swapgrid {

/// Asks for the time to add to each camera's clock.
class ClocksDialog : public QDialog {
    Q_OBJECT

public:
    /// `cameras` counts each model's pictures. `note` stands above the fields.
    ClocksDialog(const QMap<QString, int>& cameras, CameraClocks clocks, const QString& note,
                 QWidget* parent);

    [[nodiscard]] const CameraClocks& clocks() const { return m_clocks; }
    [[nodiscard]] bool sortsAfterwards() const;

    /// Stays open, and says why, while a field holds no time.
    void accept() override;

private:
    CameraClocks m_clocks;
    QMap<QString, QLineEdit*> m_fields;
    QCheckBox* m_sorts;
    QLabel* m_error;
};

} // namespace swapgrid
