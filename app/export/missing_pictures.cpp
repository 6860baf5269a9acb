#include "export/missing_pictures.h"

#include "base/files.h"

#include <QFileInfo>
#include <QObject>

namespace swapgrid {

MissingPicture missingPicture(const Picture& picture, const QString& cause) {
    if (picture.page == 0)
        return {picture.file, cause};
    return {picture.file, QObject::tr("Page %1: %2").arg(picture.page).arg(cause)};
}

Error noneCanBeRead(const MissingPictures& missing) {
    constexpr int mostNamed = 5;
    const QStringList heading{QObject::tr("None of the board's pictures can be read.")};
    return {(heading + describe(missing).mid(0, mostNamed)).join(u'\n')};
}

Status checkNoneMissing(const MissingPictures& missing, IfMissing ifMissing) {
    if (missing.empty() || ifMissing == IfMissing::Skip)
        return {};
    const QString advice =
        QObject::tr("Nothing was written. Use --skip-missing to export the others.");
    return Error{describe(missing).join(u'\n') + u'\n' + advice};
}

QString shortList(const QStringList& names) {
    constexpr int mostNamed = 20;
    constexpr int longestName = 80;
    QStringList named;
    for (const QString& name : names.mid(0, mostNamed))
        named.append(QObject::tr("“%1”").arg(name.left(longestName).simplified()));
    if (names.size() > mostNamed)
        named.append(QObject::tr("and %L1 more").arg(names.size() - mostNamed));
    return named.join(QStringLiteral(", "));
}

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
