#pragma once

#include <swapgrid/commit.h>

namespace swapgrid {

/// Whether the model is, or shows, a proxy that sorts. Such a model would undo any reorder, so the
/// view can refuse a drag at its start.
[[nodiscard]] bool isSortedByProxy(const QAbstractItemModel& model);

} // namespace swapgrid
