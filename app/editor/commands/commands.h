#pragma once

#include "editor/canvas/editor_context.h"

// The commands that more than one menu, the panel or the large preview run. The others are private
// to the file of their menu.
namespace swapgrid {

// edit_commands.cpp
void deleteTiles(EditorContext& editor);

// arrange_commands.cpp
/// Rotates the selected pictures clockwise by a multiple of 90 degrees. Their files do not change.
void rotateTiles(EditorContext& editor, int degrees);
/// Performs an edit of arrangeableSlots(). It tells the user if nothing changed, or if only the
/// selection was arranged.
void performArrangement(EditorContext& editor, const QString& text, Edit edit);

// crop_commands.cpp
/// Has the user mark a crop on the picture in `slot`, for it alone or for the `others` too.
void cropTiles(EditorContext& editor, QWidget& parent, int slot, const SlotSet& others);

// section_commands.cpp
/// The title of the board's nth section, as a menu shows it.
[[nodiscard]] QString sectionMenuText(const EditorContext& editor, int number);
/// Moves the selected tiles to the end of the board's nth section.
void sendToSection(EditorContext& editor, int number);

// layout_commands.cpp
/// Moves no tile on screen. If the board cannot have that layout, it says why.
void switchLayout(EditorContext& editor, LayoutKind kind);
void setColumns(EditorContext& editor, int columns);
/// Gives the selected tiles that span.
void resizeTiles(EditorContext& editor, QSize span);
/// Call this when a tile has been enlarged. Where cells would serve better, it offers them, once.
void offerCells(EditorContext& editor);
void offerFlow(EditorContext& editor, const QString& reason);

// large_preview.cpp
/// Opens the large preview at `slot`, with commands to delete, rotate, crop, send to a section and
/// undo. When it closes, the tile last shown is the current one.
void showLargePreview(EditorContext& editor, int slot);

} // namespace swapgrid
