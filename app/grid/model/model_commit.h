#pragma once

#include <swapgrid/reorder.h>

class QAbstractItemModel;
class QModelIndex;

namespace swapgrid {

/// Reorders the rows under `root` with moveRows(), or with takeRow() and insertRow() on a
/// QStandardItemModel, moving as few as it can. If the model refuses a move, the earlier ones are
/// taken back and the result is false.
[[nodiscard]] bool commitToModel(QAbstractItemModel& model, const QModelIndex& root,
                                 const Reorder& reorder);

} // namespace swapgrid
