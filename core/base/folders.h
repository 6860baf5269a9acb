#pragma once

#include "base/progress.h"

#include <QFileInfo>
#include <QStringList>

// Lists the folders of users, in no particular order. Do not use QDir or QDirIterator for these: in
// Qt 6.8 they silently stop at the first name that is not UTF-8.
namespace swapgrid {

struct FolderEntries {
    QFileInfoList entries; ///< of every kind, hidden ones too
    /// The names that are not UTF-8, read as Latin-1. Qt could not open these entries.
    QStringList undecodableNames;
};

[[nodiscard]] FolderEntries entriesIn(const QString& folder);
/// The files that are not hidden.
[[nodiscard]] QFileInfoList filesIn(const QString& folder);

enum class LinkedFolders { Skip, Enter };

/// Like filesIn(), but recursive. Each subfolder is entered once. If it is cancelled, it returns
/// the files found so far.
[[nodiscard]] QFileInfoList filesUnder(const QString& folder, LinkedFolders linked,
                                       const Progress& progress);

} // namespace swapgrid
