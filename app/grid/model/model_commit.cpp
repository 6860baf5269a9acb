#include "grid/model/model_commit.h"

#include "grid/model/standard_item_move.h"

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

/// The blocks to move, by destination: all but the heaviest chain that is already in order.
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
        // Right behind the block that it follows in the end, which is in its place by now.
        auto place = std::ranges::find_if(
            blocks, [&](const Run& other) { return other.to + other.count == block.to; });
        place = blocks.insert(place == blocks.end() ? blocks.begin() : place + 1, block);
        if (const int to = rowAt(place); to != from)
            moves.push_back({from, to, block.count});
    }
    return moves;
}

/// Moves rows, and remembers how to take the moves back.
class RowMover {
public:
    RowMover(QAbstractItemModel& model, const QModelIndex& root) : m_model(model), m_root(root) {}

    bool move(const Run& run) {
        if (moveAtOnce(run)) {
            m_done.push_back(run);
            return true;
        }
        if (run.count == 1)
            return false;
        // Many models move only one row at a time.
        for (int n = 0; n < run.count; ++n) {
            const int offset = run.to < run.from ? n : run.count - 1 - n;
            const Run single{run.from + offset, run.to + offset, 1};
            if (!moveAtOnce(single))
                return false;
            m_done.push_back(single);
        }
        return true;
    }

    void takeBack() {
        for (; !m_done.empty(); m_done.pop_back())
            moveAtOnce({m_done.back().to, m_done.back().from, m_done.back().count});
    }

private:
    bool moveAtOnce(const Run& run) {
        const int before = run.to > run.from ? run.to + run.count : run.to;
        if (m_model.moveRows(m_root, run.from, run.count, m_root, before))
            return true;
        auto* standard = qobject_cast<QStandardItemModel*>(&m_model);
        return standard != nullptr && moveStandardRows(*standard, m_root, run);
    }

    QAbstractItemModel& m_model;
    QPersistentModelIndex m_root;
    std::vector<Run> m_done;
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
