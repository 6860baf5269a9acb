#include "export/files/board_folder.h"

#include "base/files.h"
#include "export/file_names.h"
#include "export/files/rewrite_picture_paths.h"
#include "export/new_files.h"
#include "formats/board_file.h"

#include <QDir>
#include <QFileInfo>

namespace swapgrid {

Status checkBoardFolder(const QString& folder) {
    if (!isTaken(folder))
        return {};
    if (!QFileInfo(folder).isDir())
        return fileError(folder, QObject::tr("It is not a folder."));
    if (!QDir(folder).isEmpty(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot))
        return fileError(folder, QObject::tr("The folder is not empty. Choose a new name."));
    return {};
}

Result<MissingPictures> saveWithPictures(Board board, const QString& folder, Progress& progress) {
    if (const Status usable = checkBoardFolder(folder); !usable)
        return usable.error();
    const QDir root(QDir::cleanPath(QDir(folder).absolutePath()));
    const QDir pictures(root.filePath(QStringLiteral("pictures")));
    NewFiles made;
    UniqueNames names;
    MissingPictures missing;
    const auto any = [](const QString& /*path*/) { return true; };
    const auto gather = [&](const QString& path) -> Result<QString> {
        const QString target = pictures.filePath(names.take(safeNameOf(path)));
        if (const QString cause = whyUnreadable(path); !cause.isEmpty()) {
            missing.push_back({path, cause});
            return target;
        }
        Status status = made.makeFolder(pictures.path());
        if (status)
            status = made.copy(path, target, progress);
        if (!status)
            return status.error();
        return target;
    };

    Status status = made.makeFolder(root.path());
    if (status)
        status = relink(board, any, gather, progress);
    if (status) {
        const QString name = safeStem(root.dirName()) + QStringLiteral(".swapgrid");
        status = writeBoard(board, root.filePath(name), &progress);
    }
    if (!status)
        return status.error();
    made.keep();
    return missing;
}

} // namespace swapgrid
