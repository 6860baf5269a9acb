#include "import/folder_scan.h"

#include "base/files.h"
#include "board/board.h"
#include "import/shots.h"
#include "pictures/decode.h"
#include "pictures/formats.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>

#include <filesystem>

namespace swapgrid {
namespace {

/// Backups are pictures inside, but nobody means them.
bool isLeftover(const QFileInfo& info) {
    const QString suffix = info.suffix().toLower();
    return suffix == u"bak" || suffix.endsWith(u"_original") || suffix.endsWith(u'~');
}

/// Qt passes over these without a word, and could not open them.
QStringList undecodableNamesIn([[maybe_unused]] const QString& folder) {
    QStringList names;
#ifdef Q_OS_UNIX
    std::error_code error;
    for (std::filesystem::directory_iterator entry(QFile::encodeName(folder).toStdString(), error),
         end;
         !error && entry != end; entry.increment(error)) {
        const auto name = QByteArray::fromStdString(entry->path().filename().native());
        if (!name.isValidUtf8() && !name.startsWith('.'))
            names.append(QString::fromLatin1(name));
    }
#endif
    return names;
}

void classifyEntry(const QFileInfo& entry, FolderContents& contents) {
    const QString name = entry.fileName();
    const QString path = entry.filePath();
    if (entry.isHidden() || name.startsWith(u'.')) {
        ++contents.hidden;
    } else if (entry.isDir()) {
        contents.subfolders.append(path);
    } else if (isDocumentName(name)) {
        contents.documents.append(path);
    } else if (isPictureName(name) ||
               (!isCompanionName(name) && !isLeftover(entry) && holdsPicture(entry))) {
        contents.pictures.append(path);
        if (!entry.isReadable() || entry.size() == 0) {
            if (const Result<QSize> size = pictureSize(Picture{path}); !size)
                contents.problems.append(fileError(path, size.error().message).message);
        }
    } else {
        contents.others.append(path);
    }
}

} // namespace

bool holdsPicture(const QFileInfo& info) {
    QFile file(info.filePath());
    return info.isFile() && file.open(QIODevice::ReadOnly) && startsAsPicture(file.read(16));
}

FolderContents scanFolder(const QString& folder, Progress& progress) {
    FolderContents contents;
    if (!QDir(folder).isReadable())
        contents.problems.append(
            fileError(folder, QObject::tr("The folder cannot be read")).message);
    for (const QString& name : undecodableNamesIn(folder)) {
        contents.problems.append(
            fileError(QDir(folder).filePath(name), QObject::tr("The name is not UTF-8; rename it"))
                .message);
    }
    QDirIterator entries(folder,
                         QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    while (entries.hasNext() && contents.pictures.size() <= maxSlots && !progress.isCancelled()) {
        classifyEntry(entries.nextFileInfo(), contents);
        progress.advance();
    }
    // The system lists a folder in any order, and ties of a later sort must not depend on it.
    for (QStringList* paths :
         {&contents.pictures, &contents.documents, &contents.others, &contents.subfolders})
        paths->sort();
    return contents;
}

} // namespace swapgrid
