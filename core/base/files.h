#pragma once

#include "base/progress.h"
#include "base/result.h"

#include <QByteArray>
#include <QIODevice>
#include <QLockFile>
#include <QStringList>

#include <functional>
#include <optional>

namespace swapgrid {

inline constexpr qint64 maxFileBytes = qint64{256} << 20;

/// "path: cause", with the path as the platform writes it.
[[nodiscard]] Error fileError(const QString& path, const QString& cause);

/// A text file of at most maxFileBytes as UTF-8 without a BOM, whatever its encoding was. `notes`
/// receives the notes of decodeText(), each with the path before it.
Result<QByteArray> readTextFile(const QString& path, QStringList* notes = nullptr);

/// Whether both paths lead to one existing file, by whatever names and links.
[[nodiscard]] bool isSameFile(const QString& first, const QString& second);
/// Fails if `output` is the same file as one of `inputs`. It looks at them only if `output` exists.
Status checkNotAnInput(const QString& output, const QStringList& inputs);

struct FileState {
    qint64 size = 0;
    qint64 modified = 0; ///< milliseconds since 1970
};

/// Nothing unless `path` is a regular file, and not a link to one.
[[nodiscard]] std::optional<FileState> stateOfPlainFile(const QString& path);

/// Why a write or a flush has just failed. Ask at once, on the same thread: after a short write,
/// QFile::errorString() says only "Unknown error".
[[nodiscard]] QString causeOfFailedWrite();

/// The MD5 of the file, in hexadecimal; empty if it cannot be read.
[[nodiscard]] QByteArray digestOfFile(const QString& path);

/// Returns when the file's contents are on the disk, or fails with the system's reason.
Status syncToDisk(const QString& path);
/// Syncs the folder's entries, where the system allows it. Until then a power cut can undo a
/// rename.
void syncFolder(const QString& folder);

/// The path of ".name.suffix" beside the file, after following symbolic links.
[[nodiscard]] QString hiddenFileBeside(const QString& path, const QString& suffix);

/// An advisory lock on a file, held from before the file is read until it is replaced. Programs
/// that use this class wait for each other. A change by any other program is detected by the file's
/// digest.
class FileTurn {
public:
    explicit FileTurn(const QString& path);

    /// Takes the lock and records the digest: call it before reading. It fails only if it is
    /// cancelled.
    Status wait(const Progress& progress);
    /// Fails if the file has changed since wait() or noteOwnChange(): call it before writing.
    Status checkUnchanged() const;
    void noteOwnChange() { m_digest = digestOfFile(m_path); }

private:
    QString m_path;
    QLockFile m_lock;
    QByteArray m_digest;
};

/// Replaces the file whole, or leaves the old one whole and says why. `write` fills the device;
/// a failed write is noticed even if `write` does not report it.
Status replaceFile(const QString& path, const std::function<Status(QIODevice&)>& write);

} // namespace swapgrid
