#include "app/export/update/faults.h"

#ifdef Q_OS_LINUX

#include <QFile>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <mutex>

#include <fcntl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

struct FaultState {
    std::atomic<qint64> renamesToLive = 0; // from 0 it counts down for ever
    std::mutex mutex;
    QStringList synced;
    QString failing;
};

FaultState& faultState() {
    static FaultState state;
    return state;
}

} // namespace

extern "C" int renameat2(int fromFolder, const char* from, int toFolder, const char* to,
                         unsigned flags) noexcept {
    if (--faultState().renamesToLive == 0)
        raise(SIGKILL);
    return static_cast<int>(syscall(SYS_renameat2, fromFolder, from, toFolder, to, flags));
}

extern "C" int rename(const char* from, const char* to) noexcept {
    return renameat2(AT_FDCWD, from, AT_FDCWD, to, 0);
}

/// Nothing is really synced, which keeps the tests quick.
extern "C" int fsync(int file) {
    const std::scoped_lock lock(faultState().mutex);
    const QString path = QFile::symLinkTarget(QString("/proc/self/fd/%1").arg(file));
    faultState().synced.append(path);
    errno = EDQUOT;
    return !faultState().failing.isEmpty() && path.contains(faultState().failing) ? -1 : 0;
}

extern "C" int fdatasync(int file) {
    return fsync(file);
}

namespace swapgrid::faults {

bool areAvailable() {
    return true;
}

bool killAtRename(int nth, const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        faultState().renamesToLive = nth;
        work();
        _exit(0);
    }
    int status = 0;
    if (waitpid(child, &status, 0) != child || (status != 0 && WTERMSIG(status) != SIGKILL))
        qFatal("The child failed by itself");
    return status != 0;
}

QStringList syncsOf(const std::function<void()>& work, const QString& failing) {
    faultState().synced.clear();
    faultState().failing = failing;
    work();
    faultState().failing.clear();
    return faultState().synced;
}

} // namespace swapgrid::faults

#else

namespace swapgrid::faults {

bool areAvailable() {
    return false;
}

bool killAtRename(int /*nth*/, const std::function<void()>& /*work*/) {
    return false;
}

QStringList syncsOf(const std::function<void()>& /*work*/, const QString& /*failing*/) {
    return {};
}

} // namespace swapgrid::faults

#endif
