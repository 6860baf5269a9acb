#include "export/new_files.h"

#include "base/files.h"
#include "export/file_names.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSet>
#include <QUuid>

#ifdef Q_OS_LINUX
#include <cstdio>
#include <fcntl.h>
#endif

namespace swapgrid {
namespace {

Status copyBytes(QIODevice& from, QFile& to, const NewFile& file, const Progress& progress,
                 QCryptographicHash& digest) {
    constexpr qint64 chunkBytes = 1 << 18;
    QByteArray buffer(chunkBytes, Qt::Uninitialized);
    while (!progress.isCancelled()) {
        const qint64 size = from.read(buffer.data(), buffer.size());
        if (size < 0)
            return fileError(file.source, from.errorString());
        if (size == 0)
            return {};
        if (to.write(buffer.constData(), size) != size || !to.flush())
            return fileError(file.finalPath, causeOfFailedWrite());
        digest.addData(QByteArrayView(buffer).first(size));
    }
    return Progress::cancelled();
}

} // namespace

bool isTaken(const QString& path) {
    const QFileInfo file(path);
    return file.exists() || file.isSymLink();
}

Status checkReplaceable(const QString& path, bool force) {
    if (QFileInfo(path).isDir())
        return fileError(path, QObject::tr("This is a folder, not a file."));
    if (!force && isTaken(path))
        return fileError(path, QObject::tr("The file exists. Use --force to replace it."));
    return {};
}

Status renameWithoutReplacing(const QString& from, const QString& to) {
#ifdef Q_OS_LINUX
    // QFile::rename() ends in this call, but looks both names up first, which adds half again.
    if (::renameat2(AT_FDCWD, QFile::encodeName(from).constData(), AT_FDCWD,
                    QFile::encodeName(to).constData(), RENAME_NOREPLACE) == 0)
        return {};
#endif
    QFile file(from);
    return file.rename(to) ? Status() : fileError(to, file.errorString());
}

MoveRounds splitIntoRounds(std::vector<FileMove> moves,
                           const std::function<QString(const QString&, size_t)>& temporaryName) {
    QSet<QString> wanted; // a new folder may need the name of a file, too
    for (const FileMove& move : moves) {
        const QString name = foldedName(move.to);
        wanted << name << name.left(name.lastIndexOf(u'/'));
    }
    MoveRounds rounds{{}, std::move(moves)};
    for (FileMove& move : rounds.outwards) {
        if (wanted.contains(foldedName(move.from))) {
            rounds.inwards.push_back({move.from, temporaryName(move.from, rounds.inwards.size())});
            move.from = rounds.inwards.back().to;
        }
    }
    return rounds;
}

Result<QByteArray> writeNewFile(const NewFile& file, const Progress& progress) {
    QFile original(file.source);
    QBuffer made;
    made.setData(file.bytes.value_or(QByteArray()));
    QIODevice& from = file.bytes ? static_cast<QIODevice&>(made) : original;
    if (!from.open(QIODevice::ReadOnly))
        return fileError(file.source, from.errorString());
    QFile to(file.path);
    if (!to.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        return fileError(file.finalPath, to.errorString());
    QCryptographicHash digest(QCryptographicHash::Md5);
    if (const Status copied = copyBytes(from, to, file, progress, digest); !copied)
        return copied.error();
    if (const QDateTime time = QFileInfo(file.source).lastModified(); time.isValid())
        to.setFileTime(time, QFile::FileModificationTime);
    // A network disk may report a full quota only now.
    to.close();
    if (to.error() != QFile::NoError)
        return fileError(file.finalPath, to.errorString());
    return digest.result().toHex();
}

NewFiles::~NewFiles() {
    for (const QString& file : std::as_const(m_files))
        QFile::remove(file);
    while (!m_folders.isEmpty())
        QDir().rmdir(m_folders.takeLast());
}

Status NewFiles::makeFolder(const QString& path) {
    QStringList lacking;
    QString existing = QDir::cleanPath(QDir(path).absolutePath());
    for (; !isTaken(existing) && !lacking.contains(existing); existing = QFileInfo(existing).path())
        lacking.prepend(existing);
    if (!QFileInfo(existing).isDir())
        return fileError(existing, QObject::tr("It is not a folder."));
    for (const QString& folder : std::as_const(lacking)) {
        if (!QDir().mkdir(folder))
            return fileError(folder, QObject::tr("The folder cannot be made there."));
        m_folders.append(folder);
    }
    return {};
}

Status NewFiles::copy(const QString& source, const QString& target, const Progress& progress) {
    const QString part = QFileInfo(target).dir().filePath(
        u'.' + QUuid::createUuid().toString(QUuid::Id128) + QStringLiteral(".part"));
    m_files.append(part);
    if (const Result<QByteArray> written = writeNewFile({source, part, target}, progress); !written)
        return written.error();
    if (const Status synced = syncToDisk(part); !synced)
        return fileError(target, synced.error().message);
    if (Status named = renameWithoutReplacing(part, target); !named)
        return named;
    m_files.last() = target;
    syncFolder(QFileInfo(target).path());
    return {};
}

void NewFiles::keep() {
    m_folders.clear();
    m_files.clear();
}

} // namespace swapgrid
