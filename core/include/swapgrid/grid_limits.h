#pragma once

// The grid clamps its settings, and a tile's span, to these.
namespace swapgrid {

inline constexpr int maxColumns = 1000;
inline constexpr int maxRows = 8'000'000; ///< of the cell layout
inline constexpr int minTileSide = 16;
inline constexpr int maxTileSide = 1024;
inline constexpr int maxGap = 256;
inline constexpr int maxSpan = 8;

} // namespace swapgrid
