#pragma once

#include "board/board.h"
#include "formats/json_fields.h"
#include "formats/json_writer.h"
#include "formats/picture_paths.h"

// A board's Sources. Their key carries the program's name, so it can stand in a version 1 file
// without being another program's.
namespace swapgrid {

/// A failure is left in `parent`.
[[nodiscard]] Sources readSources(JsonFields& parent, const PicturePaths& paths);
/// Writes nothing if there is nothing to remember.
void writeSources(JsonObjectWriter& parent, const Board& board, const PicturePaths& paths);

} // namespace swapgrid
