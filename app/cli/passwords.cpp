#include "cli/passwords.h"

#include "cli/console.h"
#include "pictures/documents.h"
#include "pictures/formats.h"

#include <QDir>

namespace swapgrid {

void askForPasswords(QStringList files) {
    files.removeIf([](const QString& file) { return kindOfFile(file) != FileKind::Pdf; });
    files.removeDuplicates();
    for (const QString& file : std::as_const(files)) {
        const QString path = QDir::cleanPath(QFileInfo(file).absoluteFilePath());
        for (bool isLocked = needsPassword(path); isLocked;) {
            const QString password = askSecret(QObject::tr("Password for %1 (empty to give up): ")
                                                   .arg(QDir::toNativeSeparators(file)));
            if (password.isEmpty())
                break;
            isLocked = !unlockDocument(path, password);
            if (isLocked)
                tell(QObject::tr("That is not the password."));
        }
    }
}

} // namespace swapgrid
