#include "layout/cells/make_room.h"

#include <QHash>

#include <map>
#include <set>
#include <tuple>

namespace swapgrid {

namespace {

using Move = CellChange::Move;

template <typename Visit>
void forEachCell(const QRect& cells, Visit visit) {
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column)
            visit(QPoint(column, row));
    }
}

int areaOf(const QRect& cells) {
    return cells.width() * cells.height();
}

/// A layout in the middle of being rearranged. It stores only the cells that have been looked at.
class ScratchGrid {
public:
    struct Cell {
        int slot = -1;
        bool isFixed = false; ///< its tile is pinned, or has been placed
    };

    explicit ScratchGrid(const CellLayout& layout) : m_layout(layout) {}

    Cell at(QPoint cell) {
        const auto known = m_cells.constFind(cell);
        if (known != m_cells.cend())
            return *known;
        const int slot = m_layout.slotInCell(cell);
        return m_cells[cell] = {slot, m_layout.attributes().pinned.contains(slot)};
    }

    /// Takes a tile off the board.
    void lift(int slot) {
        forEachCell(m_layout.cellsOf(slot), [this](QPoint cell) { m_cells[cell] = {}; });
    }

    /// Puts a lifted tile down for good. The tiles that it covers are lifted, and returned.
    std::vector<int> place(int slot, const QRect& cells) {
        std::vector<int> covered;
        forEachCell(cells, [&](QPoint cell) {
            if (const int other = at(cell).slot; other >= 0) {
                covered.push_back(other);
                lift(other);
            }
            m_cells[cell] = {slot, true};
        });
        if (cells != m_layout.cellsOf(slot))
            m_change.moves.push_back({slot, m_layout.cellsOf(slot), cells});
        return covered;
    }

    CellChange takeChange() {
        std::ranges::sort(m_change.moves,
                          [](const Move& a, const Move& b) { return a.row < b.row; });
        return std::move(m_change);
    }

private:
    const CellLayout& m_layout;
    QHash<QPoint, Cell> m_cells;
    CellChange m_change;
};

/// The swap rule: docs/strategies.md lists its preferences.
class Swapper {
public:
    explicit Swapper(const CellLayout& layout) : m_layout(layout), m_grid(layout) {}

    CellChange swap(const std::vector<Move>& carried) {
        for (const Move& move : carried) {
            m_grid.lift(move.row);
            noteFreed(move.from);
        }
        for (const Move& move : carried)
            place(move.row, move.to);
        while (!m_waiting.empty()) {
            const Covered next = m_waiting.extract(m_waiting.begin()).mapped();
            place(next.slot, bestPlaceFor(next));
        }
        return m_grid.takeChange();
    }

private:
    struct Covered {
        int slot = 0;
        QRect ideal; // its old cells, moved by the opposite of its coverer's move
    };

    /// How good a place is; less is better.
    struct Rank {
        bool growsBoard = false;
        int coveredCount = 0;
        qint64 squaredDistance = 0;
        int row = 0;
        int column = 0;

        [[nodiscard]] bool isBetterThan(const Rank& other) const {
            return std::tie(growsBoard, coveredCount, squaredDistance, row, column) <
                   std::tie(other.growsBoard, other.coveredCount, other.squaredDistance, other.row,
                            other.column);
        }
    };

    void noteFreed(const QRect& cells) {
        forEachCell(cells, [this](QPoint cell) { m_freed.emplace(cell.y(), cell.x()); });
    }

    void place(int slot, const QRect& cells) {
        const QPoint back = m_layout.cellsOf(slot).topLeft() - cells.topLeft();
        for (const int covered : m_grid.place(slot, cells)) {
            const QRect old = m_layout.cellsOf(covered);
            noteFreed(old);
            m_waiting[{-areaOf(old), old.y(), old.x()}] = {covered, old.translated(back)};
        }
        forEachCell(cells, [this](QPoint cell) { m_freed.erase({cell.y(), cell.x()}); });
        m_bottom = std::max(m_bottom, cells.bottom() + 1);
    }

    QRect bestPlaceFor(const Covered& tile) {
        m_best.reset();
        tryOverFreedCells(tile);
        if (!m_best)
            tryNearby(tile);
        return {QPoint(m_best->column, m_best->row), tile.ideal.size()};
    }

