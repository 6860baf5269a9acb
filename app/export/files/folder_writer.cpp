#include "export/files/folder_writer.h"

#include "base/files.h"
#include "export/file_names.h"
#include "export/files/journaled_moves.h"
#include "pictures/in_parallel.h"

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>
#include <QUuid>

#include <algorithm>
#include <filesystem>
#include <future>

namespace swapgrid {
namespace {

constexpr QLatin1StringView lockName(".swapgrid-part/lock");

struct StagedFile {
    Result<QByteArray> digest;
    bool isSourceAtFault = false;
};

/// Where the file is now; empty if its disk has no trash.
QString moveFileToTrash(const QString& path) {
    // Qt makes the trash, but not the folder that holds it.
    QDir().mkpath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
    QString inTrash;
    return QFile::moveToTrash(path, &inTrash) ? inTrash : QString();
}

/// Works in phases, of which only the last changes what the user sees:
/// 1. It locks the folder and finds the changes.
/// 2. It makes the new files in the staging folder, and syncs them.
/// 3. Unwanted files go to the trash, and those that hold a wanted name move into the staging
///    folder. Then every file moves to its name. The new record is written meanwhile, and
///    takes its place last.
class FolderWriter {
public:
    FolderWriter(FolderPlan plan, const QString& folder, KnownContents& known,
                 FolderRecordReader& records, Progress& progress)
        : m_plan(std::move(plan)), m_folder(folder), m_known(known), m_records(records),
          m_progress(progress), m_lock(m_folder.filePath(lockName)) {}

    ~FolderWriter() {
        if (m_lock.isLocked()) {
            if (m_keptInStaging.isEmpty() && !m_mustResume)
                QFile::remove(m_folder.filePath(journalName));
            clearStaging();
        }
        m_lock.unlock();
        m_folder.rmdir(stagingName);
    }
    Q_DISABLE_COPY_MOVE(FolderWriter)

    Result<ExportReport> write() {
        Status status = begin();
        // A picture that fails to convert keeps its earlier copy, so the changes are found again.
        for (bool hasNewProblems = true; status && hasNewProblems;) {
            status = findChanges();
            const size_t missing = missingFrom(m_plan.files).size();
            if (status)
                status = stageNewFiles();
            hasNewProblems = missingFrom(m_plan.files).size() > missing;
        }
        if (status)
            status = commit();
        if (!status)
            return status.error();
        m_newFolders.keep();
        return report();
    }

private:
    Status begin() {
        for (const QString name : {recordName, stagingName, journalName}) {
            if (QFileInfo(m_folder.filePath(name)).isSymLink())
                return fileError(m_folder.filePath(name), QObject::tr("This link is in the way."));
        }
        if (Status made = m_newFolders.makeFolder(m_folder.path()); !made)
            return made;
        if (!m_folder.mkpath(stagingName))
            return fileError(m_folder.path(), QObject::tr("The folder cannot be written to."));
        // Removing a lock succeeds only if no running process holds it.
        if (!m_lock.tryLock() && !(m_lock.removeStaleLockFile() && m_lock.tryLock())) {
            return fileError(m_folder.path(),
                             m_lock.error() == QLockFile::LockFailedError
                                 ? QObject::tr("Another export is writing to this folder.")
                                 : causeOfFailedWrite());
        }
        m_record = m_records.read(m_folder.path());
        m_mustResume = !m_record.unfinished.isEmpty();
        m_keptInStaging = m_record.unfinished;
        clearStaging();
        return {};
    }

    /// Removes half-written and discarded files.
    void clearStaging() {
        const QDir staging(m_folder.filePath(stagingName));
        for (const QString& entry : staging.entryList(QDir::Files | QDir::Hidden | QDir::System)) {
            const QString name = stagingName + u'/' + entry;
            if (name != lockName && name != journalName && !m_keptInStaging.contains(name))
                m_folder.remove(name);
        }
    }

