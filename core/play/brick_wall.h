#pragma once

#include <QRectF>
#include <QSize>

#include <optional>
#include <span>
#include <vector>

namespace swapgrid {

inline constexpr QRectF bricksField{0, 0, 800, 600};
inline constexpr int mostBricks = 360;

struct Brick {
    QRectF rect;
    int slot = 0;
    QRectF tile; ///< the whole of the tile that this brick is a piece of
};

/// Lays a board out as a wall. `spans` has each slot's cells, or nothing for an empty slot, which
/// leaves a hole. The board's `columns` are kept if its tiles fit that way; 0 asks for the best.
///
/// A large tile is cut into several bricks, so that a few tiles still make a full wall. Tiles that
/// do not fit are left out. Neighbours touch, so a ball meets no corner in a flat stretch.
[[nodiscard]] std::vector<Brick> buildWall(std::span<const std::optional<QSize>> spans,
                                           int columns);

} // namespace swapgrid
