#pragma once

#include "base/progress.h"

#include <QFileInfo>
#include <QStringList>

namespace swapgrid {

/// What one folder holds. Each list has absolute paths, in the order of their characters.
struct FolderContents {
    QStringList pictures = {};
    QStringList documents = {};
    QStringList others = {};
    QStringList subfolders = {};
    int hidden = 0;
    /// A "path: cause" for the folder, or each picture in it, that cannot be read.
    QStringList problems = {};
};

/// Opens no file whose name says what it is.
[[nodiscard]] FolderContents scanFolder(const QString& folder, Progress& progress);

/// Whether the file begins as a picture does, whatever its name.
[[nodiscard]] bool holdsPicture(const QFileInfo& info);

} // namespace swapgrid
