#pragma once

#include "board/result.h"
#include "layout/grid_layout.h"

#include <swapgrid/drag_options.h>

#include <QJsonObject>
#include <QSize>
#include <QString>

#include <memory>
#include <vector>

namespace swapgrid {

inline constexpr int maxSlots = 1'000'000;
inline constexpr qint64 maxFileBytes = qint64{256} << 20;

struct Tile {
    QString id = {};
    QString title = {};
    /// The picture's absolute path with forward slashes, a Qt resource (":/…"), or empty for a
    /// card.
    QString image = {};
    /// "#rrggbb", "#rgb" or an SVG colour name, in lower case; or empty.
    QString color = {};
    QSize span{1, 1};
    bool pinned = false;
    /// The keys of the file that this version does not know.
    QJsonObject unknown = {};

    bool operator==(const Tile&) const = default;
};

/// What a slot holds; null is an empty slot. Tiles never change once shared, so undo steps and
/// background work keep them without copying, and a reorder moves only pointers.
using TilePtr = std::shared_ptr<const Tile>;

enum class Fit { Contain, Cover };

struct GridSettings {
    int columns = 0; ///< 0: as many as fit the window
    int tileWidth = 160;
    int tileHeight = 160;
    int gap = 12;
    Fit fit = Fit::Contain;
    bool captions = true;
    bool numbers = true;

    bool operator==(const GridSettings&) const = default;
};

struct Board {
    QString title;
    GridSettings grid;
    DragOptions drag;
    std::vector<TilePtr> tiles;
    /// The keys of the file that this version does not know, with those of "grid" and "drag"
    /// under these names.
    QJsonObject unknown;

    [[nodiscard]] int count() const { return static_cast<int>(tiles.size()); }
};

/// Fails if a board cannot have that many slots.
Status checkSlotCount(qsizetype count);

/// Shares a tile, giving it a fresh id if it has none.
[[nodiscard]] TilePtr makeTile(Tile tile);

[[nodiscard]] SlotTraits traitsOf(const std::vector<TilePtr>& tiles);
/// Without a window, 0 columns are the square root of the slot count, rounded up.
[[nodiscard]] GridMetrics metricsOf(const GridSettings& grid, int slotCount);
[[nodiscard]] GridLayout layoutOf(const Board& board);

} // namespace swapgrid
