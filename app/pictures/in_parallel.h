#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "pictures/cache/thumbnail_queue.h"
#include "pictures/decode.h"

#include <QHash>
#include <QSet>
#include <QThreadPool>

#include <deque>
#include <future>
#include <memory>
#include <tuple>
#include <type_traits>

namespace swapgrid {

/// Calls make(index) for each index below `count` on several threads, and take(index, result) in
/// order on this one. Only a few results wait at a time, so memory does not grow with the count.
/// Stops when `take` fails or the user cancels; no thread is running when it returns.
template <typename Make, typename Take>
Status makeInParallel(qsizetype count, Progress& progress, Make make, Take take) {
    using Made = std::invoke_result_t<Make, qsizetype>;
    QThreadPool pool;
    pool.setMaxThreadCount(decodingThreads());
    std::deque<std::future<Made>> started;
    Status status;
    progress.start(count);
    for (qsizetype index = 0, next = 0; index < count && status; ++index) {
        for (; next < count && std::ssize(started) / 2 < pool.maxThreadCount(); ++next) {
            const auto task =
                std::make_shared<std::packaged_task<Made()>>([&make, &progress, next] {
                    const CancellableDecoding cancellable(progress);
                    return make(next);
                });
            started.push_back(task->get_future());
            pool.start([task] { (*task)(); });
        }
        const Made made = started.front().get();
        started.pop_front();
        status = progress.isCancelled() ? Status(Progress::cancelled()) : take(index, made);
        progress.advance();
    }
    pool.clear();
    pool.waitForDone();
    return status;
}

/// The value of `read` for each key. After a cancel, some keys are missing.
template <typename Key, typename Read>
[[nodiscard]] auto readInParallel(const QSet<Key>& keys, Read read, Progress& progress) {
    const QList<Key> list = keys.values();
    QHash<Key, std::invoke_result_t<Read, Key>> values;
    std::ignore = makeInParallel(
        list.size(), progress, [&](qsizetype index) { return read(list[index]); },
        [&](qsizetype index, const auto& value) {
            values.insert(list[index], value);
            return Status();
        });
    return values;
}

} // namespace swapgrid
