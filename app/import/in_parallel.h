#pragma once

#include "base/progress.h"
#include "pictures/cache/thumbnail_queue.h"

#include <QHash>
#include <QSet>
#include <QThreadPool>

#include <atomic>
#include <vector>

namespace swapgrid {

/// The value of `read` for each key, found on the decoding threads. After a cancel, some values are
/// left at their default.
template <typename Key, typename Read>
[[nodiscard]] auto readInParallel(const QSet<Key>& keys, Read read, Progress& progress) {
    const std::vector<Key> work(keys.begin(), keys.end());
    std::vector<std::invoke_result_t<Read, Key>> values(work.size());
    progress.start(keys.size());
    std::atomic<size_t> next = 0;
    QThreadPool pool;
    pool.setMaxThreadCount(decodingThreads());
    for (int thread = 0; thread < pool.maxThreadCount(); ++thread) {
        pool.start([&] {
            for (size_t i = next++; i < work.size() && !progress.isCancelled(); i = next++) {
                values[i] = read(work[i]);
                progress.advance();
            }
        });
    }
    pool.waitForDone();
    QHash<Key, std::invoke_result_t<Read, Key>> byKey;
    for (size_t i = 0; i < work.size(); ++i)
        byKey.insert(work[i], std::move(values[i]));
    return byKey;
}

} // namespace swapgrid
