#pragma once

#include "export/files/folder_changes.h"

#include <QTableView>

namespace swapgrid {

class CopiesModel;

/// Lists the files that an export wants in a folder, and those that an update would remove.
class CopiesTable : public QTableView {
    Q_OBJECT

public:
    explicit CopiesTable(QWidget* parent = nullptr);

    /// Scrolls to the first file that something is in the way of.
    void setFiles(std::vector<PlannedFile> files, FolderChanges changes);

private:
    CopiesModel* m_model;
};

} // namespace swapgrid
