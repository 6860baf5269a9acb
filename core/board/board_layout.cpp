#include "board/board_layout.h"

#include <cmath>

namespace swapgrid {

SlotAttributes attributesOf(const std::vector<TilePtr>& tiles) {
    SlotAttributes attributes{static_cast<int>(tiles.size())};
    std::vector<int> pinned;
    std::vector<int> empty;
    for (int slot = 0; slot < attributes.count; ++slot) {
        const Tile* tile = tiles[slot].get();
        if (!tile) {
            empty.push_back(slot);
            continue;
        }
        if (tile->pinned)
            pinned.push_back(slot);
        if (tile->span != QSize(1, 1))
            attributes.spans.push_back({slot, tile->span});
    }
    attributes.pinned = SlotSet::of(pinned);
    attributes.undraggable = SlotSet::of(empty);
    return attributes;
}

GridMetrics metricsOf(const GridSettings& grid, int slotCount) {
    const int square = std::clamp(static_cast<int>(std::ceil(std::sqrt(slotCount))), 1, maxColumns);
    return {grid.columns > 0 ? grid.columns : square, {grid.tileWidth, grid.tileHeight}, grid.gap};
}

GridLayout layoutOf(const Board& board) {
    return {metricsOf(board.grid, board.count()),
            std::make_shared<const SlotAttributes>(attributesOf(board.tiles))};
}

} // namespace swapgrid
