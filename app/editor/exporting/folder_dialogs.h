#pragma once

#include "editor/exporting/export_dialog.h"

// The dialogs for the exports that make a folder.

namespace swapgrid {

class CopiesTable;
class FolderField;

/// Asks where numbered copies go and what they are like, and lists every change to that folder. It
/// starts with the board's last folder, so that bringing an export up to date takes one key.
class CopiesDialog : public ExportDialog {
    Q_OBJECT

public:
    explicit CopiesDialog(const ExportContext& context);

private:
    QLayout* buildForm();
    QLayout* buildSizeRow();
    void setUpdating(bool updates);
    Result<QString> showPlan() override;
    [[nodiscard]] Result<QString> describeChanges() const;
    bool confirm(ExportPlan& plan, QJsonObject& memory) override;

    FolderField* m_field;
    QCheckBox* m_update;
    QComboBox* m_kind;
    QSpinBox* m_size;
    QSpinBox* m_quality;
    QCheckBox* m_asFramed;
    CopiesTable* m_table;
    QLabel* m_remarks;
};

/// Asks where "Save with Pictures" makes its folder.
class BoardFolderDialog : public ExportDialog {
    Q_OBJECT

public:
    explicit BoardFolderDialog(const ExportContext& context);

private:
    Result<QString> showPlan() override;

    QLabel* m_remarks;
};

} // namespace swapgrid
