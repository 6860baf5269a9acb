#include "layout/cells/make_room.h"

#include "layout/cells/cell_packing.h"

#include <QHash>

#include <map>
#include <set>
#include <tuple>

namespace swapgrid {

namespace {

using Move = CellChange::Move;

CellChange inSlotOrder(std::vector<Move> moves) {
    const auto isBefore = [](const Move& a, const Move& b) { return a.row < b.row; };
    if (!std::ranges::is_sorted(moves, isBefore))
        std::ranges::sort(moves, isBefore);
    return {std::move(moves)};
}

/// The rows that the board has without any incoming tiles.
int ownRowsOf(const CellLayout& layout) {
    const int incoming = layout.attributes().incomingCount;
    return incoming > 0 ? layout.cellsOf(layout.count() - incoming).y() : layout.rowCount();
}

bool keepsRows(const CellLayout& layout, const CellChange& change) {
    const int rows = ownRowsOf(layout);
    return std::ranges::all_of(change.moves,
                               [=](const Move& move) { return move.to.bottom() < rows; });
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
            m_moves.push_back({slot, m_layout.cellsOf(slot), cells});
        return covered;
    }

    CellChange takeChange() { return inSlotOrder(std::move(m_moves)); }

private:
    const CellLayout& m_layout;
    QHash<QPoint, Cell> m_cells;
    std::vector<Move> m_moves;
};

/// The swap rule. It puts the carried tiles down, and then each covered tile, largest first, in
/// the place with the best Rank. The tiles that this covers wait their turn too.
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
    enum class Search { OverFreedCells, Nearby };

    struct Covered {
        int slot = 0;
        QRect ideal; // its old cells, moved by the opposite of its coverer's move
    };

    /// The tiles that a place would cover. A large one may cover several more in its turn.
    struct Coverage {
        int tileCount = 0;
        int cellCount = 0; // of those tiles, whole

        auto operator<=>(const Coverage&) const = default;
    };

    /// How good a place is; less is better.
    struct Rank {
        bool growsBoard = false;
        bool missesFreedCells = false;
        Coverage covered;
        qint64 squaredDistance = 0;
        int row = 0;
        int column = 0;

        auto operator<=>(const Rank&) const = default;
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
        if (!m_best || m_best->growsBoard)
            tryNearby(tile);
        return {QPoint(m_best->column, m_best->row), tile.ideal.size()};
    }

    /// Goes outwards from the ideal row, until no place further off can be better.
    void tryOverFreedCells(const Covered& tile) {
        const auto tryOver = [&](std::pair<int, int> freed) {
            const qint64 rowsOff = std::abs(freed.first - tile.ideal.y()) - tile.ideal.height() + 1;
            if (m_best && !m_best->growsBoard && m_best->covered.tileCount == 0 && rowsOff > 0 &&
                rowsOff * rowsOff > m_best->squaredDistance) {
                return false;
            }
            QRect corners({}, tile.ideal.size());
            corners.moveBottomRight({freed.second, freed.first});
            forEachCell(corners,
                        [&](QPoint corner) { tryAt(corner, tile, Search::OverFreedCells); });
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
                    [&](QPoint corner) { tryAt(corner, tile, Search::Nearby); });
        tryAt({std::clamp(tile.ideal.x(), 0, columns - tile.ideal.width()), m_bottom}, tile,
              Search::Nearby);
    }

    void tryAt(QPoint corner, const Covered& tile, Search search) {
        const QRect cells(corner, tile.ideal.size());
        if (cells.x() < 0 || cells.y() < 0 || cells.right() >= m_layout.metrics().columns)
            return;
        const std::optional<Coverage> covered = coverageOf(cells);
        if (!covered)
            return;
        const qint64 across = corner.x() - tile.ideal.x();
        const qint64 down = corner.y() - tile.ideal.y();
        const Rank rank{cells.bottom() >= m_ownRows,
                        search == Search::Nearby,
                        *covered,
                        across * across + down * down,
                        corner.y(),
                        corner.x()};
        if (!m_best || rank < *m_best)
            m_best = rank;
    }

    /// Nothing, if any of the tiles in `cells` is fixed or no smaller than they are.
    std::optional<Coverage> coverageOf(const QRect& cells) {
        Coverage covered;
        for (int n = 0; n < areaOf(cells); ++n) {
            const QPoint cell = cells.topLeft() + QPoint(n % cells.width(), n / cells.width());
            const ScratchGrid::Cell found = m_grid.at(cell);
            if (found.slot < 0)
                continue;
            const QRect other = m_layout.cellsOf(found.slot);
            if (found.isFixed || areaOf(other) >= areaOf(cells))
                return std::nullopt;
            if ((other & cells).topLeft() == cell)
                covered = {covered.tileCount + 1, covered.cellCount + areaOf(other)};
        }
        return covered;
    }

    const CellLayout& m_layout;
    ScratchGrid m_grid;
    std::set<std::pair<int, int>> m_freed; // row and column of cells filled at the lift, free now
    std::map<std::tuple<int, int, int>, Covered> m_waiting; // largest first, then reading order
    int m_ownRows = ownRowsOf(m_layout);
    int m_bottom = m_layout.rowCount();
    std::optional<Rank> m_best;
};

