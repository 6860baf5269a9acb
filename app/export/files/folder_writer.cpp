#include "export/files/folder_writer.h"

#include "base/files.h"
#include "export/new_files.h"
#include "pictures/in_parallel.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QLockFile>
#include <QUuid>

// New files are made in the staging folder. Then every file that must go or be renamed moves in
// there, and every file that is wanted moves out to its name. Before each of the two rounds of
// moves, the journal lists each file under both of its names, so wherever a kill strikes, the next
// run knows every file that it finds.
namespace swapgrid {
namespace {

constexpr QLatin1StringView lockName(".swapgrid-part/lock");

struct FileMove {
    QString from;
    QString to;
};

struct StagedFile {
    Result<QByteArray> digest;
    bool isSourceAtFault = false;
};

qint64 modifiedTimeOf(const QString& path) {
    return QFileInfo(path).lastModified().toMSecsSinceEpoch();
}

class FolderWriter {
public:
    FolderWriter(FolderPlan plan, const QString& folder)
        : m_plan(std::move(plan)), m_folder(folder), m_lock(m_folder.filePath(lockName)) {}

    ~FolderWriter() {
        if (m_lock.isLocked() && !m_mustResume)
            QFile::remove(m_folder.filePath(journalName));
        if (m_lock.isLocked())
            clearStaging();
        m_lock.unlock();
        m_folder.rmdir(stagingName);
    }
    Q_DISABLE_COPY_MOVE(FolderWriter)

    Result<ExportReport> write(IfMissing ifMissing, Progress& progress) {
        Status status = begin();
        if (status)
            status = findChanges(progress);
        const QString summary = m_changes.summary();
        if (status)
            status = stageNewFiles(ifMissing, progress);
        if (status)
            status = commit();
        if (!status)
            return status.error();
        m_newFolders.keep();
        ExportReport report{missingFrom(m_plan)};
        if (m_plan.updates)
            report.summary = summary;
        if (m_plan.updates && !m_record.edited.isEmpty()) {
            report.remarks.append(
                QObject::tr("These files were changed or put on the board since they were "
                            "exported, and are left as they are: %1")
                    .arg(shortList(m_record.edited.keys())));
        }
        return report;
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
        m_record = readFolderRecord(m_folder.path());
        m_mustResume = !m_record.unfinished.isEmpty();
        m_journal = journalOf(m_record.unfinished);
        clearStaging();
        return {};
    }

    /// Removes all that the journal does not list, such as half-written files.
    void clearStaging() {
        const QDir staging(m_folder.filePath(stagingName));
        for (const QString& entry : staging.entryList(QDir::Files | QDir::Hidden | QDir::System)) {
            const QString name = stagingName + u'/' + entry;
            const bool isListed = m_mustResume && m_journal.contains(name);
            if (name != lockName && name != journalName && !isListed)
                m_folder.remove(name);
        }
    }

    [[nodiscard]] WrittenFiles journalOf(const QSet<QString>& names) const {
        WrittenFiles files;
        for (const QString& name : names)
            files.insert(name, m_record.own.value(name));
        return files;
    }

    void disown(const QString& name) {
        m_record.edited.insert(name, m_record.own.take(name));
        m_record.unfinished.remove(name);
    }

    /// Reading a file back is slow, so it is done only where its time has changed or it is to go.
    Status findChanges(Progress& progress) {
        disownInputs();
        const QStringList doomed = changesFor(m_plan, m_folder.path(), m_record).removed;
        QSet<QString> doubtful(doomed.begin(), doomed.end());
        for (const auto& [name, file] : m_record.own.asKeyValueRange()) {
            const bool matters = m_plan.updates || m_record.unfinished.contains(name);
            if (matters && modifiedTimeOf(m_folder.filePath(name)) != file.modified)
                doubtful.insert(name);
        }
        progress.start(doubtful.size());
        for (const QString& name : std::as_const(doubtful)) {
            if (progress.isCancelled())
                return Progress::cancelled();
            if (digestOfFile(m_folder.filePath(name)) == m_record.own[name].digest)
                m_record.own[name].modified = modifiedTimeOf(m_folder.filePath(name));
            else
                disown(name);
            progress.advance();
        }
        return compare();
    }

    void disownInputs() {
        if (m_record.own.isEmpty())
            return;
        const QDir root(m_folder.canonicalPath());
        for (const QString& input : std::as_const(m_plan.inputs)) {
            const QString name = root.relativeFilePath(QFileInfo(input).canonicalFilePath());
            if (m_record.own.contains(name))
                disown(name);
        }
    }

    Status compare() {
        m_changes = changesFor(m_plan, m_folder.path(), m_record);
        const Status free = m_changes.checkNotBlocked();
        if (free)
            return {};
        return fileError(m_folder.path(),
                         QObject::tr("Nothing was copied.") + u' ' + free.error().message);
    }

    [[nodiscard]] QString stagedName(const char* kind, qsizetype index) const {
        return stagingName + u'/' + m_run + QLatin1StringView(kind) + QString::number(index);
    }

    [[nodiscard]] StagedFile stage(const PlannedFile& planned, const QString& path,
                                   const Progress& progress) const {
        NewFile file{planned.source.file, path, m_folderPath + u'/' + planned.name};
        if (planned.make) {
            const Result<QByteArray> bytes = planned.make();
            if (!bytes)
                return {bytes.error(), true};
            file.bytes = *bytes;
        }
        return {writeNewFile(file, progress)};
    }

