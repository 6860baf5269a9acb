#pragma once

#include "export/files/folder_record.h"
#include "export/missing_pictures.h"

#include <functional>
#include <vector>

// The files that an export wants in a folder, and what it takes to get there.
namespace swapgrid {

struct PlannedFile {
    QString name;   ///< in the folder, or one folder down
    Picture source; ///< the file, or the page, that it comes from
    /// Equal for files that would have the same contents: see recipeOf().
    QByteArray recipe = {};
    /// Makes the contents, on any thread. Without it the source is copied byte for byte.
    std::function<Result<QByteArray>()> make = {};
    /// Why it cannot be made. A copy that an earlier export made of it is then kept.
    QString problem = {};
    /// It is a companion or a sidecar of the nearest file before it that is neither.
    bool isFollower = false;

    /// Stands for the source in a folder's record.
    [[nodiscard]] QByteArray origin() const;
};

/// Changes whenever the source's file does. Looks at the file's size and time.
[[nodiscard]] QByteArray stateOfSource(const Picture& source);
/// `treatment` names what is done to the source, if it is not simply copied.
[[nodiscard]] QByteArray recipeOf(const QByteArray& sourceState, const QByteArray& treatment = {});

struct FolderPlan {
    std::vector<PlannedFile> files = {};
    /// Whether earlier exports' files may be renamed, replaced and removed. Those of a killed one
    /// always may.
    bool updates = false;
    /// Whether to leave the record that a later update needs.
    bool keepsRecord = true;
    /// The board's own files, which stay untouched even if an export wrote them.
    QStringList inputs = {};
};

/// The files that cannot be made. A picture stands for its followers.
[[nodiscard]] MissingPictures missingFrom(const FolderPlan& plan);

struct FileChange {
    enum class Action {
        Write,
        Keep,
        Rename,
        Skip,       ///< it has a problem, and there is no earlier copy
        KeepEdited, ///< someone has changed its earlier copy
        NameTaken,
        HasOtherNumber ///< a copy of it from another order is there
    };

    Action action = Action::Write;
    QString present = {}; ///< the file in the folder that is kept, renamed or in the way

    [[nodiscard]] bool isBlocked() const { return action >= Action::NameTaken; }
};

struct FolderChanges {
    std::vector<FileChange> files; ///< one for each planned file
    QStringList removed = {};

    [[nodiscard]] int count(FileChange::Action action) const;
    /// "3 new · 120 renamed · 2 removed"
    [[nodiscard]] QString summary() const;
    /// Fails, naming the files, if any is in the way.
    Status checkNotBlocked() const;
};

/// Lists the folder, and changes nothing.
[[nodiscard]] FolderChanges changesFor(const FolderPlan& plan, const QString& folder,
                                       const FolderRecord& record);

} // namespace swapgrid
