// The code that docs/widget.md shows.
#pragma once

#include <swapgrid/tile_grid_view.h>

#include <QSortFilterProxyModel>

/// The rows that pass the filter trade places in the source, and the hidden ones stay where they
/// are.
inline bool commitThroughFilter(QSortFilterProxyModel& filter, const swapgrid::Reorder& reorder) {
    std::vector<QPersistentModelIndex> tiles;
    std::vector<int> places;
    for (int slot = 0; slot < filter.rowCount(); ++slot) {
        tiles.emplace_back(filter.mapToSource(filter.index(slot, 0)));
        places.push_back(tiles.back().row());
    }
    reorder.apply(tiles);

    QAbstractItemModel* source = filter.sourceModel();
    for (size_t slot = 0; slot < tiles.size(); ++slot) {
        const int from = tiles[slot].row();
        const int to = places[slot];
        if (from > to && !source->moveRow({}, from, {}, to))
            return false;
        if (from > to + 1 && !source->moveRow({}, to + 1, {}, from + 1))
            return false;
    }
    return true;
}

inline void showFiltered(swapgrid::TileGridView& view, QSortFilterProxyModel& filter) {
    view.setModel(&filter);
    view.setCommitFunction([&filter](const swapgrid::Reorder& reorder) {
        return commitThroughFilter(filter, reorder);
    });
}

/// Round tiles hit when their circles overlap, and the nearest centre wins.
inline std::optional<swapgrid::Hit> circleHit(const swapgrid::Probe& probe, const QRectF& slot) {
    const QLineF centres(probe.dragged.center(), slot.center());
    if (centres.length() >= (probe.dragged.width() + slot.width()) / 2)
        return std::nullopt;
    return swapgrid::Hit{-centres.length(), centres};
}

inline void useRoundTiles(swapgrid::TileGridView& view) {
    view.setCustomStrategy(circleHit);
}
