#pragma once

#include "board/board.h"
#include "formats/json_fields.h"
#include "formats/json_writer.h"
#include "formats/picture_paths.h"

// A board's Sources, under the key "swapgrid-sources".
namespace swapgrid {

/// Errors are recorded in `parent`.
[[nodiscard]] Sources readSources(JsonFields& parent, const PicturePaths& paths);
/// Writes nothing if there is nothing to remember.
void writeSources(JsonObjectWriter& parent, const Board& board, const PicturePaths& paths);

} // namespace swapgrid
