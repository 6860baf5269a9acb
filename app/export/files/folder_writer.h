#pragma once

#include "base/progress.h"
#include "export/files/folder_changes.h"

namespace swapgrid {

/// Brings `folder` in line with the plan, making it if need be. It never replaces or removes a file
/// that it did not write, or that has changed since. After a failure or a cancel the folder is as
/// it was; after a kill, the next run finishes the work.
///
/// `ifMissing` is for pictures that turn out to be unreadable. Those that the plan already knows of
/// are left out either way.
Result<ExportReport> writeFolder(FolderPlan plan, const QString& folder, IfMissing ifMissing,
                                 Progress& progress);

} // namespace swapgrid
