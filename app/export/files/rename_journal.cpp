#include "export/files/rename_journal.h"

#include "base/files.h"
#include "export/stored_board.h"
#include "formats/board_file.h"
#include "formats/picture_paths.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSysInfo>
#include <QUuid>

#include <algorithm>

namespace swapgrid {
namespace {

constexpr QLatin1StringView renamesFormat("swapgrid-renames");

/// Opening a board finishes its journal, so one that came with someone else's board must not run.
QString digestOfThisComputer() {
    const QByteArray identity = "swapgrid-renames " + QSysInfo::machineUniqueId();
    return QString::fromLatin1(
        QCryptographicHash::hash(identity, QCryptographicHash::Sha256).toHex());
}

/// What is still to do, and the history as it will be afterwards. The journal is written before
/// each step, and each step can be repeated, so a kill at any point loses nothing.
struct RenameJournal {
    RenameHistory history = {};
    MoveRounds rounds = {};
    /// What the board's file is to follow once the files have moved.
    std::vector<FileMove> relinks = {};
    /// The board's digestOfFile() before the relinks. Relinking twice would undo a swap of names.
    QByteArray boardDigest = {};

    [[nodiscard]] bool isFinished() const { return rounds.outwards.empty() && relinks.empty(); }
};

class Renamer {
public:
    Renamer(const QString& boardPath, Progress& progress)
        : m_boardPath(boardPath), m_paths(folderOfFile(boardPath)),
          m_journalPath(hiddenFileBeside(boardPath, "renames")), m_progress(progress) {}

    [[nodiscard]] const RenameJournal& journal() const { return m_journal; }

    Status read() {
        m_journal = {};
        if (!QFileInfo::exists(m_journalPath))
            return {};
        const Result<QByteArray> text = readTextFile(m_journalPath);
        if (!text)
            return text.error();
        const QJsonObject json = QJsonDocument::fromJson(*text).object();
        if (json[u"format"] != renamesFormat || json[u"version"] != 1)
            return fileError(m_journalPath, QObject::tr("This record of renames cannot be read."));
        m_journal = {{},
                     {movesFrom(json[u"inwards"]), movesFrom(json[u"outwards"])},
                     movesFrom(json[u"relinks"]),
                     json[u"board"].toString().toLatin1()};
        for (const QJsonValue moves : json[u"history"].toArray())
            m_journal.history.push_back(movesFrom(moves));
        if (!m_journal.isFinished() && json[u"computer"] != digestOfThisComputer())
            return fileError(m_journalPath, QObject::tr("This record of renames cannot be read."));
        return {};
    }

    Status start(const RenamePlan& plan) {
        const RenameHistory before = m_journal.history;
        if (plan.isUndo && !before.empty())
            m_journal.history.pop_back();
        else if (!plan.isUndo && !plan.moves.empty())
            m_journal.history.push_back(plan.moves);
        m_journal.rounds = roundsFor(plan.moves);
        m_journal.relinks = plan.moves;
        m_journal.boardDigest = digestOfFile(m_boardPath);
        const MoveRounds rounds = m_journal.rounds;
        if (Status begun = write(); !begun)
            return begun;
        Status status = resume();
        if (!status && !m_hasRelinked) {
            m_journal = {before, roundsFor(waysBack(plan.moves, rounds))};
            if (write())
                std::ignore =
                    resume(); // if even this fails, the next look at the board tries again
        }
        return status;
    }

    Status resume() {
        MoveRounds& rounds = m_journal.rounds;
        m_progress.start(std::ssize(rounds.inwards) + std::ssize(rounds.outwards));
        // A move is done if its temporary name is taken, or if the name that it leaves is free.
        Status status =
            moveAll(rounds.inwards, [](const FileMove& move) { return isTaken(move.to); });
        if (status && !std::exchange(rounds.inwards, {}).empty())
            status = write();
        if (status)
            status =
                moveAll(rounds.outwards, [](const FileMove& move) { return !isTaken(move.from); });
        // A board file that has changed may have been relinked already, so mend only dead links.
        if (digestOfFile(m_boardPath) != m_journal.boardDigest)
            std::erase_if(m_journal.relinks,
                          [](const FileMove& move) { return isTaken(move.from); });
        if (status && !m_journal.relinks.empty()) {
            const Result<Board> board = readStoredBoard(m_boardPath);
            status = board ? writeBoard(withFilesMoved(*board, m_journal.relinks), m_boardPath)
                           : board.error();
        }
        if (!status)
            return status;
        m_hasRelinked = true;
        m_journal = {m_journal.history};
        return write();
    }

private:
    /// The temporary names are not hidden, so that nobody takes a picture for lost after a kill.
    static MoveRounds roundsFor(const std::vector<FileMove>& moves) {
        const QString run = QUuid::createUuid().toString(QUuid::Id128).left(8);
        return splitIntoRounds(moves, [&run](const QString& path, size_t index) {
            const QFileInfo file(path);
            return file.dir().filePath(QStringLiteral("renaming-%1-%2.").arg(run).arg(index) +
                                       file.suffix());
        });
    }

