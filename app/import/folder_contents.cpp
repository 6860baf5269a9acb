#include "import/folder_contents.h"

#include "base/files.h"
#include "base/folders.h"
#include "board/board.h"
#include "import/shots.h"
#include "pictures/decode.h"

#include <QDir>

namespace swapgrid {
namespace {

/// A backup that an editor left. It holds a picture, but not one that the user wants a tile for.
bool isLeftover(const QFileInfo& info) {
    const QString suffix = info.suffix().toLower();
    return suffix == u"bak" || suffix.endsWith(u"_original") || suffix.endsWith(u'~');
}

void classifyFile(const QFileInfo& entry, FolderContents& contents) {
    const QString path = entry.filePath();
    const FileKind kind =
        isCompanionName(path) || isLeftover(entry) ? FileKind::Other : kindOfFile(path);
    if (kind == FileKind::Other) {
        contents.others.append(path);
    } else if (isDocument(kind) && !isPictureName(path)) {
        contents.documents.append(path);
    } else {
        contents.pictures.append(path);
        if (kind != FileKind::Picture)
            contents.pagedKinds.insert(path, kind);
        if (!entry.isReadable() || entry.size() == 0) {
            if (const Result<QSize> size = pictureSize(Picture{path}); !size)
                contents.problems.append(fileError(path, size.error().message).message);
        }
    }
}

} // namespace

FolderContents listFolder(const QString& folder, Progress& progress) {
    FolderContents contents;
    if (!QDir(folder).isReadable())
        contents.problems.append(
            fileError(folder, QObject::tr("The folder cannot be read")).message);
    const FolderEntries found = entriesIn(folder);
    for (const QString& name : found.undecodableNames) {
        if (!name.startsWith(u'.')) {
            contents.problems.append(fileError(QDir(folder).filePath(name),
                                               QObject::tr("The name is not UTF-8; rename it"))
                                         .message);
        }
    }
    for (const QFileInfo& entry : found.entries) {
        if (contents.pictures.size() > maxSlots || progress.isCancelled())
            break;
        if (entry.isHidden() || entry.fileName().startsWith(u'.'))
            ++contents.hidden;
        else if (entry.isDir())
            contents.subfolders.append(entry.filePath());
        else
            classifyFile(entry, contents);
        progress.advance();
    }
    // The system lists a folder in any order, and ties of a later sort must not depend on it.
    for (QStringList* paths :
         {&contents.pictures, &contents.documents, &contents.others, &contents.subfolders})
        paths->sort();
    return contents;
}

} // namespace swapgrid
