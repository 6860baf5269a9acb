#include "export/files/journaled_moves.h"

#include <QFileInfo>

#include <algorithm>

namespace swapgrid {

FolderRecord afterMoves(FolderRecord record, const std::vector<FileMove>& moves) {
    for (const FileMove& move : moves) {
        record.files.insert(move.to, record.files.take(move.from));
        record.unfinished.remove(move.from);
        record.unfinished.insert(move.to);
    }
    return record;
}

JournaledMoves::JournaledMoves(QString folder, FolderRecord record, NewFiles& newFolders)
    : m_folder(std::move(folder)), m_before(std::move(record)), m_newFolders(newFolders) {}

Status JournaledMoves::makeRound(const std::vector<FileMove>& moves) {
    if (moves.empty())
        return {};
    Status status = writeJournalFor(moves);
    std::vector<FileMove>& back = m_waysBack.emplace_back();
    for (auto move = moves.begin(); move != moves.end() && status; ++move) {
        status = moveFile(*move);
        if (status)
            back.push_back({move->to, move->from});
    }
    for (const QString& subfolder : std::as_const(m_touched))
        syncFolder(pathOf(subfolder));
    return status;
}

bool JournaledMoves::undo() {
    // The journal on disk already covers the way back from the last round.
    for (bool isCovered = true; !m_waysBack.empty(); m_waysBack.pop_back()) {
        const std::vector<FileMove>& moves = m_waysBack.back();
        const auto goesBack = [this](const FileMove& move) { return bool{moveFile(move)}; };
        const bool isReady = isCovered || writeJournalFor(moves);
        if (!isReady || !std::ranges::all_of(moves, goesBack))
            return false;
        isCovered = moves.empty();
    }
    return true;
}

Status JournaledMoves::writeJournalFor(const std::vector<FileMove>& moves) const {
    const FolderRecord now = record();
    NextNames names;
    for (const QString& name : now.unfinished)
        names.insert(name, {});
    for (const FileMove& move : moves)
        names.insert(move.from, move.to);
    return writeJournal(now, names, pathOf(journalName));
}

Status JournaledMoves::moveFile(const FileMove& move) {
    const QString target = pathOf(move.to);
    if (move.to.contains(u'/')) {
        if (Status ready = m_newFolders.makeFolder(QFileInfo(target).path()); !ready)
            return ready;
    }
    if (Status moved = renameWithoutReplacing(pathOf(move.from), target); !moved)
        return moved;
    m_made.push_back(move);
    for (const QString& name : {move.from, move.to})
        m_touched.insert(name.left(name.indexOf(u'/') + 1));
    return {};
}

} // namespace swapgrid
