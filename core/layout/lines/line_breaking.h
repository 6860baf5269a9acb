#pragma once

#include "layout/lines/line_layout.h"

namespace swapgrid {

// The rules that break tiles into lines, and that place them within one line. Each list of lines
// ends with one more, which begins where the board ends.

using LineStarts = std::vector<LineLayout::LineStart>;

/// The line that follows `line` when it takes as many tiles as fit.
[[nodiscard]] LineLayout::LineStart afterWrappedLine(const LineLayout::LineStart& line,
                                                     const TileSizes& sizes,
                                                     const GridMetrics& metrics);
[[nodiscard]] LineStarts wrappedLines(const TileSizes& sizes, const GridMetrics& metrics);

/// Each line takes as many tiles as bring it nearest the tile height, and the last is not enlarged.
/// If the metrics name a number of rows, there are that many lines, all full, and as alike in
/// height as the order of the tiles allows.
[[nodiscard]] LineStarts justifiedLines(const TileSizes& sizes, const GridMetrics& metrics);

/// The tiles from `line` up to the slot `end`, at their own sizes, with their tops aligned.
[[nodiscard]] std::vector<Placement> wrappedTiles(const LineLayout::LineStart& line, int end,
                                                  const TileSizes& sizes,
                                                  const GridMetrics& metrics);
/// The same at the line's height or, if they would not fit, smaller and centred in that height.
[[nodiscard]] std::vector<Placement> justifiedTiles(const LineLayout::LineStart& line, int end,
                                                    const TileSizes& sizes,
                                                    const GridMetrics& metrics);

} // namespace swapgrid
