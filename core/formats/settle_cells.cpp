#include "formats/settle_cells.h"

#include "formats/json_fields.h"
#include "formats/tile_json.h"
#include "layout/cells/cell_packing.h"

#include <algorithm>

namespace swapgrid {
namespace {

Status checkFitsCellBoard(const Tile& tile, int columns) {
    if (tile.isHeading)
        return Error{QObject::tr("the cell layout has no sections.")};
    if (!tile.cell)
        return {};
    if (tile.cell->x() + std::min(tile.span.width(), columns) > columns) {
        return Error{QObject::tr("its cell [%1, %2] puts it outside the board's %n column(s).",
                                 nullptr, columns)
                         .arg(tile.cell->x())
                         .arg(tile.cell->y())};
    }
    if (tile.cell->y() > rowLimit(columns) - tile.span.height())
        return Error{
            QObject::tr("it reaches below the last possible row, %L1.").arg(rowLimit(columns) - 1)};
    return {};
}

/// A tile wider than the board is cut to it.
QRect rectOfTile(const Tile& tile, int columns) {
    return {tile.cell.value_or(noCell), tile.span.boundedTo({columns, maxSpan})};
}

} // namespace

Status settleBoardCells(Board& board, QString Tile::* label) {
    std::vector<TilePtr>& tiles = board.tiles;
    if (board.grid.layout != LayoutKind::Cells) {
        for (TilePtr& tile : tiles)
            tile = withCell(tile, std::nullopt);
        return {};
    }
    const int columns = board.grid.columns;
    const auto nameOf = [&](int slot) { return nameOfTile(slot, *tiles[slot].*label); };
    std::vector<int> filled;
    std::vector<QRect> rects;
    for (int slot = 0; slot < board.count(); ++slot) {
        if (!tiles[slot])
            continue;
        if (const Status fits = checkFitsCellBoard(*tiles[slot], columns); !fits)
            return errorAt(nameOf(slot), fits.error());
        filled.push_back(slot);
        rects.push_back(rectOfTile(*tiles[slot], columns));
    }
    if (const auto overlap = firstOverlap(rects, columns)) {
        const auto [first, second] = std::minmax(overlap->first, overlap->second);
        return Error{
            QObject::tr("%1 overlaps %2.").arg(nameOf(filled[second]), nameOf(filled[first]))};
    }
    if (std::ranges::any_of(rects, [](const QRect& rect) { return rect.topLeft() == noCell; }))
        rects = settleCells(std::move(rects), columns);
    std::vector<TilePtr> placed;
    placed.reserve(rects.size());
    for (const int index : readingOrder(rects)) {
        TilePtr& tile = tiles[filled[index]];
        placed.push_back(tile->cell ? std::move(tile) : withCell(tile, rects[index].topLeft()));
    }
    tiles = std::move(placed);
    return {};
}

} // namespace swapgrid
