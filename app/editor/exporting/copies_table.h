#pragma once

#include "export/files/folder_changes.h"

#include <QTableView>

class QFormLayout;
class QLineEdit;

namespace swapgrid {

class CopiesModel;

/// Lists the files that an export wants in a folder, and those that an update would remove.
class CopiesTable : public QTableView {
    Q_OBJECT

public:
    explicit CopiesTable(QWidget* parent = nullptr);

    /// If a file cannot be given its name, the table scrolls to that file.
    void setChanges(const FolderChanges& changes);

private:
    CopiesModel* m_model;
};

/// Adds the row for the pattern that the table's names follow, with its fields beside it.
void addPatternField(QFormLayout* form, QLineEdit* pattern);

} // namespace swapgrid
