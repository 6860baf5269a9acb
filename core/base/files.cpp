#include "base/files.h"

#include "base/text_file.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QObject>
#include <QSaveFile>

#include <filesystem>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace swapgrid {
namespace {

/// QSaveFile forgets some short writes, and would then replace a good file with a cut one.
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
    /// commit() waits for the disk. A large file is mostly there by then if it is sent as it grows.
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

/// Until its folder is on the disk too, a power cut can undo the file's replacement.
void syncFolderOf([[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    const int folder =
        ::open(QFile::encodeName(QFileInfo(path).absolutePath()).constData(), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
#endif
}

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

QString causeOfFailedWrite() {
    const QString cause = qt_error_string();
    return cause.isEmpty() ? QObject::tr("Only part of it could be written. The disk may be full.")
                           : cause;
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
    syncFolderOf(path);
    return {};
}

} // namespace swapgrid
