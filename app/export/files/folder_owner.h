#pragma once

#include "export/files/originals.h"

#include <functional>

// Whose copies a folder holds: which board's, and which part's of it.

namespace swapgrid {

/// Whether the record is that of another board than the plan's. A board that has been moved or
/// renamed is still the same one.
[[nodiscard]] bool isOfAnotherBoard(const FolderRecord& record, const FolderPlan& plan,
                                    Originals& originals);

/// Tells the copies that the plan covers. A partial export covers the copies of its own tiles, and
/// of tiles that have left its sections.
[[nodiscard]] std::function<bool(const WrittenFile&)> filterForPart(const FolderRecord& record,
                                                                    const FolderPlan& plan);

} // namespace swapgrid
