#include "app/export/update/faults.h"

#include <QFile>

#include <cerrno>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

extern "C" int renameat2(int fromFolder, const char* from, int toFolder, const char* to,
                         unsigned flags) noexcept {
    if (--swapgrid::faults::state().renamesToLive == 0)
        raise(SIGKILL);
    const std::scoped_lock lock(swapgrid::faults::state().mutex);
    swapgrid::faults::state().calls.append("name " + QFile::decodeName(to));
    return static_cast<int>(syscall(SYS_renameat2, fromFolder, from, toFolder, to, flags));
}

extern "C" int rename(const char* from, const char* to) noexcept {
    return renameat2(AT_FDCWD, from, AT_FDCWD, to, 0);
}

/// Nothing is really synced, which keeps the tests quick.
extern "C" int fsync(int file) {
    const std::scoped_lock lock(swapgrid::faults::state().mutex);
    const QString path = QFile::symLinkTarget(QString("/proc/self/fd/%1").arg(file));
    struct stat facts{};
    fstat(file, &facts);
    swapgrid::faults::state().calls.append(QString("sync %1 %2").arg(facts.st_ino).arg(path));
    errno = EDQUOT;
    return !swapgrid::faults::state().failing.isEmpty() &&
                   path.contains(swapgrid::faults::state().failing)
               ? -1
               : 0;
}

extern "C" int fdatasync(int file) {
    return fsync(file);
}

#endif
