#pragma once

#include <swapgrid/cell_change.h>

class QAbstractItemModel;
class QModelIndex;

namespace swapgrid {

/// Writes the new spans of the rows under `root` with setData(), and with `writesCells` their cells
/// too. If the model refuses one, the earlier ones are taken back and the result is false.
[[nodiscard]] bool commitCellsToModel(QAbstractItemModel& model, const QModelIndex& root,
                                      const CellChange& change, bool writesCells);

} // namespace swapgrid
