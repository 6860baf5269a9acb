#include "cli/console.h"

#include <QtGlobal>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <future>
#include <mutex>
#include <thread>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace swapgrid {
namespace {

std::atomic<bool> interrupted = false;
std::atomic<bool> isAsking = false;

void noteInterrupt(int signal) {
    interrupted = true;
    std::signal(signal, SIG_DFL);
}

/// Writes to standard error, where any text first wipes the progress bar that stands there.
void writeError(const QString& text, bool isBar) {
    static std::mutex mutex;
    static qsizetype barWidth = 0;
    const std::scoped_lock lock(mutex);
    const QByteArray wipe = barWidth > 0 ? '\r' + QByteArray(barWidth, ' ') + '\r' : QByteArray();
    const QByteArray bytes = wipe + text.toLocal8Bit();
    std::fwrite(bytes.constData(), 1, bytes.size(), stderr);
    barWidth = isBar ? text.size() : 0;
}

QString progressBar(const Progress& progress, int tick) {
    constexpr int width = 30;
    const qint64 total = progress.total();
    if (total <= 0)
        return u'[' + QString(width, u' ').replace(tick % (width - 2), 3, "###") + u']';
    const qint64 done = std::min(progress.done(), total);
    return QStringLiteral("[%1] %2 / %3")
        .arg(QString(done * width / total, u'#'), -width)
        .arg(done)
        .arg(total);
}

} // namespace

Status print(const QByteArray& bytes) {
    writeError({}, false);
    const std::size_t size = bytes.size();
    if (std::fwrite(bytes.constData(), 1, size, stdout) == size && std::fflush(stdout) == 0)
        return {};
    return Error{QObject::tr("The output could not be written: %1").arg(qt_error_string(errno))};
}

void tell(const QString& message) {
    writeError(message + u'\n', false);
}

void complain(const QString& message) {
    tell(QStringLiteral("swapgrid: ") + message);
}

QString askSecret([[maybe_unused]] const QString& prompt) {
    QString secret;
#ifdef Q_OS_UNIX
    if (isatty(STDIN_FILENO) != 0) {
        isAsking = true;
        writeError({}, false);
        secret = QString::fromLocal8Bit(getpass(prompt.toLocal8Bit().constData()));
        isAsking = false;
    }
#endif
    return secret;
}

ExitStatus conclude(const Status& status) {
    if (status)
        return ExitStatus::Done;
    complain(status.error().message);
    return ExitStatus::Failed;
}

ExitStatus runWatched(const std::function<Status(Progress&)>& work) {
    using namespace std::chrono_literals;
    constexpr int quietTicks = 5;
    std::signal(SIGINT, noteInterrupt);
    std::signal(SIGTERM, noteInterrupt);
#ifdef SIGHUP
    // A closed terminal cancels too, unless nohup has asked otherwise.
    if (std::signal(SIGHUP, noteInterrupt) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);
#endif
    const bool onTerminal = isatty(fileno(stderr)) != 0;
    Progress progress;
    // The work stays on this thread, because glibc grows another thread's heap a page at a time.
    std::promise<Status> outcome;
    const std::shared_future<Status> result = outcome.get_future();
    std::thread watcher([&] {
        for (int tick = 0; result.wait_for(100ms) != std::future_status::ready; ++tick) {
            if (interrupted)
                progress.cancel();
            if (onTerminal && !isAsking && tick >= quietTicks)
                writeError(progressBar(progress, tick), true);
        }
    });
    outcome.set_value(work(progress));
    watcher.join();
    writeError({}, false);
    return conclude(result.get());
}

} // namespace swapgrid
