#pragma once

#include <swapgrid/reorder.h>

class QModelIndex;
class QStandardItemModel;

namespace swapgrid {

/// The moveRows() that QStandardItemModel lacks. Listeners hear of one move, and persistent indexes
/// follow their items. `run.to` is the first row of the run after the move.
[[nodiscard]] bool moveStandardRows(QStandardItemModel& model, const QModelIndex& root,
                                    const Reorder::Run& run);

} // namespace swapgrid