    Status findChanges() {
        Result<FolderChanges> found =
            findFolderChanges(m_plan, m_folder.path(), m_record, m_known, m_progress);
        if (!found)
            return found.error();
        m_changes = std::move(*found);
        if (const auto obstacle = m_changes.obstacle(m_plan.isForced);
            obstacle != FolderChanges::Obstacle::None) {
            return fileError(m_folder.path(), QObject::tr("Nothing was copied.") + u' ' +
                                                  m_changes.describe(obstacle) + u'\n' +
                                                  adviceOn(obstacle));
        }
        const MissingPictures missing = missingFrom(m_changes.files);
        if (m_changes.count(FileChange::Action::Skip) == std::ssize(m_changes.files))
            return noneCanBeRead(missing);
        // A board that is saved with its pictures shows by itself which of them are missing.
        return m_plan.keepsRecord ? checkNoneMissing(missing, m_plan.ifMissing) : Status();
    }

    [[nodiscard]] QString adviceOn(FolderChanges::Obstacle obstacle) const {
        if (obstacle == FolderChanges::Obstacle::LastCopies)
            return QObject::tr("Move them elsewhere, or use --force to put them in the trash.");
        if (obstacle == FolderChanges::Obstacle::AnotherBoard)
            return QObject::tr("Choose another folder, or use --update --force to take it over.");
        if (!m_plan.updates && !m_record.files.isEmpty())
            return QObject::tr("Use --update to bring that export in line with the board.");
        return QObject::tr("Move them elsewhere, or choose another folder.");
    }

    [[nodiscard]] QString stagedName(const char* kind, size_t index) const {
        return stagingName + u'/' + m_run + QLatin1StringView(kind) + QString::number(index);
    }

    [[nodiscard]] StagedFile stage(size_t index) const {
        const PlannedFile& planned = m_changes.files[index];
        NewFile file{planned.source.file, m_folderPath + u'/' + stagedName("-new-", index),
                     m_folderPath + u'/' + planned.name()};
        if (planned.make) {
            const Result<QByteArray> bytes = planned.make();
            if (!bytes)
                return {bytes.error(), true};
            file.bytes = *bytes;
        }
        return {writeNewFile(file, m_progress)};
    }

    Status stageNewFiles() {
        std::vector<size_t> wanted;
        QSet<QString> treated;
        Originals originals(m_plan, {}, m_known);
        for (size_t i = 0; i < m_changes.files.size(); ++i) {
            const PlannedFile& file = m_changes.files[i];
            if (!m_changes.changes[i].isWritten() || m_staged.contains(i))
                continue;
            wanted.push_back(i);
            // The stamp is taken first, so that a change during the export is found by the next.
            if (!originals.stampOf(file.source.file).isEmpty() && file.make)
                treated.insert(file.source.file);
        }
        originals.readAll(treated, m_progress);
        const auto make = [&](qsizetype i) { return stage(wanted[i]); };
        const auto note = [&](qsizetype i, const StagedFile& staged) {
            return noteStaged(wanted[i], staged, originals);
        };
        if (Status made = makeInParallel(std::ssize(wanted), m_progress, make, note); !made)
            return made;
        std::erase_if(wanted, [this](size_t index) { return !m_staged.contains(index); });
        return syncStaged(wanted);
    }

    Status noteStaged(size_t index, const StagedFile& staged, Originals& originals) {
        PlannedFile& file = m_plan.files[index];
        if (staged.isSourceAtFault) {
            file.problem = missingPicture(file.source, staged.digest.error().message).cause;
            if (!m_plan.keepsRecord)
                return fileError(file.source.file, file.problem);
            return checkNoneMissing({{file.source.file, file.problem}}, m_plan.ifMissing);
        }
        if (!staged.digest)
            return staged.digest.error();
        const FileState made =
            stateOfPlainFile(m_folder.filePath(stagedName("-new-", index))).value_or(FileState());
        const QByteArray content = file.make ? originals.contentOf(file.source.file)
                                             : contentDigest(made.size, *staged.digest);
        m_staged[index] = withIdentityOf(file, {.content = content,
                                                .stamp = originals.stampOf(file.source.file),
                                                .treatment = file.recordedTreatment(),
                                                .options = m_plan.options,
                                                .digest = *staged.digest,
                                                .size = made.size,
                                                .modified = made.modified});
        return {};
    }

