#pragma once

#include <swapgrid/cell_change.h>
#include <swapgrid/reorder.h>

class QAbstractItemModel;
class QModelIndex;

namespace swapgrid {

/// The view's default commit of a Reorder, for a host to call from an undo command. It moves as few
/// of the rows under `root` as it can, and persistent indexes follow them.
///
/// It works on any model with moveRows(), on a QStandardItemModel, and on a QSortFilterProxyModel
/// that does not sort or a QIdentityProxyModel over any of these. Rows that a filter hides keep
/// their places in the source. If it returns false, the model is as it was.
[[nodiscard]] bool commitToModel(QAbstractItemModel& model, const QModelIndex& root,
                                 const Reorder& reorder);

/// The view's default commit of a CellChange. It calls setData() with CellRole and SpanRole where
/// they change; for the flow layout, with SpanRole alone. The model may sort its rows by their
/// cells meanwhile. If it returns false, the model is as it was.
[[nodiscard]] bool commitCellsToModel(QAbstractItemModel& model, const QModelIndex& root,
                                      const CellChange& change, LayoutKind kind = LayoutKind::Cells,
                                      int column = 0);

} // namespace swapgrid
