#include "editor/exporting/folder_field.h"

#include "export/files/board_folder.h"
#include "export/new_files.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>

namespace swapgrid {

FolderField::FolderField(const QString& folder, Picks picks, QWidget* parent)
    : QWidget(parent), m_first(folder), m_picks(picks),
      m_path(new QLineEdit(QDir::toNativeSeparators(folder))) {
    m_path->setAccessibleName(tr("Folder"));
    m_path->setMinimumWidth(56 * fontMetrics().horizontalAdvance(u'x'));
    auto* button = new QPushButton(tr("&Browse…"));
    button->setAutoDefault(false);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_path, 1);
    row->addWidget(button);
    setFocusProxy(m_path);
    connect(m_path, &QLineEdit::textChanged, this, &FolderField::changed);
    connect(button, &QPushButton::clicked, this, &FolderField::browse);
}

Result<QString> FolderField::folder() const {
    QString path = QDir::fromNativeSeparators(m_path->text());
    if (path.trimmed().isEmpty())
        return Error{tr("Choose a folder.")};
    if (path == u"~" || path.startsWith(u"~/"))
        path.replace(0, 1, QDir::homePath());
    path = QDir::cleanPath(QFileInfo(m_first).dir().absoluteFilePath(path));
    if (isTaken(path) && !QFileInfo(path).isDir())
        return Error{tr("A file has this name. Choose a folder.")};
    return path;
}

void FolderField::browse() {
    const Result<QString> current = folder();
    const QFileInfo start(current ? *current : m_first);
    QString picked = QFileDialog::getExistingDirectory(
        this, tr("Choose a Folder"), start.isDir() ? start.filePath() : start.path());
    if (picked.isEmpty())
        return;
    if (m_picks == Picks::ItsParent && !checkBoardFolder(picked))
        picked = unusedPath(picked, start.fileName());
    m_path->setText(QDir::toNativeSeparators(picked));
}

QString unusedPath(const QString& parent, const QString& name) {
    const QString first = QDir(parent).filePath(name);
    QString path = first;
    for (int number = 2; isTaken(path); ++number)
        path = first + u' ' + QString::number(number);
    return path;
}

} // namespace swapgrid
