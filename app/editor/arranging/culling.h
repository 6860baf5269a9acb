#pragma once

namespace swapgrid {

class EditorContext;

/// Opens the large preview at `slot`, with commands to delete, rotate, send to a section and undo.
/// When it closes, the tile last shown is the current one.
void showLargePreview(EditorContext& editor, int slot);

} // namespace swapgrid
