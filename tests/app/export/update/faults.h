#pragma once

#include <QFile>
#include <QStringList>
#include <QSysInfo>

#include <atomic>
#include <csignal>
#include <functional>
#include <mutex>

#ifdef Q_OS_LINUX
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

// On Linux, faults.cpp stands between the exports and the system's calls to rename and to sync.

namespace swapgrid::faults {

struct State {
    std::atomic<qint64> renamesToLive = 0; // from 0 it counts down for ever
    std::mutex mutex;
    QStringList calls;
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

/// The syncs and renames while `work` ran, in order, as "sync INODE PATH" and "name PATH". The sync
/// of each file whose path holds `failing` reports a full quota.
inline QStringList callsOf(const std::function<void()>& work, const QString& failing = {}) {
    state().calls.clear();
    state().failing = failing;
    work();
    state().failing.clear();
    return state().calls;
}

/// How callsOf() begins the sync of the file that now has this path, whatever its name was then.
inline QString syncOf([[maybe_unused]] const QString& path) {
#ifdef Q_OS_LINUX
    if (struct stat facts{}; stat(QFile::encodeName(path).constData(), &facts) == 0)
        return QString("sync %1 ").arg(facts.st_ino);
#endif
    return "no such file";
}

} // namespace swapgrid::faults
