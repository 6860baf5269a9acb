#include "export/new_files.h"

#include "base/files.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QUuid>

namespace swapgrid {
namespace {

Status copyBytes(QFile& from, QFile& to, const QString& target, const Progress& progress) {
    QByteArray buffer(1 << 20, Qt::Uninitialized);
    while (!progress.isCancelled()) {
        const qint64 size = from.read(buffer.data(), buffer.size());
        if (size < 0)
            return fileError(from.fileName(), from.errorString());
        if (size == 0)
            return {};
        if (to.write(buffer.constData(), size) != size || !to.flush())
            return fileError(target, to.errorString());
    }
    return Progress::cancelled();
}

} // namespace

bool isTaken(const QString& path) {
    const QFileInfo file(path);
    return file.exists() || file.isSymLink();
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
    QFile from(source);
    if (!from.open(QIODevice::ReadOnly))
        return fileError(source, from.errorString());
    QFile to(QFileInfo(target).dir().filePath(u'.' + QUuid::createUuid().toString(QUuid::Id128) +
                                              QStringLiteral(".part")));
    if (!to.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        return fileError(target, to.errorString());
    m_files.append(to.fileName());
    if (Status copied = copyBytes(from, to, target, progress); !copied)
        return copied;
    if (const QDateTime time = from.fileTime(QFile::FileModificationTime); time.isValid())
        to.setFileTime(time, QFile::FileModificationTime);
    if (!to.rename(target)) // refuses to replace
        return fileError(target, to.errorString());
    m_files.last() = target;
    return {};
}

void NewFiles::keep() {
    m_folders.clear();
    m_files.clear();
}

} // namespace swapgrid
