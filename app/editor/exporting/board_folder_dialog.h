#pragma once

#include "editor/exporting/export_dialog.h"

namespace swapgrid {

class FolderField;

/// Asks where "Save with Pictures" makes its folder.
class BoardFolderDialog : public ExportDialog {
    Q_OBJECT

public:
    BoardFolderDialog(QWidget* parent, const QString& folder);

    [[nodiscard]] const QString& folder() const { return m_folder; }

private:
    Result<QString> readField();

    FolderField* m_field;
    QString m_folder;
};

} // namespace swapgrid
