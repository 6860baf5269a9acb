#pragma once

#include "formats/lists.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QLabel;
class QTableWidget;

namespace swapgrid {

/// Shows the first rows of a list as they will be read, and lets the user change what makes a
/// tile, the header, the use of each column and the encoding.
class ListDialog : public QDialog {
    Q_OBJECT

public:
    /// `doubts` says why the dialog is shown.
    ListDialog(const ListInput& input, const ListPreview& preview, const QStringList& doubts,
               QWidget* parent);

    /// What the dialog shows, so that nothing is left to guess.
    [[nodiscard]] ListOptions options() const;

private:
    void readAgain(const ListOptions& options);
    void showPreview(const ListPreview& preview);
    void showUses(const QList<ColumnUse>& uses, int columns);
    void chooseUse(int column, ColumnUse use);

    ListInput m_input;
    QList<ColumnUse> m_uses;
    QComboBox* m_unit;
    QCheckBox* m_header;
    QComboBox* m_encoding;
    QTableWidget* m_table;
    QLabel* m_error;
    QDialogButtonBox* m_buttons;
};

} // namespace swapgrid
