#pragma once

#include "formats/lists.h"
#include "import/import.h"

#include <QStringList>

class QWidget;

// What the editor's ways of opening, adding and saving files have in common.
namespace swapgrid {

/// Where file dialogs start.
[[nodiscard]] QString lastFolder();
/// False until the user has opened, added or saved a file.
[[nodiscard]] bool hasUsedAFolder();
void rememberFolderOf(const QString& path);
/// A file dialog's patterns for pictures, documents and lists, in both letter cases.
[[nodiscard]] QString inputPatterns();

/// By its suffix, or by beginning as JSON does.
[[nodiscard]] bool isBoardFile(const QString& path);
/// The board that `path` is, or that is the only one in a folder without pictures, as Save with
/// Pictures makes. Otherwise empty.
[[nodiscard]] QString boardAt(const QString& path);

/// Whether the files of one shot make one tile. It is on until the user turns it off.
[[nodiscard]] bool groupsShots();
void setGroupsShots(bool groups);

/// Shows the list's first rows if reading it needs a guess. Nothing after a cancel. A list that
/// cannot be read at all is left for the reader to report.
[[nodiscard]] std::optional<ListOptions> askAboutList(QWidget* parent, const ListInput& input);
/// The window's options for these inputs, after asking for passwords and showing each list that
/// needs a guess. Nothing after a cancel.
[[nodiscard]] std::optional<ImportOptions> askImportOptions(QWidget* parent,
                                                            const QStringList& paths);

/// Imports the paths for a new board. Nothing after a cancel, or after showing an error.
[[nodiscard]] std::optional<Import> importWithProgress(QWidget* parent, const QStringList& paths);
} // namespace swapgrid
