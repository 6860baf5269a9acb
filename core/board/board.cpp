#include "board/board.h"

#include <QRandomGenerator>

#include <cmath>
#include <random>
#include <utility>

namespace swapgrid {

Status checkSlotCount(qsizetype count) {
    if (count > maxSlots)
        return Error{QObject::tr("A board has at most %L1 slots.").arg(maxSlots)};
    return {};
}

TilePtr makeTile(Tile tile) {
    if (tile.id.isEmpty()) {
        // 64 random bits: a clash on the largest board is a chance of one in thirty million.
        static thread_local std::mt19937_64 random(QRandomGenerator::system()->generate64());
        tile.id = QString::number(random(), 36);
    }
    return std::make_shared<const Tile>(std::move(tile));
}

SlotTraits traitsOf(const std::vector<TilePtr>& tiles) {
    SlotTraits traits{static_cast<int>(tiles.size())};
    std::vector<int> pinned;
    std::vector<int> empty;
    for (int slot = 0; slot < traits.count; ++slot) {
        const Tile* tile = tiles[slot].get();
        if (!tile) {
            empty.push_back(slot);
            continue;
        }
        if (tile->pinned)
            pinned.push_back(slot);
        if (tile->span != QSize(1, 1))
            traits.spans.push_back({slot, tile->span});
    }
    traits.pinned = SlotSet::of(pinned);
    traits.inert = SlotSet::of(empty);
    return traits;
}

GridMetrics metricsOf(const GridSettings& grid, int slotCount) {
    const int square = std::clamp(static_cast<int>(std::ceil(std::sqrt(slotCount))), 1, maxColumns);
    return {grid.columns > 0 ? grid.columns : square, {grid.tileWidth, grid.tileHeight}, grid.gap};
}

GridLayout layoutOf(const Board& board) {
    return {metricsOf(board.grid, board.count()),
            std::make_shared<const SlotTraits>(traitsOf(board.tiles))};
}

} // namespace swapgrid
