#pragma once

#include <swapgrid/drag_options.h>

#include <QSize>

class QString;

// What the menus and the panel do to the layout, and to the sizes of tiles.
namespace swapgrid {

class EditorContext;

/// Moves no tile on screen. If the board cannot have that layout, it says why.
void switchLayout(EditorContext& editor, LayoutKind kind);
void setColumns(EditorContext& editor, int columns);
void closeGaps(EditorContext& editor);

void resizeTiles(EditorContext& editor, QSize span);
void askTileSize(EditorContext& editor);

/// Call this when a tile has been enlarged. Where cells would serve better, it offers them, once.
void offerCells(EditorContext& editor);
void offerFlow(EditorContext& editor, const QString& reason);

} // namespace swapgrid