    /// From wherever each file is now to its old name.
    [[nodiscard]] std::vector<FileMove> waysBack(const std::vector<FileMove>& moves,
                                                 const MoveRounds& rounds) const {
        std::vector<FileMove> back;
        for (size_t i = 0; i < moves.size(); ++i) {
            const FileMove& last = rounds.outwards[i];
            const QString& now =
                m_reached.contains(last.to) && !isTaken(last.from) ? last.to : last.from;
            if (now != moves[i].from && m_reached.contains(now))
                back.push_back({now, moves[i].from});
        }
        return back;
    }

    template <typename IsDone>
    Status moveAll(const std::vector<FileMove>& moves, IsDone isDone) {
        QSet<QString> folders;
        for (const FileMove& move : moves) {
            m_progress.advance();
            if (isDone(move) || !isTaken(move.from))
                continue;
            if (Status moved = renameWithoutReplacing(move.from, move.to); !moved)
                return moved;
            m_reached.insert(move.to);
            folders.insert(QFileInfo(move.to).path());
        }
        std::ranges::for_each(folders, syncFolder);
        return {};
    }

    /// The journal can come from anyone, so only renames within one folder are trusted.
    [[nodiscard]] std::vector<FileMove> movesFrom(const QJsonValue& json) const {
        std::vector<FileMove> moves;
        for (const QJsonValue pair : json.toArray()) {
            const QFileInfo from(m_paths.resolved(pair[0].toString()));
            const QString name = pair[1].toString();
            if (!name.isEmpty() && name == QFileInfo(name).fileName())
                moves.push_back({from.filePath(), from.dir().filePath(name)});
        }
        return moves;
    }

    [[nodiscard]] QJsonArray jsonOf(const std::vector<FileMove>& moves) const {
        QJsonArray json;
        for (const FileMove& move : moves)
            json.append(QJsonArray{m_paths.written(move.from), QFileInfo(move.to).fileName()});
        return json;
    }

    Status write() const {
        if (m_journal.isFinished() && m_journal.history.empty()) {
            QFile::remove(m_journalPath);
            return {};
        }
        QJsonArray history;
        for (const std::vector<FileMove>& moves : m_journal.history)
            history.append(jsonOf(moves));
        const QJsonObject json{{"format", renamesFormat},
                               {"version", 1},
                               {"history", history},
                               {"inwards", jsonOf(m_journal.rounds.inwards)},
                               {"outwards", jsonOf(m_journal.rounds.outwards)},
                               {"relinks", jsonOf(m_journal.relinks)},
                               {"board", QString::fromLatin1(m_journal.boardDigest)},
                               {"computer", digestOfThisComputer()}};
        return replaceFile(m_journalPath, [&json](QIODevice& device) {
            device.write(QJsonDocument(json).toJson(QJsonDocument::Compact));
            return Status();
        });
    }

    QString m_boardPath;
    PicturePaths m_paths;
    QString m_journalPath;
    Progress& m_progress;
    RenameJournal m_journal;
    QSet<QString> m_reached; // the names that this run has given
    bool m_hasRelinked = false;
};

} // namespace

Result<RenameHistory> readRenameHistory(const QString& boardPath) {
    Progress progress;
    Renamer renamer(boardPath, progress);
    if (const Status read = renamer.read(); !read)
        return read.error();
    return renamer.journal().history;
}

Status runRename(const RenamePlan& plan, const QString& boardPath, Progress& progress) {
    Renamer renamer(boardPath, progress);
    FileTurn turn(boardPath);
    Status status = plan.check();
    if (status)
        status = turn.wait(progress);
    if (status)
        status = renamer.read();
    if (status && !renamer.journal().isFinished())
        return Error{QObject::tr("An earlier rename is not finished. Open the board again first.")};
    return status ? renamer.start(plan) : status;
}

Result<Board> readBoardAfterRename(const QString& path, Progress& progress, QStringList& notes,
                                   FileTurn* turn) {
    // Neither a record that cannot be read nor a file in the way may keep the board from opening.
    if (Renamer renamer(path, progress); renamer.read() && !renamer.journal().isFinished()) {
        FileTurn ownTurn(path);
        Status status = turn ? Status() : ownTurn.wait(progress);
        if (status)
            status = renamer.read();
        if (status)
            status = renamer.resume();
        if (turn)
            turn->noteOwnChange();
        notes.append(status ? QObject::tr("Finished a rename that had been interrupted.")
                            : QObject::tr("An interrupted rename cannot be finished. %1")
                                  .arg(status.error().message));
    }
    return readStoredBoard(path, &progress, &notes);
}

} // namespace swapgrid
