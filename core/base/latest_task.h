#pragma once

#include "base/progress.h"

#include <QObject>
#include <QThreadPool>

#include <memory>
#include <utility>

namespace swapgrid {

/// Background work of which only the latest request matters, such as a preview that follows a form.
/// Requests run one at a time, and a new one cancels those before it. Use it on one thread, which
/// has an event loop. Declare it after the members that its work refers to.
class LatestTask : private QObject {
public:
    LatestTask() { m_pool.setMaxThreadCount(1); }
    ~LatestTask() override {
        cancel();
        m_pool.waitForDone();
    }
    Q_DISABLE_COPY_MOVE(LatestTask)

    /// Calls work(Progress&) on another thread, then deliver(result) on this one, unless the
    /// request has been cancelled or replaced by then.
    template <typename Work, typename Deliver>
    void start(Work work, Deliver deliver) {
        cancel();
        m_latest = std::make_shared<Progress>();
        m_pool.start(
            [this, progress = m_latest, work = std::move(work), deliver = std::move(deliver)] {
                QMetaObject::invokeMethod(
                    this,
                    [this, progress, deliver, result = work(*progress)]() mutable {
                        if (progress->isCancelled())
                            return;
                        m_latest.reset();
                        deliver(std::move(result));
                    },
                    Qt::QueuedConnection);
            });
    }

    void cancel() {
        m_pool.clear();
        if (m_latest)
            std::exchange(m_latest, nullptr)->cancel();
    }

    /// Whether a result is still to be delivered.
    [[nodiscard]] bool isPending() const { return m_latest != nullptr; }

private:
    QThreadPool m_pool;
    std::shared_ptr<Progress> m_latest;
};

} // namespace swapgrid
