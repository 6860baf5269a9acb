#pragma once

#include "export/new_files.h"
#include "formats/folder_record.h"

#include <vector>

namespace swapgrid {

/// `record` as it is once the files have moved. They count as unfinished.
[[nodiscard]] FolderRecord afterMoves(FolderRecord record, const std::vector<FileMove>& moves);

/// Moves files within a folder of copies, in rounds. Before each round the journal lists its files
/// with both of their names, so wherever a kill strikes, the next run knows every file that it
/// finds.
class JournaledMoves {
public:
    /// `record` has every file that is to move. Subfolders are made through `newFolders`.
    JournaledMoves(QString folder, FolderRecord record, NewFiles& newFolders);

    /// Stops at the first file that cannot move. The new names are on the disk when it returns.
    Status makeRound(const std::vector<FileMove>& moves);
    /// Takes back every move, last round first. Returns whether all the files went back.
    [[nodiscard]] bool undo();

    /// With the names that the files have now.
    [[nodiscard]] FolderRecord record() const { return afterMoves(m_before, m_made); }
    /// Those that a file has left or entered, each with its slash. The folder itself is "".
    [[nodiscard]] const QSet<QString>& touchedSubfolders() const { return m_touched; }

private:
    Status writeJournalFor(const std::vector<FileMove>& moves) const;
    Status moveFile(const FileMove& move);
    [[nodiscard]] QString pathOf(const QString& name) const { return m_folder + u'/' + name; }

    QString m_folder;
    FolderRecord m_before;
    NewFiles& m_newFolders;
    std::vector<FileMove> m_made;
    std::vector<std::vector<FileMove>> m_waysBack; // for each round
    QSet<QString> m_touched;
};

} // namespace swapgrid
