#pragma once

#include "base/result.h"

#include <QDialog>
#include <QString>

class QFormLayout;
class QLabel;
class QPushButton;

namespace swapgrid {

/// The frame that the export dialogs share: their own controls, then a line that says what will be
/// made or why nothing can be, then the buttons.
class ExportDialog : public QDialog {
    Q_OBJECT

protected:
    /// `action` is the text of the button that accepts.
    ExportDialog(QWidget* parent, const QString& title, const QString& action);

    /// Lays the dialog out; call it once.
    void setBody(QLayout* body);
    /// An error also disables the button that accepts.
    void setOutcome(const Result<QString>& outcome);
    void setAction(const QString& action);

    /// For plain text of any length, which never widens the dialog.
    [[nodiscard]] static QLabel* newRemarksLabel();
    /// Adds a row whose label is also the field's accessible name.
    static void addField(QFormLayout* form, const QString& label, QWidget* field);

private:
    QLabel* m_warning;
    QLabel* m_outcome;
    QPushButton* m_accept;
};

} // namespace swapgrid
