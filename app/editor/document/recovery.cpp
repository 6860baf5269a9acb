#include "editor/document/recovery.h"

#include "board/board_file.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace swapgrid {
namespace {

/// Counted from the first unsaved change, so that steady editing cannot put the copy off.
constexpr int recoveryDelayMs = 1500;
constexpr QStringView originKey = u"swapgrid-recovery";

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
            QStringLiteral("/recovery")};
}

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
    Result<Board> board = readBoard(m_path, &progress);
    if (!board)
        return board.error();
    const QJsonObject origin = board->unknown.take(originKey).toObject();
    const FileStamp stamp{origin[u"modified"].toInteger(), origin[u"size"].toInteger(-1), true};
    return Copy{std::move(*board), {origin[u"path"].toString(), stamp}};
}

Status RecoverySlot::write(Copy copy) const {
    copy.board.unknown.insert(originKey, QJsonObject{{"path", copy.origin.path},
                                                     {"modified", copy.origin.stamp.modified},
                                                     {"size", copy.origin.stamp.size}});
    return writeBoard(copy.board, m_path);
}

void RecoverySlot::discard() const {
    QFile::remove(m_path);
}

Recovery::Recovery(Document& document) : m_document(document) {
    m_writer.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    m_timer.setInterval(recoveryDelayMs);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &Document::changed, this, &Recovery::schedule);
}

Recovery::~Recovery() {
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
    if (!m_document.isModified()) {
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
    m_writer.start([this, copy = std::move(copy)] {
        if (const Status written = m_slot->write(std::move(*copy)); !written)
            Q_EMIT failed(written.error().message);
    });
}

} // namespace swapgrid
