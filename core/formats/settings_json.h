#pragma once

#include "board/board.h"
#include "formats/json_fields.h"
#include "formats/json_writer.h"

// The "grid" and "drag" objects, which boards and traces share.
namespace swapgrid {

/// Sets what the object under "grid" in `parent` names, and gives the keys that it does not know.
/// In a version 1 file those include the keys of version 2.
QJsonObject readGrid(JsonFields& parent, GridSettings& grid, int version = 1);
/// The same for "drag".
QJsonObject readDrag(JsonFields& parent, DragOptionsChange& drag, int version = 1);

/// The lowest format version that can hold the settings.
[[nodiscard]] int versionNeededBy(const GridSettings& grid, const DragOptions& drag);

/// Version 2 writes all of its keys, and version 1 none of them.
void writeGrid(JsonObjectWriter& parent, const GridSettings& grid, int version = 1,
               const QJsonObject& unknown = {});
void writeDrag(JsonObjectWriter& parent, const DragOptions& drag, int version = 1,
               const QJsonObject& unknown = {});
/// Writes the options that are set.
void writeDrag(JsonObjectWriter& parent, const DragOptionsChange& drag,
               const QJsonObject& unknown = {});

} // namespace swapgrid
