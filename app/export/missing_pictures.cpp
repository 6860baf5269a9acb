#include "export/missing_pictures.h"

#include "base/files.h"

#include <QFileInfo>
#include <QObject>

namespace swapgrid {

QString whyUnreadable(const QString& path) {
    const QFileInfo file(path);
    if (!file.exists())
        return QObject::tr("File not found");
    if (!file.isFile())
        return QObject::tr("Not a file");
    return file.isReadable() ? QString() : QObject::tr("No permission to read it");
}

QStringList describe(const MissingPictures& missing) {
    QStringList lines;
    for (const MissingPicture& picture : missing)
        lines.append(fileError(picture.path, picture.cause).message);
    lines.removeDuplicates();
    return lines;
}

} // namespace swapgrid
