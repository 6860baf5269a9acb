#include "grid/model/standard_item_move.h"

#include <QStandardItemModel>

namespace swapgrid {
namespace {

/// Gives pointers to the protected functions with which any model announces a move.
struct MoveProtocol : QStandardItemModel {
    using QStandardItemModel::beginMoveRows;
    using QStandardItemModel::changePersistentIndexList;
    using QStandardItemModel::endMoveRows;
    using QStandardItemModel::persistentIndexList;
};

void takeAndInsert(QStandardItemModel& model, QStandardItem& parent, int from, int to) {
    QStandardItem* header =
        &parent == model.invisibleRootItem() ? model.takeVerticalHeaderItem(from) : nullptr;
    parent.insertRow(to, parent.takeRow(from));
    if (header)
        model.setVerticalHeaderItem(to, header);
}

/// Moves the items with no signal, and leaves every persistent index as it was. takeRow() would
/// invalidate them, so meanwhile they point at the children of a spare last row.
void moveItemsSilently(QStandardItemModel& model, QStandardItem& parent, const Reorder::Run& run) {
    const QSignalBlocker silence(model);
    const QModelIndexList persistent = (model.*&MoveProtocol::persistentIndexList)();
    auto* spare = new QStandardItem(static_cast<int>(persistent.size()), 1);
    parent.appendRow(spare);
    const QModelIndex spareIndex = spare->index();
    QModelIndexList parked;
    for (int row = 0; row < persistent.size(); ++row)
        parked.append(model.index(row, 0, spareIndex));

    (model.*&MoveProtocol::changePersistentIndexList)(persistent, parked);
    for (int n = 0; n < run.count; ++n) {
        const int offset = run.to < run.from ? n : run.count - 1 - n;
        takeAndInsert(model, parent, run.from + offset, run.to + offset);
    }
    (model.*&MoveProtocol::changePersistentIndexList)(parked, persistent);
    parent.removeRow(parent.rowCount() - 1);
}

} // namespace

bool moveStandardRows(QStandardItemModel& model, const QModelIndex& root, const Reorder::Run& run) {
    QStandardItem* parent = root.isValid() ? model.itemFromIndex(root) : model.invisibleRootItem();
    if (!parent || !parent->hasChildren() ||
        std::max(run.from, run.to) + run.count > parent->rowCount())
        return false;
    const int before = run.to > run.from ? run.to + run.count : run.to;
    if (!(model.*&MoveProtocol::beginMoveRows)(root, run.from, run.from + run.count - 1, root,
                                               before))
        return false;
    moveItemsSilently(model, *parent, run);
    (model.*&MoveProtocol::endMoveRows)();
    return true;
}

} // namespace swapgrid
