#pragma once

#include "pictures/file_stamp.h"

#include <QFileSystemWatcher>
#include <QHash>
#include <QObject>
#include <QSet>
#include <QString>
#include <QTimer>

#include <functional>
#include <mutex>
#include <optional>

namespace swapgrid {

/// Reports the state of each file when it begins to watch it, and again whenever it may have
/// changed, appeared or gone. It asks the disk, which may be slow, so it belongs on its own thread.
class PictureWatcher : public QObject {
public:
    using Receiver = std::function<void(const QHash<QString, FileStamp>& stamps)>;

    /// The receiver is called on the watcher's thread.
    explicit PictureWatcher(Receiver receiver);

    /// From any thread. Of several calls in quick succession only the last takes effect.
    void watchOnly(const QSet<QString>& paths);

private:
    void takeWanted();
    void suspect(const QString& path);
    void suspectMissing(const QString& folder);
    void look(const QSet<QString>& paths);

    Receiver m_receiver;
    QFileSystemWatcher m_watcher{this};
    QTimer m_settle{this}; // lets a program finish writing; runs only after a change
    QSet<QString> m_watched;
    QSet<QString> m_suspects;
    QHash<QString, QString> m_missing; // each missing file's nearest folder that exists

    std::mutex m_mutex; // guards m_wanted
    std::optional<QSet<QString>> m_wanted;
};

} // namespace swapgrid
