#pragma once

#include "base/progress.h"
#include "pictures/formats.h"

#include <QHash>
#include <QStringList>

namespace swapgrid {

/// What one folder holds. Each list has absolute paths, sorted by character code.
struct FolderContents {
    /// Includes any document that has a picture's suffix.
    QStringList pictures = {};
    /// The file kind of each entry of `pictures` that may have pages.
    QHash<QString, FileKind> pagedKinds = {};
    QStringList documents = {};
    QStringList others = {};
    QStringList subfolders = {};
    int hidden = 0;
    /// A "path: cause" for the folder, or each picture in it, that cannot be read.
    QStringList problems = {};
};

/// Reads the first bytes of each file that could be a picture or a document.
[[nodiscard]] FolderContents listFolder(const QString& folder, Progress& progress);

} // namespace swapgrid
