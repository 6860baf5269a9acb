#pragma once

#include "base/result.h"
#include "pictures/file_stamp.h"

#include <QCache>
#include <QString>

#include <memory>
#include <mutex>

namespace swapgrid {

/// Keeps what was read from the last few documents, so that each of their pages need not read it
/// again. An entry serves until its file changes. Safe on any thread.
template <typename T>
class RecentFiles {
public:
    /// `read` returns Result<std::shared_ptr<T>>. Its failures are not kept.
    template <typename Read>
    Result<std::shared_ptr<T>> get(const QString& path, const Read& read) {
        const FileStamp stamp = stampOf(path);
        const std::scoped_lock lock(m_mutex);
        if (const Entry* entry = m_entries.object(path); entry && entry->stamp == stamp)
            return entry->value;
        Result<std::shared_ptr<T>> value = read();
        if (value)
            m_entries.insert(path, new Entry{stamp, *value});
        return value;
    }

    void forget(const QString& path) {
        const std::scoped_lock lock(m_mutex);
        m_entries.remove(path);
    }

private:
    struct Entry {
        FileStamp stamp;
        std::shared_ptr<T> value;
    };

    std::mutex m_mutex;
    QCache<QString, Entry> m_entries{8};
};

} // namespace swapgrid
