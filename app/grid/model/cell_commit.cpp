#include "grid/model/cell_commit.h"

#include <swapgrid/tile_grid_view.h>

#include <QAbstractItemModel>

namespace swapgrid {

bool commitCellsToModel(QAbstractItemModel& model, const QModelIndex& root,
                        const CellChange& change, bool writesCells) {
    struct Write {
        QPersistentModelIndex index;
        int role = 0;
        QVariant value;
    };
    std::vector<Write> writes;
    for (const CellChange::Move& move : change.moves) {
        const QModelIndex index = model.index(move.row, 0, root);
        if (writesCells && index.data(CellRole) != QVariant(move.to.topLeft()))
            writes.push_back({index, CellRole, move.to.topLeft()});
        if (move.to.size() != move.from.size())
            writes.push_back({index, SpanRole, move.to.size()});
    }
    for (auto write = writes.begin(); write != writes.end(); ++write) {
        const QVariant wanted = std::exchange(write->value, write->index.data(write->role));
        if (model.setData(write->index, wanted, write->role))
            continue;
        while (write != writes.begin()) {
            --write;
            model.setData(write->index, write->value, write->role);
        }
        return false;
    }
    return true;
}

} // namespace swapgrid
