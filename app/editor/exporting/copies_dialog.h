#pragma once

#include "editor/exporting/export_dialog.h"
#include "export/files/numbered_copies.h"

class QTableView;

namespace swapgrid {

class CopiesModel;
class FolderField;

/// Asks where numbered copies go, and lists their names and what is in their way.
/// The plan must outlive it.
class CopiesDialog : public ExportDialog {
    Q_OBJECT

public:
    CopiesDialog(QWidget* parent, const CopyPlan& plan, const QString& folder);

    [[nodiscard]] const QString& folder() const { return m_folder; }

private:
    void setUpTable();
    void checkFolder();

    const CopyPlan& m_plan;
    Result<QString> m_summary; // holds for any folder without clashes
    QString m_folder;
    FolderField* m_field;
    CopiesModel* m_model;
    QTableView* m_table;
};

} // namespace swapgrid