/// Each tile that is in the way moves down by the least that clears it, passing over pins.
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

/// The unpinned tiles of the carried one's size, from the one that it lands on to its home, each
/// take the place of the next. Nothing, unless it lands exactly on such a tile.
std::optional<CellChange> moveEqualTilesAlong(const CellLayout& layout, const Move& carried) {
    const int covered = layout.slotInCell(carried.to.topLeft());
    if (covered < 0 || layout.cellsOf(covered) != carried.to ||
        carried.from.size() != carried.to.size()) {
        return std::nullopt;
    }
    const int home = layout.positionOf(carried.row);
    const int target = layout.positionOf(covered);
    std::vector<Move> moves;
    for (int position = std::min(home, target); position <= std::max(home, target); ++position) {
        const int slot = layout.slotAtPosition(position);
        const QRect cells = layout.cellsOf(slot);
        if (cells.size() == carried.to.size() && !layout.attributes().pinned.contains(slot))
            moves.push_back({slot, cells, cells});
    }
    const size_t shift = home < target ? moves.size() - 1 : 1;
    for (size_t n = 0; n < moves.size(); ++n)
        moves[n].to = moves[(n + shift) % moves.size()].from;
    return inSlotOrder(std::move(moves));
}

/// All the tiles' cells, with `tiles` at their new size, though they may now overlap others.
std::vector<QRect> cellsAtSpan(const CellLayout& layout, const SlotSet& tiles, QSize span) {
    const SlotSet& pinned = layout.attributes().pinned;
    std::vector<QRect> cells;
    cells.reserve(layout.count());
    for (int slot = 0; slot < layout.count(); ++slot) {
        const QRect wanted(layout.cellsOf(slot).topLeft(), span);
        // Two pins could both grow into one free cell, so each keeps clear of the other's new size.
        const auto isInTheWay = [&](int other) {
            return other != slot && pinned.contains(other) &&
                   wanted.intersects(other < slot ? cells[other] : layout.cellsOf(other));
        };
        const auto fitsInPlace = [&] {
            const QRect around = wanted.adjusted(1 - span.width(), 1 - span.height(), 0, 0);
            return wanted.right() < layout.metrics().columns &&
                   std::ranges::none_of(layout.slotsIn(around), isInTheWay);
        };
        const bool resizes = tiles.contains(slot) && (!pinned.contains(slot) || fitsInPlace());
        cells.push_back(resizes ? wanted : layout.cellsOf(slot));
    }
    return cells;
}

/// The rule of a resize by a handle, where at the board's side the tile grows the other way.
std::optional<CellChange> resizeAlone(const CellLayout& layout, int slot, QSize span) {
    const QPoint cell = layout.cellsOf(slot).topLeft();
    const int column = std::min(cell.x(), layout.metrics().columns - span.width());
    return layout.changeForResize(slot, {{column, cell.y()}, span});
}

} // namespace

CellChange makeRoomForSwap(const CellLayout& layout, const std::vector<Move>& carried) {
    return Swapper(layout).swap(carried);
}

CellChange makeRoomForInsert(const CellLayout& layout, const std::vector<Move>& carried) {
    // An incoming tile has no home for the others to move towards.
    if (carried.size() == 1 && layout.attributes().incomingCount == 0) {
        if (std::optional<CellChange> along = moveEqualTilesAlong(layout, carried.front()))
            return *along;
    }
    CellChange pushed = pushCoveredTiles(layout, carried);
    if (keepsRows(layout, pushed))
        return pushed;
    CellChange swapped = makeRoomForSwap(layout, carried);
    return keepsRows(layout, swapped) ? swapped : pushed;
}

CellChange resizeTogether(const CellLayout& layout, const SlotSet& tiles, QSize span) {
    const QSize board(layout.metrics().columns, layout.rowCount());
    const SlotSet& pinned = layout.attributes().pinned;
    span.setWidth(std::min(span.width(), board.width()));
    std::optional<CellChange> alone;
    if (tiles.size() == 1) {
        alone = resizeAlone(layout, tiles.nth(0), span);
        if (!alone || keepsRows(layout, *alone) || pinned.contains(tiles.nth(0)))
            return alone.value_or(CellChange());
    }

    const std::vector<QRect> overlapping = cellsAtSpan(layout, tiles, span);
    std::vector<QRect> packed = packInOrder(overlapping, pinned, board.width());
    if (rowsOf(packed) > board.height()) {
        if (auto tight = packLargestFirst(overlapping, pinned, board);
            rowsOf(tight) <= board.height())
            packed = std::move(tight);
        else if (alone)
            return *alone;
    }
    CellChange change;
    for (int slot = 0; slot < layout.count(); ++slot) {
        if (packed[slot] != layout.cellsOf(slot))
            change.moves.push_back({slot, layout.cellsOf(slot), packed[slot]});
    }
    return change;
}

} // namespace swapgrid
