#include <swapgrid/commit.h>

#include "layout/cells/cell_packing.h"

#include <swapgrid/tile_grid_view.h>

#include <QAbstractItemModel>

namespace swapgrid {
namespace {

/// The row of each move. A model that keeps its rows in reading order has sorted them since the
/// change was made, or since the change that it undoes; its tiles are then found by their cells.
QModelIndexList tilesOf(const QAbstractItemModel& model, const QModelIndex& root,
                        const CellChange& change, LayoutKind kind, int column) {
    QModelIndexList byRow;
    bool fits = true;
    for (const CellChange::Move& move : change.moves) {
        byRow.append(model.hasIndex(move.row, column, root) ? model.index(move.row, column, root)
                                                            : QModelIndex());
        fits = fits && byRow.last().data(CellRole) == QVariant(move.from.topLeft());
    }
    if (fits || kind != LayoutKind::Cells)
        return byRow;

    QMultiHash<QPoint, QModelIndex> atCell;
    for (int row = 0; row < model.rowCount(root); ++row) {
        const QModelIndex index = model.index(row, column, root);
        if (const QVariant cell = index.data(CellRole); cell.isValid())
            atCell.insert(cell.toPoint(), index);
    }
    QModelIndexList byCell;
    for (const CellChange::Move& move : change.moves) {
        if (move.from.topLeft() == noCell || atCell.count(move.from.topLeft()) != 1)
            return byRow;
        byCell.append(atCell.value(move.from.topLeft()));
    }
    return byCell;
}

} // namespace

bool commitCellsToModel(QAbstractItemModel& model, const QModelIndex& root,
                        const CellChange& change, LayoutKind kind, int column) {
    struct Write {
        QPersistentModelIndex index;
        int role = 0;
        QVariant value;
    };
    const QModelIndexList tiles = tilesOf(model, root, change, kind, column);
    if (tiles.contains(QModelIndex()))
        return false;
    std::vector<Write> writes;
    for (qsizetype n = 0; n < tiles.size(); ++n) {
        const CellChange::Move& move = change.moves[n];
        if (kind == LayoutKind::Cells && tiles[n].data(CellRole) != QVariant(move.to.topLeft()))
            writes.push_back({tiles[n], CellRole, move.to.topLeft()});
        if (move.to.size() != move.from.size())
            writes.push_back({tiles[n], SpanRole, move.to.size()});
    }
    for (auto write = writes.begin(); write != writes.end(); ++write) {
        const QVariant wanted = std::exchange(write->value, write->index.data(write->role));
        if (write->index.isValid() && model.setData(write->index, wanted, write->role))
            continue;
        while (write != writes.begin()) {
            --write;
            if (write->index.isValid())
                model.setData(write->index, write->value, write->role);
        }
        return false;
    }
    return true;
}

} // namespace swapgrid
