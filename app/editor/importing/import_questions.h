#pragma once

#include "import/import.h"

class QWidget;

// What the window asks before it imports.
namespace swapgrid {

/// Whether the files of one shot make one tile. It is on until the user turns it off.
[[nodiscard]] bool groupsShots();
void setGroupsShots(bool groups);

/// The window's options for these inputs, after asking for passwords and showing each list that
/// needs a guess. Nothing after a cancel.
[[nodiscard]] std::optional<ImportOptions> askImportOptions(QWidget* parent,
                                                            const QStringList& paths);

} // namespace swapgrid
