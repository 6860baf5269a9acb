#include "editor/document/recovery.h"

#include "base/files.h"
#include "export/stored_board.h"
#include "formats/board_file.h"

#include <QDir>
#include <QGuiApplication>
#include <QPointer>
#include <QSocketNotifier>
#include <QStandardPaths>
#include <QUuid>

#include <array>
#include <csignal>
#include <tuple>

#ifdef Q_OS_UNIX
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace swapgrid {
namespace {

/// Counted from the first unsaved change, so that steady editing cannot put the copy off.
constexpr int recoveryDelayMs = 1500;
constexpr int recoveryWatchMs = 200;
constexpr QStringView originKey = u"swapgrid-recovery";

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
            QStringLiteral("/recovery")};
}

/// Turns a request to end the program into a Qt signal, and then lets it take effect.
class Termination : public QObject {
    Q_OBJECT

public:
    static const Termination* watcher() {
        static QPointer<Termination> only;
        if (!only)
            only = new Termination;
        return only;
    }

Q_SIGNALS:
    void imminent();

private:
    Termination() : QObject(qApp) {
        connect(qApp, &QGuiApplication::commitDataRequest, this, &Termination::imminent);
#ifdef Q_OS_UNIX
        static std::array<int, 2> ends{};
        if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
            return;
        const auto forward = [](int number) {
            std::signal(number, SIG_DFL); // a second one ends the program at once
            std::ignore = ::write(ends[1], &number, sizeof number);
        };
        for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
            if (std::signal(number, forward) == SIG_IGN)
                std::signal(number, SIG_IGN);
        }
        connect(new QSocketNotifier(ends[0], QSocketNotifier::Read, this),
                &QSocketNotifier::activated, this, [this] {
                    int number = SIGTERM;
                    std::ignore = ::read(ends[0], &number, sizeof number);
                    Q_EMIT imminent();
                    std::raise(number);
                });
#endif
    }
};

} // namespace

RecoverySlot::RecoverySlot()
    : RecoverySlot(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) +
                                             QStringLiteral(".swapgrid"))) {}

RecoverySlot::RecoverySlot(const QString& path)
    : m_path(path), m_lock(path + QStringLiteral(".lock")) {
    recoveryFolder().mkpath(QStringLiteral("."));
    // Only the death of its owner makes the lock stale, never its age.
    m_lock.setStaleLockTime(0);
    m_lock.tryLock();
}

std::vector<std::unique_ptr<RecoverySlot>> RecoverySlot::abandoned() {
    const QDir folder = recoveryFolder();
    QStringList names =
        folder.entryList({"*.swapgrid", "*.swapgrid.lock"}, QDir::Files, QDir::Time);
    names.replaceInStrings(u".lock", u"").removeDuplicates();
    std::vector<std::unique_ptr<RecoverySlot>> found;
    for (const QString& name : names) {
        auto slot = std::make_unique<RecoverySlot>(folder.filePath(name));
        if (slot->m_lock.isLocked() && QFile::exists(slot->m_path))
            found.push_back(std::move(slot));
    }
    return found;
}

bool RecoverySlot::anyInUse() {
    return !recoveryFolder().entryList({"*.swapgrid", "*.lock"}).isEmpty();
}

Result<RecoverySlot::Copy> RecoverySlot::read(Progress& progress) const {
    Result<Board> board = readStoredBoard(m_path, &progress);
    if (!board)
        return board.error();
    const QJsonObject origin = board->unknown.take(originKey).toObject();
    const FileStamp stamp{origin[u"modified"].toInteger(), origin[u"size"].toInteger(-1), true};
    return Copy{std::move(*board), {origin[u"path"].toString(), stamp}};
}

Status RecoverySlot::write(Copy copy, Progress* progress) const {
    copy.board.unknown.insert(originKey, QJsonObject{{"path", copy.origin.path},
                                                     {"modified", copy.origin.stamp.modified},
                                                     {"size", copy.origin.stamp.size}});
    return writeBoard(copy.board, m_path, progress);
}

void RecoverySlot::discard() const {
    QFile::remove(m_path);
}

Recovery::Recovery(Document& document) : m_document(document) {
    m_writer.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    m_timer.setInterval(recoveryDelayMs);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::write);
    m_watch.setInterval(recoveryWatchMs);
    connect(&m_watch, &QTimer::timeout, this, &Recovery::reportProgress);
    connect(&document, &Document::changed, this, &Recovery::schedule);
    connect(&document, &Document::draftChanged, this, &Recovery::schedule);
    connect(Termination::watcher(), &Termination::imminent, this, [this] {
        if (m_timer.isActive())
            write();
        m_writer.waitForDone();
    });
}

Recovery::~Recovery() {
    m_progress.cancel();
    m_writer.clear();
    m_writer.waitForDone();
    m_slot->discard();
}

void Recovery::takeOver(std::unique_ptr<RecoverySlot> slot) {
    m_writer.waitForDone();
    m_slot->discard();
    m_slot = std::move(slot);
}

void Recovery::schedule() {
    if (!m_document.isModified() && !m_document.draft()) {
        m_timer.stop();
        m_writer.clear();
        m_writer.start([this] { m_slot->discard(); });
    } else if (!m_timer.isActive()) {
        m_timer.start();
    }
}

void Recovery::write() {
    m_writer.clear();
    auto copy = std::make_shared<RecoverySlot::Copy>(
        RecoverySlot::Copy{m_document.board(), m_document.origin()});
    m_writer.start([this, copy = std::move(copy), draft = m_document.draft()] {
        for (TilePtr& tile : copy->board.tiles) {
            if (draft && tile && tile->id == draft->id)
                tile = draft;
        }
        const Status written = m_slot->write(std::move(*copy), &m_progress);
        if (written || m_progress.isCancelled())
            return;
        // Remove the copy's long path from the message, or the cause would not fit the status bar.
        QString cause = written.error().message;
        Q_EMIT failed(cause.remove(fileError(m_slot->path(), {}).message));
    });
    m_watch.start();
}

void Recovery::reportProgress() {
    const bool isDone = m_writer.activeThreadCount() == 0;
    if (isDone)
        m_watch.stop();
    const qint64 share = m_progress.done() * 99 / std::max<qint64>(m_progress.total(), 1);
    Q_EMIT progressed(isDone ? 100 : static_cast<int>(std::min<qint64>(share, 99)));
}

} // namespace swapgrid

#include "recovery.moc"
