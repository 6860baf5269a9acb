#pragma once

#include "board/board.h"
#include "formats/json_fields.h"
#include "formats/json_writer.h"

// The "grid" and "drag" objects, which boards and traces share.
namespace swapgrid {

/// Sets what the object under "grid" in `parent` names, and returns the keys that it does not know.
/// Errors are recorded in `parent`.
QJsonObject readGrid(JsonFields& parent, GridSettings& grid);
/// The same for "drag".
QJsonObject readDrag(JsonFields& parent, DragOptionsChange& drag);

void writeGrid(JsonObjectWriter& parent, const GridSettings& grid, const QJsonObject& unknown = {});
void writeDrag(JsonObjectWriter& parent, const DragOptions& drag, const QJsonObject& unknown = {});
/// Writes the options that are set.
void writeDrag(JsonObjectWriter& parent, const DragOptionsChange& drag,
               const QJsonObject& unknown = {});

} // namespace swapgrid
