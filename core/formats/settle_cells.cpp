#include "formats/settle_cells.h"

#include "formats/json_fields.h"
#include "formats/tile_json.h"

#include <algorithm>

namespace swapgrid {
namespace {

TilePtr withCell(const TilePtr& tile, std::optional<QPoint> cell) {
    Tile changed = *tile;
    changed.cell = cell;
    return makeTile(std::move(changed));
}

Status checkFitsCellBoard(const Tile& tile, int columns) {
    if (tile.isHeading)
        return Error{QObject::tr("the cell layout has no sections.")};
    if (!tile.cell)
        return Error{QObject::tr("it has no cell.")};
    if (tile.cell->x() + std::min(tile.span.width(), columns) > columns) {
        return Error{QObject::tr("its cell [%1, %2] puts it outside the board's %n column(s).",
                                 nullptr, columns)
                         .arg(tile.cell->x())
                         .arg(tile.cell->y())};
    }
    return {};
}

} // namespace

Status settleCells(Board& board) {
    std::vector<TilePtr>& tiles = board.tiles;
    if (board.grid.layout == LayoutKind::Flow) {
        for (TilePtr& tile : tiles) {
            if (tile && tile->cell)
                tile = withCell(tile, std::nullopt);
        }
        return {};
    }
    for (int slot = 0; slot < board.count(); ++slot) {
        if (!tiles[slot])
            continue;
        if (const Status fits = checkFitsCellBoard(*tiles[slot], board.grid.columns); !fits)
            return errorAt(nameOfTile(slot, tiles[slot]->id), fits.error());
    }
    std::erase(tiles, nullptr);
    const auto place = [](const TilePtr& tile) {
        return std::pair(tile->cell->y(), tile->cell->x());
    };
    if (!std::ranges::is_sorted(tiles, {}, place))
        std::ranges::sort(tiles, {}, place);
    return {};
}

} // namespace swapgrid
