#pragma once

#include "base/progress.h"
#include "base/result.h"

#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

// Writing and renaming files without ever replacing another.

namespace swapgrid {

/// Whether anything has this path, even a link that leads nowhere.
[[nodiscard]] bool isTaken(const QString& path);

/// Fails if `path` is taken, unless `force`.
Status checkReplaceable(const QString& path, bool force);

/// Fails if `to` is taken.
Status renameWithoutReplacing(const QString& from, const QString& to);

struct FileMove {
    QString from;
    QString to;

    bool operator==(const FileMove&) const = default;
};

/// Moves that can be made one by one without replacing a file, although the files swap names.
struct MoveRounds {
    /// First, each file that holds a wanted name, in any letter case, takes a temporary one.
    std::vector<FileMove> inwards = {};
    /// Then every file takes its new name, in the order given.
    std::vector<FileMove> outwards = {};
};

[[nodiscard]] MoveRounds
splitIntoRounds(std::vector<FileMove> moves,
                const std::function<QString(const QString& path, size_t index)>& temporaryName);

struct NewFile {
    QString source;
    QString path;      ///< where it is written; nothing may be there
    QString finalPath; ///< what errors call it
    /// What to write in place of the source's bytes.
    std::optional<QByteArray> bytes = {};
};

/// Writes the file with the source's modified time but not its permissions, so that it can be
/// edited. Returns its digestOfFile(). After a failure a part of it may be left. It is not safe
/// from a power cut until syncToDisk() has succeeded.
Result<QByteArray> writeNewFile(const NewFile& file, const Progress& progress);

/// Makes folders and copies that stand or fall together: unless keep() is called, the destructor
/// removes all that was made, and nothing else. It never replaces a file.
class NewFiles {
public:
    NewFiles() = default;
    ~NewFiles();
    Q_DISABLE_COPY_MOVE(NewFiles)

    /// With any parents that it lacks. A folder that exists is left as it is.
    Status makeFolder(const QString& path);
    /// Byte for byte. The copy gets its name only once it is whole and on the disk.
    Status copy(const QString& source, const QString& target, const Progress& progress);
    void keep();

private:
    QStringList m_folders; // parents first
    QStringList m_files;
};

} // namespace swapgrid
