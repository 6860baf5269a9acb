#pragma once

#include "editor/exporting/export_context.h"
#include "editor/exporting/export_dialog.h"
#include "export/files/numbered_copies.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace swapgrid {

class CopiesTable;
class FolderField;
class ScopeBox;

/// Asks where numbered copies go and what they are like, and lists their names and what is in their
/// way. It starts with the choices last made for the same board file, so that bringing an export up
/// to date takes one key. The board must outlive it.
class CopiesDialog : public ExportDialog {
    Q_OBJECT

public:
    CopiesDialog(const ExportContext& context, CopySurvey survey);

    [[nodiscard]] const QString& folder() const { return m_folder; }
    [[nodiscard]] const FolderPlan& plan() const { return m_plan.folder; }

    void accept() override;

private:
    QLayout* buildForm(const Board& board);
    QLayout* buildSizeRow();
    void restoreChoices();
    [[nodiscard]] CopyOptions options() const;
    void readFolder();
    void refresh();
    [[nodiscard]] Result<QString> describe(const FolderChanges& changes) const;

    const Board& m_board;
    CopySurvey m_survey;
    QString m_settingsGroup;
    QString m_folder; // empty while the field holds none
    FolderRecord m_record;
    CopyPlan m_plan;
    FolderField* m_field;
    QCheckBox* m_update;
    ScopeBox* m_scope;
    QComboBox* m_kind;
    QSpinBox* m_size;
    QSpinBox* m_quality;
    QLineEdit* m_pattern;
    QCheckBox* m_sectionFolders;
    CopiesTable* m_table;
    QLabel* m_remarks;
};

} // namespace swapgrid
