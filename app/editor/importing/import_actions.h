#pragma once

class QMenu;

namespace swapgrid {

class EditorContext;
class TileInserter;

/// A submenu with the rarer ways to add files, and the choice to group shots.
void addImportMenu(QMenu& menu, EditorContext& editor, TileInserter& inserter);

/// Camera Clocks, and Same Moment while two pictures are selected.
void addClockActions(QMenu& menu, EditorContext& editor);

} // namespace swapgrid
