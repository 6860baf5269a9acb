#include "board/cell_edits.h"

#include "layout/cells/cell_packing.h"
#include "layout/cells/make_room.h"

#include <QObject>

#include <algorithm>

namespace swapgrid {
namespace {

std::vector<QRect> cellsOfTiles(const Board& board) {
    std::vector<QRect> cells;
    cells.reserve(board.tiles.size());
    for (const TilePtr& tile : board.tiles)
        cells.emplace_back(*tile->cell, tile->span);
    return cells;
}

/// Gives the board's tiles, followed by `added`, these cells, and sorts them into reading order.
/// `selection` and `current` count slots before the sorting.
Edit placementEdit(const Board& board, const std::vector<QRect>& cells, std::vector<TilePtr> added,
                   const SlotSet& selection, int current) {
    Replacements moved;
    for (int slot = 0; slot < board.count(); ++slot) {
        const TilePtr& tile = board.tiles[slot];
        if (cells[slot] != QRect(*tile->cell, tile->span))
            moved.emplace_back(slot, placedIn(tile, cells[slot]));
    }
    for (size_t n = 0; n < added.size(); ++n)
        added[n] = placedIn(added[n], cells[board.tiles.size() + n]);
    if (moved.empty() && added.empty())
        return {{}, selection};

    Edit edit;
    Permutation sorting;
    std::vector<int> selected;
    const std::vector<int> order = readingOrder(cells);
    for (int slot = 0; slot < std::ssize(order); ++slot) {
        if (order[slot] != slot) {
            sorting.from.push_back(order[slot]);
            sorting.to.push_back(slot);
        }
        if (selection.contains(order[slot]))
            selected.push_back(slot);
        if (order[slot] == current)
            edit.current = slot;
    }
    edit.selection = SlotSet::of(selected);
    edit.steps.emplace_back(std::move(moved));
    edit.steps.emplace_back(Append{std::move(added)});
    edit.steps.emplace_back(std::move(sorting));
    return edit;
}

SlotSet emptySlotsOf(const Board& board) {
    std::vector<int> empty;
    for (int slot = 0; slot < board.count(); ++slot) {
        if (!board.tiles[slot])
            empty.push_back(slot);
    }
    return SlotSet::of(empty);
}

} // namespace

Edit cellChangeEdit(const EditableBoard& edited, const CellChange& change, const SlotSet& selection,
                    int current) {
    const Board& board = edited.board();
    if (edited.hasCells()) {
        std::vector<QRect> cells = cellsOfTiles(board);
        for (const CellChange::Move& move : change.moves)
            cells[move.row] = move.to;
        return placementEdit(board, cells, {}, selection, current);
    }
    Replacements resized;
    for (const CellChange::Move& move : change.moves) {
        if (!board.tiles[move.row] || move.to.size() == move.from.size())
            continue;
        const auto resize = [&move](Tile& tile) { tile.span = move.to.size(); };
        resized.emplace_back(move.row, changedTile(board.tiles[move.row], resize));
    }
    return replaceEdit(std::move(resized), selection);
}

Result<Edit> insertIntoCellsEdit(const EditableBoard& edited, std::vector<TilePtr> tiles,
                                 const InsertPlace& place) {
    const Board& board = edited.board();
    std::erase_if(tiles, [](const TilePtr& tile) { return !tile || tile->isHeading; });
    const int count = board.count() + static_cast<int>(tiles.size());
    if (const Status fits = checkSlotCount(count); !fits)
        return fits.error();
    std::vector<QRect> cells = cellsOfTiles(board);
    for (const CellChange::Move& move : place.pushed.moves)
        cells.at(move.row) = move.to;
    for (size_t n = 0; n < tiles.size(); ++n) {
        const bool wasPreviewed =
            n < place.previewedCells.size() && place.previewedCells[n].size() == tiles[n]->span;
        cells.emplace_back(wasPreviewed ? place.previewedCells[n].topLeft() : noCell,
                           tiles[n]->span);
    }
    return placementEdit(board, settleCells(std::move(cells), board.grid.columns, place.cell),
                         std::move(tiles), SlotSet::range(board.count(), count), board.count());
}

Result<Edit> insertTableIntoCellsEdit(const EditableBoard& edited, std::vector<TilePtr> tiles,
                                      const InsertPlace& place) {
    const Board& board = edited.board();
    GridSettings grid = board.grid;
    grid.columns = std::max(grid.columns, place.tableWidth);
    const auto cellsWithTableAt = [&](QPoint corner) {
        std::vector<QRect> cells = cellsOfTiles(board);
        for (int n = 0; n < std::ssize(tiles); ++n) {
            if (tiles[n])
                cells.emplace_back(corner + QPoint(n % place.tableWidth, n / place.tableWidth),
                                   QSize(1, 1));
        }
        return cells;
    };
    std::vector<QRect> cells =
        cellsWithTableAt({std::clamp(place.cell.x(), 0, grid.columns - place.tableWidth),
                          std::max(0, place.cell.y())});
    if (firstOverlap(cells, grid.columns)) {
        const QRect lowest = std::ranges::max(cellsOfTiles(board), {}, &QRect::bottom);
        cells = cellsWithTableAt({0, lowest.bottom() + 1});
    }
    const int count = static_cast<int>(cells.size());
    if (const Status fits = checkSlotCount(count); !fits)
        return fits.error();
    if (count > 0 && cells.back().bottom() >= rowLimit(grid.columns))
        return Error{QObject::tr("The table would reach below the last possible row.")};
    std::erase(tiles, nullptr);
    Edit edit = placementEdit(board, cells, std::move(tiles), SlotSet::range(board.count(), count),
                              board.count());
    edit.steps.insert(edit.steps.begin(), settingStep(&Board::grid, grid));
    return edit;
}

Edit closeGapsEdit(const EditableBoard& edited, const SlotSet& selection) {
    const Board& board = edited.board();
    return placementEdit(
        board, closeGaps(cellsOfTiles(board), edited.attributes()->pinned, board.grid.columns), {},
        selection, -1);
}

Edit columnsEdit(const EditableBoard& edited, int columns, const SlotSet& selection) {
    const Board& board = edited.board();
    if (columns == board.grid.columns)
        return {};
    Edit edit = placementEdit(board, settleCells(cellsOfTiles(board), columns), {}, selection, -1);
    GridSettings grid = board.grid;
    grid.columns = columns;
    edit.steps.push_back(settingStep(&Board::grid, grid));
    return edit;
}

Result<Edit> layoutEdit(const EditableBoard& edited, LayoutKind kind, int columns,
                        const SlotSet& selection) {
    const Board& before = edited.board();
    if (kind == before.grid.layout)
        return Edit();
    const Result<Board> after = withLayout(before, kind, columns);
    if (!after)
        return after.error();

    if (after->tiles == before.tiles)
        return Edit{{settingStep(&Board::grid, after->grid)}, selection};

    // Both boards have the same tiles in the same order, and only one of them has empty slots.
    const SlotSet oldGaps = emptySlotsOf(before);
    const SlotSet newGaps = emptySlotsOf(*after);
    Replacements converted;
    std::vector<int> selected;
    for (int n = 0; n < before.count() - oldGaps.size(); ++n) {
        converted.emplace_back(n, after->tiles[newGaps.nthAbsent(n)]);
        if (selection.contains(oldGaps.nthAbsent(n)))
            selected.push_back(newGaps.nthAbsent(n));
    }
    Edit edit{{}, SlotSet::of(selected)};
    edit.steps.emplace_back(Reorder(before.count(), {}, oldGaps).gatheredAt(before.count()));
    edit.steps.emplace_back(TakeLast{oldGaps.size()});
    edit.steps.emplace_back(std::move(converted));
    edit.steps.emplace_back(Append{std::vector<TilePtr>(newGaps.size())});
    edit.steps.emplace_back(
        Reorder(after->count(), {}, newGaps).gatheredAt(after->count()).inverted());
    edit.steps.push_back(settingStep(&Board::grid, after->grid));
    return edit;
}

Resizing resizingOf(const EditableBoard& edited, const SlotSet& tiles, QSize span) {
    const Board& board = edited.board();
    const CellLayout layout(metricsOf(board.grid, board.count()), edited.attributes());
    span.setWidth(std::min(span.width(), layout.metrics().columns));
    const CellChange change = resizeTogether(layout, tiles, span);
    const auto blocked = std::ranges::count_if(tiles.toVector(), [&](int slot) {
        return !change.moveOf(slot) && board.tiles[slot]->span != span;
    });
    return {cellChangeEdit(edited, change, tiles, tiles.nth(0)), static_cast<int>(blocked)};
}

} // namespace swapgrid
