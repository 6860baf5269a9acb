#include "editor/importing/passwords/password_prompt.h"

#include "pictures/documents.h"
#include "pictures/formats.h"

#include <QFileInfo>
#include <QInputDialog>
#include <QLabel>

#include <algorithm>

namespace swapgrid {
namespace {

bool askToUnlock(QWidget* parent, const QString& file) {
    const QString question = QObject::tr("Enter the password of “%1”. It will not be stored.")
                                 .arg(QFileInfo(file).fileName());
    QString label = question;
    for (bool isLocked = needsPassword(file); isLocked;) {
        QInputDialog dialog(parent);
        dialog.setWindowTitle(QObject::tr("Password"));
        dialog.setLabelText(label);
        dialog.setTextEchoMode(QLineEdit::Password);
        dialog.findChild<QLabel*>()->setTextFormat(Qt::PlainText);
        if (dialog.exec() != QDialog::Accepted)
            return false;
        isLocked = !unlockDocument(file, dialog.textValue());
        label = question + u'\n' + QObject::tr("That is not the password.");
    }
    return true;
}

} // namespace

bool askForPasswords(QWidget* parent, const QStringList& files) {
    return std::ranges::all_of(files, [parent](const QString& file) {
        return !isDocumentName(file) || askToUnlock(parent, file);
    });
}

} // namespace swapgrid
