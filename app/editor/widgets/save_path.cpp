#include "editor/widgets/save_path.h"

#include <QFileDialog>
#include <QMessageBox>

namespace swapgrid {
namespace {

bool mayReplace(QWidget* window, const QString& title, const QString& path) {
    QMessageBox box(QMessageBox::Warning, title,
                    QObject::tr("“%1” exists. Replace it?").arg(QFileInfo(path).fileName()),
                    QMessageBox::Yes | QMessageBox::No, window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

} // namespace

QString askSavePath(QWidget* window, const QString& title, const QString& suggestion,
                    const QString& filter, const QStringList& endings) {
    QFileDialog dialog(window, title, QFileInfo(suggestion).absolutePath(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(endings.first());
    dialog.selectFile(QFileInfo(suggestion).fileName());
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return {};
    QString path = dialog.selectedFiles().constFirst();
    if (endings.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        return path;
    // To the dialog "Scene 1.2" has an ending already, so it did not ask about this name.
    path += u'.' + endings.first();
    const bool isThere = QFileInfo::exists(path) || QFileInfo(path).isSymLink();
    return !isThere || mayReplace(window, title, path) ? path : QString();
}

} // namespace swapgrid
