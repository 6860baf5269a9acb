#pragma once

#include "board/board.h"
#include "formats/json_fields.h"
#include "formats/json_writer.h"
#include "formats/picture_paths.h"

// What a board file remembers of other files: where its pictures come from, its documents'
// fingerprints, and its exports. A reader records any error in `parent`, and a writer leaves out
// what is empty.

namespace swapgrid {

[[nodiscard]] Sources readSources(JsonFields& parent, const PicturePaths& paths);
void writeSources(JsonObjectWriter& parent, const Board& board, const PicturePaths& paths);

[[nodiscard]] DocumentPrints readDocuments(JsonFields& parent, const PicturePaths& paths);
void writeDocuments(JsonObjectWriter& parent, const Board& board, const PicturePaths& paths);

[[nodiscard]] QJsonObject readExports(JsonFields& parent, const PicturePaths& paths);
void writeExports(JsonObjectWriter& parent, const Board& board, const PicturePaths& paths);

} // namespace swapgrid