    /// Goes outwards from the ideal row, until no place further off can be better.
    void tryOverFreedCells(const Covered& tile) {
        const auto tryOver = [&](std::pair<int, int> freed) {
            const qint64 rowsOff = std::abs(freed.first - tile.ideal.y()) - tile.ideal.height() + 1;
            if (m_best && !m_best->growsBoard && m_best->coveredCount == 0 && rowsOff > 0 &&
                rowsOff * rowsOff > m_best->squaredDistance) {
                return false;
            }
            QRect corners({}, tile.ideal.size());
            corners.moveBottomRight({freed.second, freed.first});
            forEachCell(corners, [&](QPoint corner) { tryAt(corner, tile); });
            return true;
        };
        const auto middle = m_freed.lower_bound({tile.ideal.y(), 0});
        for (auto below = middle; below != m_freed.end() && tryOver(*below);)
            ++below;
        for (auto above = middle; above != m_freed.begin() && tryOver(*std::prev(above));)
            --above;
    }

    /// Looks only so far, which keeps the cost of a swap apart from the size of the board. There is
    /// always room below the board.
    void tryNearby(const Covered& tile) {
        constexpr int reach = 2 * maxSpan;
        const int columns = m_layout.metrics().columns;
        const QRect near =
            QRect(tile.ideal.topLeft(), QSize(1, 1)).adjusted(-reach, -reach, reach, reach);
        forEachCell(near & QRect(0, 0, columns, m_bottom),
                    [&](QPoint corner) { tryAt(corner, tile); });
        tryAt({std::clamp(tile.ideal.x(), 0, columns - tile.ideal.width()), m_bottom}, tile);
    }

    void tryAt(QPoint corner, const Covered& tile) {
        const QRect cells(corner, tile.ideal.size());
        if (cells.x() < 0 || cells.y() < 0 || cells.right() >= m_layout.metrics().columns)
            return;
        const std::optional<int> covered = countCovered(cells);
        if (!covered)
            return;
        const qint64 across = corner.x() - tile.ideal.x();
        const qint64 down = corner.y() - tile.ideal.y();
        const Rank rank{cells.bottom() >= m_layout.rowCount(), *covered,
                        across * across + down * down, corner.y(), corner.x()};
        if (!m_best || rank.isBetterThan(*m_best))
            m_best = rank;
    }

    /// Nothing, if any of the tiles in `cells` is fixed or no smaller than they are.
    std::optional<int> countCovered(const QRect& cells) {
        int count = 0;
        for (int n = 0; n < areaOf(cells); ++n) {
            const QPoint cell = cells.topLeft() + QPoint(n % cells.width(), n / cells.width());
            const ScratchGrid::Cell found = m_grid.at(cell);
            if (found.slot < 0)
                continue;
            const QRect other = m_layout.cellsOf(found.slot);
            if (found.isFixed || areaOf(other) >= areaOf(cells))
                return std::nullopt;
            count += (other & cells).topLeft() == cell ? 1 : 0;
        }
        return count;
    }

    const CellLayout& m_layout;
    ScratchGrid m_grid;
    std::set<std::pair<int, int>> m_freed; // row and column of cells filled at the lift, free now
    std::map<std::tuple<int, int, int>, Covered> m_waiting; // largest first, then reading order
    int m_bottom = m_layout.rowCount();
    std::optional<Rank> m_best;
};

} // namespace

CellChange swapCoveredTiles(const CellLayout& layout, const std::vector<Move>& carried) {
    return Swapper(layout).swap(carried);
}

CellChange pushCoveredTiles(const CellLayout& layout, const std::vector<Move>& carried) {
    ScratchGrid grid(layout);
    std::map<std::pair<int, int>, int> waiting; // slots, by the row and column that they had
    const auto place = [&](int slot, const QRect& cells) {
        for (const int covered : grid.place(slot, cells))
            waiting[{layout.cellsOf(covered).y(), layout.cellsOf(covered).x()}] = covered;
    };
    const auto isBlocked = [&](const QRect& cells) {
        bool blocked = false;
        forEachCell(cells, [&](QPoint cell) { blocked = blocked || grid.at(cell).isFixed; });
        return blocked;
    };
    for (const Move& move : carried)
        grid.lift(move.row);
    for (const Move& move : carried)
        place(move.row, move.to);
    while (!waiting.empty()) {
        const int slot = waiting.extract(waiting.begin()).mapped();
        QRect cells = layout.cellsOf(slot);
        while (isBlocked(cells))
            cells.translate(0, 1);
        place(slot, cells);
    }
    return grid.takeChange();
}

} // namespace swapgrid