    /// The record must never vouch for a file that is not on the disk. Syncing them all afterwards
    /// is far quicker than syncing each as it is written.
    Status syncStaged(const std::vector<size_t>& indexes) {
        const auto sync = [&](qsizetype i) {
            return syncToDisk(m_folderPath + u'/' + stagedName("-new-", indexes[i]));
        };
        const auto check = [&](qsizetype i, const Status& synced) -> Status {
            const QString path = m_folder.filePath(m_changes.files[indexes[i]].name());
            return synced ? synced : fileError(path, synced.error().message);
        };
        return makeInParallel(std::ssize(indexes), m_progress, sync, check);
    }

    Status commit() {
        m_record = m_changes.record;
        m_record.board = boardDigest(m_plan.boardPath);
        QStringList unwanted = m_changes.removed;
        std::vector<FileMove> wanted;
        for (size_t i = 0; i < m_changes.files.size(); ++i) {
            const FileChange& change = m_changes.changes[i];
            const QString from = change.isWritten() ? stagedName("-new-", i) : change.present;
            if (change.action == FileChange::Action::Renew)
                unwanted.append(change.present);
            if (change.isWritten())
                m_record.files.insert(from, m_staged[i]);
            if (change.isWritten() || change.action == FileChange::Action::Rename)
                wanted.push_back({from, m_changes.files[i].name()});
        }
        MoveRounds rounds =
            splitIntoRounds(std::move(wanted), [this](const QString&, size_t index) {
                return stagedName("-old-", index);
            });
        Status status = discard(unwanted, rounds.inwards);
        JournaledMoves moves(m_folderPath, m_record, m_newFolders);
        if (status)
            status = moveAndRecord(moves, rounds);
        if (status)
            removeEmptiedFolders(unwanted + moves.touchedSubfolders().values());
        else
            undo(moves);
        return status;
    }

    /// Where there is no trash, the files are moved into the staging folder, which is cleared last.
    Status discard(const QStringList& names, std::vector<FileMove>& inwards) {
        for (const QString& name : names) {
            const QString inTrash = moveFileToTrash(m_folder.filePath(name));
            if (!inTrash.isEmpty()) {
                m_trashed.insert(name, inTrash);
                m_record.files.remove(name);
                m_record.unfinished.remove(name);
            } else if (m_changes.lastCopies.contains(name)) {
                return fileError(m_folder.filePath(name),
                                 QObject::tr("This may be the last copy, and its disk has no "
                                             "trash. Move or delete it yourself."));
            } else {
                inwards.push_back({name, stagedName("-old-", inwards.size())});
                m_discarded.insert(inwards.back().to);
            }
        }
        return {};
    }

    Status moveAndRecord(JournaledMoves& moves, const MoveRounds& rounds) {
        std::future<Result<FolderRecord>> staged = std::async(std::launch::async, [&] {
            return stageRecord(afterMoves(afterMoves(m_record, rounds.inwards), rounds.outwards));
        });
        Status status = moves.makeRound(rounds.inwards);
        if (status)
            status = moves.makeRound(rounds.outwards);
        const Result<FolderRecord> waiting = staged.get();
        if (status)
            status = waiting ? replaceRecord() : waiting.error();
        if (!status)
            return status;
        if (!waiting->files.isEmpty()) // the last journal lists them too, should this fail
            std::ignore = writeRecord(*waiting, m_folder.filePath(journalName));
        m_keptInStaging = QSet(waiting->files.keyBegin(), waiting->files.keyEnd());
        m_mustResume = false;
        return {};
    }

    /// If even this fails, the staging folder stays for the next run, as after a kill.
    void undo(JournaledMoves& moves) {
        if (!moves.undo()) {
            m_mustResume = true;
            m_keptInStaging = moves.record().unfinished;
            return;
        }
        for (const auto& [name, inTrash] : m_trashed.asKeyValueRange())
            QFile::rename(inTrash, m_folder.filePath(name));
    }

