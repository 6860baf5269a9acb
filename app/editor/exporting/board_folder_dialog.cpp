#include "editor/exporting/board_folder_dialog.h"

#include "editor/exporting/folder_field.h"
#include "export/files/board_folder.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>

namespace swapgrid {

BoardFolderDialog::BoardFolderDialog(QWidget* parent, const QString& folder)
    : ExportDialog(parent, tr("Save with Pictures"), tr("&Save")),
      m_field(new FolderField(folder, FolderField::Picks::ItsParent)) {
    auto* about = new QLabel(tr("Makes a folder with the board and a copy of each of its pictures, "
                                "ready to send to someone. The open board stays as it is."));
    about->setWordWrap(true);
    auto* body = new QVBoxLayout;
    body->addWidget(about);
    auto* form = new QFormLayout;
    form->addRow(tr("&Folder:"), m_field);
    body->addLayout(form);
    body->addStretch();
    setBody(body);
    setOutcome(readField());
    connect(m_field, &FolderField::changed, this, [this] { setOutcome(readField()); });
    m_field->setFocus();
}

Result<QString> BoardFolderDialog::readField() {
    const Result<QString> chosen = m_field->folder();
    if (!chosen)
        return chosen.error();
    m_folder = *chosen;
    if (!checkBoardFolder(m_folder))
        return Error{tr("This folder is not empty. Choose a new name.")};
    return QString();
}

} // namespace swapgrid
