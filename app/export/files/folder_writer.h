#pragma once

#include "export/files/folder_changes.h"

namespace swapgrid {

/// Brings `folder` in line with the plan, making it if need be. It removes or replaces only files
/// that it wrote, that are unchanged, and that can be made again, and those go to the system's
/// trash where there is one. After a failure or a cancel the folder is as it was; after a kill, the
/// next run finishes the work.
Result<ExportReport> writeFolder(FolderPlan plan, const QString& folder, KnownContents& known,
                                 FolderRecordReader& records, Progress& progress);

} // namespace swapgrid
