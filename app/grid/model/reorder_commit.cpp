// The default commit of a Reorder: plans the fewest moves of rows, and makes them in the model.

#include <swapgrid/commit.h>

#include "grid/model/committer.h"

#include <QIdentityProxyModel>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>

#include <map>
#include <numeric>

namespace swapgrid {
namespace {

using Run = Reorder::Run;

/// The whole board as runs, those that keep their slots included, in their present order.
std::vector<Run> blocksOf(const std::vector<Run>& runs, int rowCount) {
    std::vector<Run> blocks;
    int next = 0;
    const auto fillTo = [&](int row) {
        if (row > next)
            blocks.push_back({next, next, row - next});
    };
    for (const Run& run : runs) {
        fillTo(run.from);
        blocks.push_back(run);
        next = run.from + run.count;
    }
    fillTo(rowCount);
    return blocks;
}

/// The blocks to move, by destination: all but the increasing subsequence that has the most rows.
std::map<int, Run> blocksToMove(const std::vector<Run>& blocks) {
    struct Chain {
        int rows = 0;
        int previous = -1;
    };
    std::vector<Chain> chains;
    std::map<int, int> best; // from the destination a chain ends on to its block; weights increase
    for (const Run& block : blocks) {
        auto after = best.lower_bound(block.to);
        const int previous = after == best.begin() ? -1 : std::prev(after)->second;
        const int rows = block.count + (previous < 0 ? 0 : chains[previous].rows);
        while (after != best.end() && chains[after->second].rows <= rows)
            after = best.erase(after);
        best.emplace(block.to, static_cast<int>(chains.size()));
        chains.push_back({rows, previous});
    }
    std::map<int, Run> moving;
    for (const Run& block : blocks)
        moving.emplace(block.to, block);
    for (int kept = best.rbegin()->second; kept >= 0; kept = chains[kept].previous)
        moving.erase(blocks[kept].to);
    return moving;
}

/// The moves to make in turn. Each `to` is where the block starts after its move.
std::vector<Run> movesFor(const std::vector<Run>& runs, int rowCount) {
    std::vector<Run> blocks = blocksOf(runs, rowCount);
    const auto rowAt = [&](std::vector<Run>::const_iterator position) {
        return std::accumulate(blocks.cbegin(), position, 0,
                               [](int rows, const Run& block) { return rows + block.count; });
    };
    std::vector<Run> moves;
    for (const auto& entry : blocksToMove(blocks)) {
        const Run block = entry.second;
        const auto present =
            std::ranges::find_if(blocks, [&](const Run& other) { return other.to == block.to; });
        const int from = rowAt(present);
        blocks.erase(present);
        // The block goes right after its final predecessor, which has been placed by now.
        auto place = std::ranges::find_if(
            blocks, [&](const Run& other) { return other.to + other.count == block.to; });
        place = blocks.insert(place == blocks.end() ? blocks.begin() : place + 1, block);
        if (const int to = rowAt(place); to != from)
            moves.push_back({from, to, block.count});
    }
    return moves;
}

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
void moveItemsSilently(QStandardItemModel& model, QStandardItem& parent, const Run& run) {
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

/// The moveRows() that QStandardItemModel lacks. Listeners hear of one move, and persistent indexes
/// follow their items.
bool moveStandardRows(QStandardItemModel& model, const QModelIndex& root, const Run& run) {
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

/// Makes planned moves, and remembers how to take them back.
///
/// The plan's row numbers hold only until a Qt slot that hears of a move inserts, removes or sorts
/// rows. From then on the mover follows every row by a persistent index, which is slow but rare.
class RowMover {
public:
    RowMover(QAbstractItemModel& model, const QModelIndex& root) : m_model(model), m_root(root) {
        using Model = QAbstractItemModel;
        const auto follow = [this] { followRows(); };
        QObject::connect(&model, &Model::rowsAboutToBeMoved, &m_listener,
                         [this] { m_hasAnnouncedMove = true; });
        QObject::connect(&model, &Model::rowsAboutToBeInserted, &m_listener, follow);
        QObject::connect(&model, &Model::rowsAboutToBeRemoved, &m_listener, follow);
        QObject::connect(&model, &Model::layoutAboutToBeChanged, &m_listener, follow);
        QObject::connect(&model, &Model::modelAboutToBeReset, &m_listener, follow);
    }

    bool move(const Run& run) {
        if (movePlanned(run)) {
            m_done.push_back(run);
            return true;
        }
        if (run.count == 1)
            return false;

        // Many models move only one row at a time.
        for (int n = 0; n < run.count; ++n) {
            const int offset = run.to < run.from ? n : run.count - 1 - n;
            if (!move({run.from + offset, run.to + offset, 1}))
                return false;
        }
        return true;
    }

    void takeBack() {
        std::vector<Run> done = std::exchange(m_done, {});
        for (; !done.empty(); done.pop_back())
            move({done.back().to, done.back().from, done.back().count});
    }

private:
    void followRows() {
        // Without rowsAboutToBeMoved(), these signals are the model's own way of moving rows.
        if (!m_hasAnnouncedMove || !m_rows.isEmpty())
            return;
        for (int row = 0; row < m_model.rowCount(m_root); ++row)
            m_rows.append(m_model.index(row, 0, m_root));
    }

    bool movePlanned(const Run& run) {
        if (m_rows.isEmpty())
            return moveInModel(run);

        const QList<QPersistentModelIndex> moved = m_rows.mid(run.from, run.count);
        QList<QPersistentModelIndex> rows = m_rows;
        rows.remove(run.from, run.count);
        const auto isThere = [](const QPersistentModelIndex& row) { return row.isValid(); };
        const int from = moved.first().row();
        // A row that has gone needs no move. A run that has been broken up goes row by row.
        if (run.count > 1 && (from < 0 || moved.last().row() != from + run.count - 1 ||
                              !std::ranges::all_of(moved, isThere)))
            return false;
        const auto next = std::find_if(rows.begin() + run.to, rows.end(), isThere);
        const auto previous = std::find_if(rows.rend() - run.to, rows.rend(), isThere);
        const int end = next == rows.end() ? from : next->row();
        const int before = previous == rows.rend() ? end : previous->row() + 1;
        const int to = before > from ? before - run.count : before;
        if (from >= 0 && to != from && !moveInModel({from, to, run.count}))
            return false;
        m_rows = rows.first(run.to) + moved + rows.sliced(run.to);
        return true;
    }

    bool moveInModel(const Run& run) {
        m_hasAnnouncedMove = false;
        const int before = run.to > run.from ? run.to + run.count : run.to;
        if (m_model.moveRows(m_root, run.from, run.count, m_root, before))
            return true;
        auto* standard = qobject_cast<QStandardItemModel*>(&m_model);
        return standard != nullptr && moveStandardRows(*standard, m_root, run);
    }

    QAbstractItemModel& m_model;
    QPersistentModelIndex m_root;
    std::vector<Run> m_done;
    QList<QPersistentModelIndex> m_rows; // by the plan's row numbers; empty while those hold
    bool m_hasAnnouncedMove = false;
    QObject m_listener;
};

bool moveRuns(QAbstractItemModel& model, const QModelIndex& root, const std::vector<Run>& runs) {
    RowMover mover(model, root);
    for (const Run& move : movesFor(runs, model.rowCount(root))) {
        if (!mover.move(move)) {
            mover.takeBack();
            return false;
        }
    }
    return true;
}

/// The model as one of Qt's proxies that show their source's rows under the same parents, or null.
const QAbstractProxyModel* asRowProxy(const QAbstractItemModel& model) {
    const bool isKnown = qobject_cast<const QSortFilterProxyModel*>(&model) != nullptr ||
                         qobject_cast<const QIdentityProxyModel*>(&model) != nullptr;
    const auto* proxy = qobject_cast<const QAbstractProxyModel*>(&model);
    return isKnown && proxy->sourceModel() ? proxy : nullptr;
}

/// The same change in the source's rows: the proxy's rows trade places, and hidden rows stay.
std::vector<Run> runsInSource(const QAbstractProxyModel& proxy, const QModelIndex& root,
                              const std::vector<Run>& runs) {
    const auto sourceRow = [&](int row) {
        return proxy.mapToSource(proxy.index(row, 0, root)).row();
    };
    std::vector<Run> mapped;
    for (const Run& run : runs) {
        for (int n = 0; n < run.count; ++n) {
            const Run one{sourceRow(run.from + n), sourceRow(run.to + n), 1};
            if (!mapped.empty() && mapped.back().from + mapped.back().count == one.from &&
                mapped.back().to + mapped.back().count == one.to)
                ++mapped.back().count;
            else
                mapped.push_back(one);
        }
    }
    std::ranges::sort(mapped, {}, &Run::from);
    return mapped;
}

bool commitRuns(QAbstractItemModel& model, const QModelIndex& root, const std::vector<Run>& runs) {
    if (moveRuns(model, root, runs))
        return true;
    const QAbstractProxyModel* proxy = asRowProxy(model);
    return proxy != nullptr && !isSortedByProxy(model) && model.columnCount(root) > 0 &&
           commitRuns(*proxy->sourceModel(), proxy->mapToSource(root),
                      runsInSource(*proxy, root, runs));
}

} // namespace

bool isSortedByProxy(const QAbstractItemModel& model) {
    const auto* filter = qobject_cast<const QSortFilterProxyModel*>(&model);
    if (filter && filter->sortColumn() >= 0)
        return true;
    const QAbstractProxyModel* proxy = asRowProxy(model);
    return proxy != nullptr && isSortedByProxy(*proxy->sourceModel());
}

bool commitToModel(QAbstractItemModel& model, const QModelIndex& root, const Reorder& reorder) {
    const std::vector<Run> runs = reorder.runs();
    if (runs.empty())
        return true;
    // An undo command may come back after the model has lost rows.
    return runs.back().from + runs.back().count <= model.rowCount(root) &&
           commitRuns(model, root, runs);
}

} // namespace swapgrid
