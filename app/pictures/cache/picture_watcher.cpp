#include "pictures/cache/picture_watcher.h"

#include <QFileInfo>

#include <utility>

namespace swapgrid {
namespace {

constexpr int settleMs = 150;

QString nearestFolder(const QString& path) {
    QFileInfo folder(QFileInfo(path).absolutePath());
    while (!folder.isDir() && folder.absolutePath() != folder.filePath())
        folder.setFile(folder.absolutePath());
    return folder.filePath();
}

QSet<QString> setOf(const QStringList& list) {
    return {list.begin(), list.end()};
}

} // namespace

PictureWatcher::PictureWatcher(Receiver receiver) : m_receiver(std::move(receiver)) {
    m_settle.setSingleShot(true);
    m_settle.setInterval(settleMs);
    connect(&m_settle, &QTimer::timeout, this,
            [this] { look(std::exchange(m_suspects, {}) & m_watched); });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &PictureWatcher::suspect);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this,
            &PictureWatcher::suspectMissing);
}

void PictureWatcher::watchOnly(const QSet<QString>& paths) {
    const std::scoped_lock lock(m_mutex);
    if (!std::exchange(m_wanted, paths))
        QMetaObject::invokeMethod(this, &PictureWatcher::takeWanted, Qt::QueuedConnection);
}

void PictureWatcher::takeWanted() {
    QSet<QString> wanted;
    {
        const std::scoped_lock lock(m_mutex);
        wanted = std::exchange(m_wanted, std::nullopt).value_or(wanted);
    }
    wanted.removeIf([](const QString& path) { return path.isEmpty() || path.startsWith(u':'); });
    const QSet<QString> gone = m_watched - wanted;
    const QSet<QString> fresh = wanted - m_watched;
    m_watched = std::move(wanted);
    for (const QString& path : gone)
        m_missing.remove(path);
    if (!gone.isEmpty())
        m_watcher.removePaths(gone.values());
    look(fresh);
}

void PictureWatcher::suspect(const QString& path) {
    // A file that was replaced is a new one to the system, and needs a new watch.
    if (!m_suspects.contains(path))
        m_watcher.removePath(path);
    m_suspects.insert(path);
    if (!m_settle.isActive())
        m_settle.start();
}

void PictureWatcher::suspectMissing(const QString& folder) {
    for (auto missing = m_missing.cbegin(); missing != m_missing.cend(); ++missing) {
        if (missing.value() == folder)
            m_suspects.insert(missing.key());
    }
    if (!m_settle.isActive())
        m_settle.start();
}

void PictureWatcher::look(const QSet<QString>& paths) {
    // Add the watches before reading the stamps, so that no change is missed between the two.
    QStringList present;
    for (const QString& path : paths) {
        m_missing.remove(path);
        if (QFileInfo::exists(path))
            present.append(path);
        else
            m_missing.insert(path, nearestFolder(path));
    }
    const QSet<QString> folders = setOf(m_missing.values());
    const QSet<QString> watchedFolders = setOf(m_watcher.directories());
    if (const QSet<QString> idle = watchedFolders - folders; !idle.isEmpty())
        m_watcher.removePaths(idle.values());
    if (const QStringList fresh = present + (folders - watchedFolders).values(); !fresh.isEmpty())
        m_watcher.addPaths(fresh);

    QHash<QString, FileStamp> stamps;
    for (const QString& path : paths) {
        const FileStamp stamp = stampOf(path);
        stamps.insert(path, stamp);
        if (stamp.exists() == m_missing.contains(path))
            suspect(path);
    }
    if (!stamps.isEmpty())
        m_receiver(stamps);
}

} // namespace swapgrid
