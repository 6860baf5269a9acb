#include "editor/document/scratch_pictures.h"

#include "base/files.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace swapgrid {

QString scratchFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
           QStringLiteral("/pasted");
}

Result<QString> keepInScratch(const QImage& picture) {
    QBuffer png;
    if (!picture.save(&png, "PNG"))
        return Error{QObject::tr("The picture data could not be read.")};
    const QByteArray hash = QCryptographicHash::hash(png.data(), QCryptographicHash::Sha256);
    const QString path = QStringLiteral("%1/pasted-%2.png")
                             .arg(scratchFolder(), QString::fromLatin1(hash.toHex().left(12)));
    QDir().mkpath(scratchFolder());
    const Status written = replaceFile(path, [&](QIODevice& file) {
        file.write(png.data());
        return Status();
    });
    if (!written)
        return written.error();
    return path;
}

void clearScratch() {
    // Keep recent files, because tiles on the clipboard may still refer to them.
    constexpr int graceDays = 30;
    const QDateTime cutOff = QDateTime::currentDateTime().addDays(-graceDays);
    for (const QFileInfo& file : QDir(scratchFolder()).entryInfoList({"pasted-*.png"})) {
        if (file.lastModified() < cutOff)
            QFile::remove(file.filePath());
    }
}

} // namespace swapgrid