    Status stageNewFiles(IfMissing ifMissing, Progress& progress) {
        std::vector<PlannedFile*> wanted;
        for (size_t i = 0; i < m_plan.files.size(); ++i) {
            if (m_changes.files[i].action == FileChange::Action::Write)
                wanted.push_back(&m_plan.files[i]);
        }
        const auto pathOf = [&](qsizetype i) {
            return m_folderPath + u'/' + stagedName("-new-", i);
        };
        const auto make = [&](qsizetype i) { return stage(*wanted[i], pathOf(i), progress); };
        const auto note = [&](qsizetype i, const StagedFile& staged) -> Status {
            PlannedFile& file = *wanted[i];
            if (staged.isSourceAtFault) {
                file.problem = missingPicture(file.source, staged.digest.error().message).cause;
                return ifMissing == IfMissing::Skip ? Status()
                                                    : fileError(file.source.file, file.problem);
            }
            if (!staged.digest)
                return staged.digest.error();
            const QString name = stagedName("-new-", i);
            m_record.own.insert(name, {file.origin(), file.recipe, *staged.digest,
                                       QFileInfo(pathOf(i)).size(), modifiedTimeOf(pathOf(i))});
            m_record.unfinished.insert(name);
            return {};
        };
        if (Status made = makeInParallel(std::ssize(wanted), progress, make, note); !made)
            return made;
        if (std::ranges::none_of(m_plan.files, &QString::isEmpty, &PlannedFile::problem))
            return noneCanBeRead(missingFrom(m_plan));
        return compare(); // the new files now need only their names
    }

    Status commit() {
        std::vector<FileMove> inwards;
        std::vector<FileMove> outwards;
        const auto moveIn = [&](const QString& name) {
            if (name.startsWith(stagingName))
                return name;
            inwards.push_back({name, stagedName("-old-", std::ssize(inwards))});
            return inwards.back().to;
        };
        for (size_t i = 0; i < m_plan.files.size(); ++i) {
            if (const FileChange& change = m_changes.files[i];
                change.action == FileChange::Action::Rename)
                outwards.push_back({moveIn(change.present), m_plan.files[i].name});
        }
        for (const QString& name : std::as_const(m_changes.removed))
            moveIn(name);

        Status status = moveAll(inwards);
        if (status)
            status = moveAll(outwards);
        if (status && m_plan.keepsRecord)
            status = writeRecord();
        if (!status) {
            undoMoves();
            return status;
        }
        m_mustResume = false;
        for (const FileMove& move : inwards) {
            if (move.from.contains(u'/'))
                m_folder.rmdir(move.from.section(u'/', 0, 0)); // if that has emptied it
        }
        return {};
    }

    Status writeJournal(const std::vector<FileMove>& moves) {
        WrittenFiles journal = journalOf(m_record.unfinished);
        for (const FileMove& move : moves) {
            journal.insert(move.from, m_record.own.value(move.from));
            journal.insert(move.to, m_record.own.value(move.from));
        }
        Status written = writeFileList(journal, m_folder.filePath(journalName));
        if (written)
            m_journal = journal;
        return written;
    }

    Status moveFile(const FileMove& move) {
        const QString target = m_folder.filePath(move.to);
        if (Status ready = m_newFolders.makeFolder(QFileInfo(target).path()); !ready)
            return ready;
        if (QFile file(m_folder.filePath(move.from)); !file.rename(target)) // refuses to replace
            return fileError(target, file.errorString());
        m_record.own.insert(move.to, m_record.own.take(move.from));
        m_record.unfinished.remove(move.from);
        m_record.unfinished.insert(move.to);
        return {};
    }

    Status moveAll(const std::vector<FileMove>& moves) {
        if (moves.empty())
            return {};
        Status status = writeJournal(moves);
        std::vector<FileMove>& back = m_waysBack.emplace_back();
        for (auto move = moves.begin(); move != moves.end() && status; ++move) {
            status = moveFile(*move);
            if (status)
                back.push_back({move->to, move->from});
        }
        return status;
    }

    /// If even this fails, the staging folder stays for the next run, as after a kill.
    void undoMoves() {
        // The journal on disk already covers the way back from the last round.
        for (bool isCovered = true; !m_waysBack.empty(); m_waysBack.pop_back()) {
            const std::vector<FileMove>& moves = m_waysBack.back();
            const auto goesBack = [this](const FileMove& move) { return bool{moveFile(move)}; };
            const bool isReady = isCovered || writeJournal(moves);
            if (!isReady || !std::ranges::all_of(moves, goesBack)) {
                m_mustResume = true;
                return;
            }
            isCovered = moves.empty();
        }
    }

    Status writeRecord() {
        WrittenFiles files = m_record.edited;
        files.insert(m_record.own);
        files.removeIf(
            [](WrittenFiles::iterator file) { return file.key().startsWith(stagingName); });
        return writeFileList(files, m_folder.filePath(recordName));
    }

    FolderPlan m_plan;
    QDir m_folder;
    QString m_folderPath = m_folder.path(); // for other threads
    QString m_run = QUuid::createUuid().toString(QUuid::Id128);
    NewFiles m_newFolders;
    QLockFile m_lock;
    FolderRecord m_record;
    WrittenFiles m_journal; // as it is on disk
    FolderChanges m_changes;
    std::vector<std::vector<FileMove>> m_waysBack; // for each round of moves
    bool m_mustResume = false;                     // the journal lists work that is not finished
};

} // namespace

Result<ExportReport> writeFolder(FolderPlan plan, const QString& folder, IfMissing ifMissing,
                                 Progress& progress) {
    return FolderWriter(std::move(plan), folder).write(ifMissing, progress);
}

} // namespace swapgrid
