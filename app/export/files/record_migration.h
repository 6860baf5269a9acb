#pragma once

#include "export/export_options.h"
#include "export/files/folder_plan.h"
#include "formats/folder_record.h"

// A record of version 1 knows neither tiles nor options. They are worked out from the copies.

namespace swapgrid {

/// Fills in whose copy each file of version 1 is, and takes it for a plain copy of its original.
void identifyOldCopies(FolderRecord& record, const Board& board);

/// Whether version 1 would have called `copy` up to date for `planned`, which has a treatment.
[[nodiscard]] bool hasOldRecipeOf(const WrittenFile& copy, const PlannedFile& planned);

/// The options that the copies of version 1 appear to have been made with.
[[nodiscard]] ExportOptions optionsOfOldCopies(FolderRecord record, const QString& folder,
                                               const Board& board);

} // namespace swapgrid
