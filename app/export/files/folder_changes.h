#pragma once

#include "base/progress.h"
#include "export/files/originals.h"

// What it takes to bring a folder in line with a plan, and what stands in the way.

namespace swapgrid {

struct FileChange {
    enum class Action {
        Write,
        Renew, ///< it is written in place of an earlier copy
        Keep,
        Rename,
        Skip,       ///< it has a problem, and there is no earlier copy
        KeepEdited, ///< someone has changed its earlier copy
        NameTaken,
        HasOtherNumber ///< a copy of it from another order is there
    };
    Action action = Action::Write;
    QString present = {}; ///< the file in the folder that is renewed, kept, renamed or in the way

    [[nodiscard]] bool isWritten() const { return action <= Action::Renew; }
    [[nodiscard]] bool isBlocked() const { return action >= Action::NameTaken; }
};

struct FolderChanges {
    enum class Obstacle { None, AnotherBoard, OtherOrder, NameTaken, LastCopies };

    /// The plan's files, with the problems that the folder's copies bring to light. After them come
    /// the followers that are left only as copies.
    std::vector<PlannedFile> files = {};
    std::vector<FileChange> changes = {}; ///< one for each of `files`
    QStringList removed = {};
    /// Those of `removed` that cannot be made again.
    QStringList lastCopies = {};
    /// The export's files that someone has changed or put on the board.
    QStringList edited = {};
    /// The copies of followers whose originals have gone. They stay with their pictures.
    QStringList orphans = {};
    /// The copies outside an exported part whose numbers that part now has too.
    QStringList outOfOrder = {};
    bool isOfAnotherBoard = false;
    /// The folder's record, brought up to date for the files that are kept or renamed.
    FolderRecord record = {};

    [[nodiscard]] int count(FileChange::Action action) const;
    /// "3 new · 120 renamed · 2 removed"
    [[nodiscard]] QString summary() const;
    /// The first reason to stop. `isForced` is that of the plan.
    [[nodiscard]] Obstacle obstacle(bool isForced) const;
    /// Names the files concerned.
    [[nodiscard]] QString describe(Obstacle obstacle) const;
};

/// Looks at the folder and at the originals, and changes nothing.
Result<FolderChanges> findFolderChanges(const FolderPlan& plan, const QString& folder,
                                        FolderRecord record, KnownContents& known,
                                        Progress& progress);

/// How the record lists a file that is made from `planned`, but for the file's own facts.
[[nodiscard]] WrittenFile withIdentityOf(const PlannedFile& planned, WrittenFile file);

} // namespace swapgrid
