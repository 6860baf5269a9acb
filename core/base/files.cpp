#include "base/files.h"

#include "base/text_file.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QObject>
#include <QSaveFile>

#include <cerrno>
#include <filesystem>
#include <tuple>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace swapgrid {
namespace {

/// QSaveFile misses some short writes, and would then replace a good file with a truncated one.
class CheckedSaveFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;
    [[nodiscard]] const QString& failure() const { return m_failure; }

protected:
    qint64 writeData(const char* data, qint64 size) override {
        const qint64 written = QSaveFile::writeData(data, size);
        if (written != size && m_failure.isEmpty())
            m_failure = causeOfFailedWrite();
        startWriteBack();
        return written;
    }

private:
    /// Starts writing to the disk as the file grows, so that commit() has little left to wait for.
    void startWriteBack() {
#ifdef Q_OS_LINUX
        constexpr qint64 batch = 4 << 20;
        if (const qint64 unsent = pos() - m_sent; unsent >= batch) {
            ::sync_file_range(handle(), m_sent, unsent, SYNC_FILE_RANGE_WRITE);
            m_sent += unsent;
        }
#endif
    }

    QString m_failure;
    qint64 m_sent = 0;
};

} // namespace

Error fileError(const QString& path, const QString& cause) {
    return {QStringLiteral("%1: %2").arg(QDir::toNativeSeparators(path), cause)};
}

Result<QByteArray> readTextFile(const QString& path, QStringList* notes) {
    Result<QByteArray> bytes = readWholeFile(path);
    if (!bytes)
        return bytes;
    Result<DecodedText> text = decodeText(std::move(*bytes));
    if (!text)
        return fileError(path, text.error().message);
    for (const QString& note : std::as_const(text->notes)) {
        if (notes)
            notes->append(fileError(path, note).message);
    }
    return std::move(text->utf8);
}

bool isSameFile(const QString& first, const QString& second) {
    std::error_code missing;
    return std::filesystem::equivalent(QFileInfo(first).filesystemFilePath(),
                                       QFileInfo(second).filesystemFilePath(), missing);
}

Status checkNotAnInput(const QString& output, const QStringList& inputs) {
    if (!QFileInfo::exists(output))
        return {};
    for (const QString& input : inputs) {
        if (isSameFile(output, input)) {
            return fileError(output, QObject::tr("Writing here would destroy %1, which is an "
                                                 "input. Choose another name.")
                                         .arg(QDir::toNativeSeparators(input)));
        }
    }
    return {};
}

std::optional<FileState> stateOfPlainFile(const QString& path) {
#ifdef Q_OS_LINUX
    // Before Qt 6.6, QFileInfo gives only local times, which cost more than the look at the file.
    struct stat file{};
    if (::lstat(QFile::encodeName(path).constData(), &file) != 0 || !S_ISREG(file.st_mode))
        return {};
    return FileState{file.st_size,
                     file.st_mtim.tv_sec * qint64{1000} + file.st_mtim.tv_nsec / 1'000'000};
#else
    const QFileInfo file(path);
    if (file.isSymLink() || !file.isFile())
        return {};
    return FileState{file.size(), file.lastModified().toMSecsSinceEpoch()};
#endif
}

QString causeOfFailedWrite() {
    const QString cause = qt_error_string();
    return cause.isEmpty() ? QObject::tr("Only part of it could be written. The disk may be full.")
                           : cause;
}

QByteArray digestOfFile(const QString& path) {
    QFile file(path);
    QCryptographicHash digest(QCryptographicHash::Md5);
    return file.open(QIODevice::ReadOnly) && digest.addData(&file) ? digest.result().toHex()
                                                                   : QByteArray();
}

Status syncToDisk([[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    const int file = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    // EINVAL is the answer of a file system that has no syncing, such as a phone's.
    const bool isSynced = file >= 0 && (::fsync(file) == 0 || errno == EINVAL);
    const QString cause = isSynced ? QString() : qt_error_string();
    if (file >= 0)
        ::close(file);
    if (!isSynced)
        return Error{cause};
#endif
    return {};
}

void syncFolder(const QString& folder) {
    std::ignore = syncToDisk(folder);
}

QString hiddenFileBeside(const QString& path, const QString& suffix) {
    const QFileInfo file(QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath() : path);
    return file.dir().absoluteFilePath(u'.' + file.fileName() + u'.' + suffix);
}

FileTurn::FileTurn(const QString& path) : m_path(path), m_lock(hiddenFileBeside(path, "lock")) {
    m_lock.setStaleLockTime(0); // only the death of its owner makes the lock stale
}

Status FileTurn::wait(const Progress& progress) {
    constexpr int pollMs = 100;
    // If the lock file cannot be created, go on without it: the write will fail too, and say why.
    while (!m_lock.tryLock(pollMs) && m_lock.error() == QLockFile::LockFailedError) {
        if (progress.isCancelled())
            return Progress::cancelled();
    }
    m_digest = digestOfFile(m_path);
    return {};
}

Status FileTurn::checkUnchanged() const {
    if (digestOfFile(m_path) == m_digest)
        return {};
    return fileError(m_path, QObject::tr("Another program has changed it meanwhile, so nothing was "
                                         "written. Run the command again."));
}

Status replaceFile(const QString& path, const std::function<Status(QIODevice&)>& write) {
    CheckedSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return fileError(path, file.errorString());
    Status written = write(file);
    if (!file.failure().isEmpty())
        return fileError(path, file.failure());
    if (!written)
        return written;
    if (!file.flush())
        return fileError(path, causeOfFailedWrite());
    if (!file.commit())
        return fileError(path, file.errorString());
    syncFolder(QFileInfo(path).absolutePath());
    return {};
}

} // namespace swapgrid