    [[nodiscard]] QString stagedRecordPath() const {
        return m_folderPath + u'/' + stagedName("-record-", 0);
    }

    /// Writes the record into the staging folder, so that a kill leaves no temporary file beside
    /// the copies. Returns the files that stay in there: what a killed export left of another part
    /// of the board waits for a run that covers it.
    Result<FolderRecord> stageRecord(FolderRecord record) const {
        FolderRecord waiting{record.board};
        for (const QString& name : record.files.keys()) {
            if (m_discarded.contains(name))
                record.files.remove(name);
            else if (name.startsWith(stagingName))
                waiting.files.insert(name, record.files.take(name));
        }
        const Status written =
            m_plan.keepsRecord ? writeRecord(record, stagedRecordPath()) : Status();
        return written ? Result<FolderRecord>(waiting) : written.error();
    }

    Status replaceRecord() {
        if (!m_plan.keepsRecord)
            return {};
        const QFileInfo record(m_folder.filePath(recordName));
        std::error_code failure;
        std::filesystem::rename(QFileInfo(stagedRecordPath()).filesystemFilePath(),
                                record.filesystemFilePath(), failure);
        if (failure)
            return fileError(record.filePath(), QString::fromStdString(failure.message()));
        syncFolder(m_folder.path());
        return {};
    }

    void removeEmptiedFolders(const QStringList& names) {
        for (const QString& name : names) {
            if (name.contains(u'/'))
                m_folder.rmdir(name.section(u'/', 0, 0)); // fails unless it is empty
        }
    }

    [[nodiscard]] ExportReport report() const {
        ExportReport report{missingFrom(m_changes.files)};
        if (m_plan.updates)
            report.summary = m_changes.summary();
        for (const QString& name : m_changes.removed) {
            const QString line = m_trashed.contains(name) ? QObject::tr("Moved to the trash: %1")
                                                          : QObject::tr("Removed: %1");
            report.removals.append(line.arg(QDir::toNativeSeparators(name)));
        }
        if (!m_changes.edited.isEmpty()) {
            report.remarks.append(
                QObject::tr("These files were changed or put on the board since they were "
                            "exported, and are left as they are: %1")
                    .arg(shortList(m_changes.edited)));
        }
        if (!m_changes.orphans.isEmpty()) {
            report.remarks.append(
                QObject::tr("These companions are kept, because their originals have gone: %1")
                    .arg(shortList(m_changes.orphans)));
        }
        if (!m_changes.outOfOrder.isEmpty()) {
            report.remarks.append(
                QObject::tr("These copies of other tiles keep numbers that are now used twice, "
                            "until the whole board is updated: %1")
                    .arg(shortList(m_changes.outOfOrder)));
        }
        if (!m_keptInStaging.isEmpty()) {
            report.remarks.append(QObject::tr("An earlier export into this folder was interrupted. "
                                              "Update it with the whole board to finish that."));
        }
        return report;
    }

    FolderPlan m_plan;
    QDir m_folder;
    QString m_folderPath = m_folder.path(); // for other threads
    KnownContents& m_known;
    FolderRecordReader& m_records;
    Progress& m_progress;
    QString m_run = QUuid::createUuid().toString(QUuid::Id128);
    NewFiles m_newFolders;
    QLockFile m_lock;
    FolderRecord m_record; // before any move
    FolderChanges m_changes;
    QHash<size_t, WrittenFile> m_staged; // by the index of the planned file
    QHash<QString, QString> m_trashed;   // where each name has gone
    QSet<QString> m_discarded;           // staged names that stand in for a trash
    QSet<QString> m_keptInStaging;       // what clearStaging() must spare
    bool m_mustResume = false;           // the journal lists work that is not finished
};

} // namespace

Result<ExportReport> writeFolder(FolderPlan plan, const QString& folder, KnownContents& known,
                                 FolderRecordReader& records, Progress& progress) {
    return FolderWriter(std::move(plan), folder, known, records, progress).write();
}

} // namespace swapgrid
