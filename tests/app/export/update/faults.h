#pragma once

#include <QStringList>
#include <QSysInfo>

#include <atomic>
#include <csignal>
#include <functional>
#include <mutex>

#ifdef Q_OS_LINUX
#include <sys/wait.h>
#include <unistd.h>
#endif

// On Linux, faults.cpp stands between the exports and the system's calls to rename and to sync.

namespace swapgrid::faults {

struct State {
    std::atomic<qint64> renamesToLive = 0; // from 0 it counts down for ever
    std::mutex mutex;
    QStringList synced;
    QString failing;
};

inline State& state() {
    static State only;
    return only;
}

[[nodiscard]] inline bool areAvailable() {
    return QSysInfo::kernelType() == u"linux";
}

/// Runs `work` in a child process that dies at its `nth` rename. Returns whether it came to that.
inline bool killAtRename([[maybe_unused]] int nth,
                         [[maybe_unused]] const std::function<void()>& work) {
    int status = 0;
#ifdef Q_OS_LINUX
    const pid_t child = fork();
    if (child == 0) {
        state().renamesToLive = nth;
        work();
        _exit(0);
    }
    if (waitpid(child, &status, 0) != child || (status != 0 && WTERMSIG(status) != SIGKILL))
        qFatal("The child failed by itself");
#endif
    return status != 0;
}

/// The names of the files that were synced while `work` ran, in order. The sync of each file whose
/// path holds `failing` reports a full quota.
inline QStringList syncsOf(const std::function<void()>& work, const QString& failing = {}) {
    state().synced.clear();
    state().failing = failing;
    work();
    state().failing.clear();
    return state().synced;
}

} // namespace swapgrid::faults
