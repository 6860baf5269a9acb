#include "board/board_layout.h"

#include "layout/cell_grid.h"
#include "layout/cells/cell_packing.h"
#include "layout/flow/flow.h"

#include <QObject>

#include <cmath>

namespace swapgrid {

namespace {

/// `placed` is in reading order. An empty slot goes before a tile wherever the flow would otherwise
/// put that tile in an earlier cell than its own.
Result<std::vector<TilePtr>> flowingTiles(const std::vector<TilePtr>& placed, int columns) {
    std::vector<TilePtr> tiles;
    Flow flow(columns);
    for (const TilePtr& tile : placed) {
        while (readsBefore(flow.nextPlace({1, 1}).topLeft(), *tile->cell)) {
            flow.place({1, 1});
            tiles.emplace_back();
            if (const Status fits = checkSlotCount(std::ssize(tiles)); !fits)
                return fits.error();
        }
        flow.place(tile->span);
        tiles.push_back(withCell(tile, std::nullopt));
    }
    if (const Status fits = checkSlotCount(std::ssize(tiles)); !fits)
        return fits.error();
    return tiles;
}

} // namespace

SlotAttributes attributesOf(const std::vector<TilePtr>& tiles) {
    SlotAttributes attributes{static_cast<int>(tiles.size())};
    std::vector<int> pinned;
    std::vector<int> empty;
    std::vector<int> headings;
    std::vector<int> folded;
    std::vector<QSize> shapes;
    for (int slot = 0; slot < attributes.count; ++slot) {
        const Tile* tile = tiles[slot].get();
        if (!tile) {
            empty.push_back(slot);
            continue;
        }
        if (tile->pinned)
            pinned.push_back(slot);
        if (tile->isHeading)
            headings.push_back(slot);
        if (tile->isHeading && tile->folded)
            folded.push_back(slot);
        if (tile->span != QSize(1, 1))
            attributes.spans.push_back({slot, tile->span});
        if (!tile->size.isEmpty()) {
            shapes.resize(tiles.size());
            shapes[slot] = tile->shape();
        }
        if (tile->cell) {
            attributes.cells.resize(tiles.size(), noCell);
            attributes.cells[slot] = *tile->cell;
        }
    }
    attributes.pinned = SlotSet::of(pinned);
    attributes.undraggable = SlotSet::of(empty);
    attributes.headings = SlotSet::of(headings);
    attributes.folded = SlotSet::of(folded);
    attributes.sizes = TileSizes(shapes);
    return attributes;
}

GridMetrics metricsOf(const GridSettings& grid, int slotCount) {
    const int square = std::clamp(static_cast<int>(std::ceil(std::sqrt(slotCount))), 1, maxColumns);
    return {grid.columns > 0 ? grid.columns : square,
            {grid.tileWidth, grid.tileHeight},
            grid.gap,
            grid.layout,
            grid.rows,
            grid.headings};
}

std::shared_ptr<const Layout> layoutOf(const Board& board, int columns) {
    GridSettings grid = board.grid;
    if (columns > 0)
        grid.columns = columns;
    return makeLayout(metricsOf(grid, board.count()),
                      std::make_shared<const SlotAttributes>(attributesOf(board.tiles)));
}

std::shared_ptr<const CellLayout> cellLayoutOf(const Board& board) {
    return std::dynamic_pointer_cast<const CellLayout>(layoutOf(board));
}

TilePtr placedIn(const TilePtr& tile, const QRect& cells) {
    return changedTile(tile, [&cells](Tile& placed) {
        placed.cell = cells.topLeft();
        placed.span = cells.size();
    });
}

std::vector<TilePtr> placedTiles(const std::vector<TilePtr>& tiles, const Layout& layout) {
    std::vector<TilePtr> placed;
    placed.reserve(tiles.size());
    for (int position = 0; position < layout.count(); ++position) {
        const int slot = layout.slotAtPosition(position);
        if (!tiles[slot])
            continue;
        placed.push_back(
            placedIn(tiles[slot], CellGrid(layout.metrics()).cellsOf(layout.rectOf(slot))));
    }
    return placed;
}

Result<Board> withLayout(Board board, LayoutKind kind, int columns) {
    // Justified lines share only their order with the other layouts, and count rows differently.
    if ((board.grid.layout == LayoutKind::Justified) != (kind == LayoutKind::Justified)) {
        board.grid.rows = 0;
        board.grid.layout = kind == LayoutKind::Cells ? LayoutKind::Flow : kind;
        for (TilePtr& tile : board.tiles)
            tile = withCell(tile, std::nullopt);
    }
    if (kind != LayoutKind::Cells && board.grid.layout == kind)
        return board;
    const std::shared_ptr<const Layout> layout = layoutOf(board, columns);
    board.grid.layout = kind;
    board.grid.columns = layout->metrics().columns;
    if (kind == LayoutKind::Cells && !layout->attributes().headings.isEmpty()) {
        return Error{QObject::tr("Sections follow the order of the tiles, so a board with sections "
                                 "cannot use cells. Delete their headings first.")};
    }
    board.tiles = placedTiles(board.tiles, *layout);
    if (kind == LayoutKind::Cells)
        return board;
    Result<std::vector<TilePtr>> flowing = flowingTiles(board.tiles, board.grid.columns);
    if (!flowing)
        return flowing.error();
    board.tiles = std::move(*flowing);
    return board;
}

} // namespace swapgrid
