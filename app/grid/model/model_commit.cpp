#include "grid/model/model_commit.h"

#include <QStandardItemModel>

#include <map>
#include <numeric>

namespace swapgrid {
namespace {

using Run = Reorder::Run;

/// The whole board as runs, those that keep their slots included, in their present order.
std::vector<Run> blocksOf(const Reorder& reorder, int rowCount) {
    std::vector<Run> blocks;
    int next = 0;
    const auto fillTo = [&](int row) {
        if (row > next)
            blocks.push_back({next, next, row - next});
    };
    for (const Run& run : reorder.runs()) {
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
std::vector<Run> movesFor(const Reorder& reorder, int rowCount) {
    std::vector<Run> blocks = blocksOf(reorder, rowCount);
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
        if (!standard || run.count > 1)
            return false;
        QStandardItem* parent =
            m_root.isValid() ? standard->itemFromIndex(m_root) : standard->invisibleRootItem();
        QStandardItem* header =
            m_root.isValid() ? nullptr : standard->takeVerticalHeaderItem(run.from);
        const QList<QStandardItem*> row = parent->takeRow(run.from);
        // A slot that heard of the removal may have removed more, and past the end Qt drops the
        // row.
        const int to = std::min(run.to, parent->rowCount());
        parent->insertRow(to, row);
        if (header)
            standard->setVerticalHeaderItem(to, header);
        return true;
    }

    QAbstractItemModel& m_model;
    QPersistentModelIndex m_root;
    std::vector<Run> m_done;
};

} // namespace

bool commitToModel(QAbstractItemModel& model, const QModelIndex& root, const Reorder& reorder) {
    RowMover mover(model, root);
    for (const Run& move : movesFor(reorder, model.rowCount(root))) {
        if (!mover.move(move)) {
            mover.takeBack();
            return false;
        }
    }
    return true;
}

} // namespace swapgrid
