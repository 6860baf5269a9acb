#pragma once

#include "base/result.h"

#include <QObject>

#include <atomic>

namespace swapgrid {

/// The progress and the cancel flag of a long task, shared with its observer. Thread-safe.
class Progress {
public:
    /// Begins a stage of `total` steps; 0 means that their number is unknown.
    void start(qint64 total) {
        m_done = 0;
        m_total = total;
    }
    void advance(qint64 steps = 1) { m_done.fetch_add(steps, std::memory_order_relaxed); }
    [[nodiscard]] qint64 done() const { return m_done; }
    [[nodiscard]] qint64 total() const { return m_total; }

    void cancel() { m_cancelled = true; }
    [[nodiscard]] bool isCancelled() const { return m_cancelled; }
    /// The error that a task returns when it has been cancelled.
    [[nodiscard]] static Error cancelled() { return {QObject::tr("Cancelled.")}; }

private:
    std::atomic<qint64> m_done = 0;
    std::atomic<qint64> m_total = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace swapgrid
