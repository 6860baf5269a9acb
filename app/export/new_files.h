#pragma once

#include "base/progress.h"
#include "base/result.h"

#include <QString>
#include <QStringList>

namespace swapgrid {

/// Whether anything has this path, even a link that leads nowhere.
[[nodiscard]] bool isTaken(const QString& path);

/// Makes folders and copies that stand or fall together: unless keep() is called, the destructor
/// removes all that was made, and nothing else. It never replaces a file.
class NewFiles {
public:
    NewFiles() = default;
    ~NewFiles();
    Q_DISABLE_COPY_MOVE(NewFiles)

    /// With any parents that it lacks. A folder that exists is left as it is.
    Status makeFolder(const QString& path);
    /// Byte for byte, with the source's modified time but not its permissions, so the copy can be
    /// edited. It gets its name only once it is whole.
    Status copy(const QString& source, const QString& target, const Progress& progress);
    void keep();

private:
    QStringList m_folders; // parents first
    QStringList m_files;
};

} // namespace swapgrid
