#pragma once

#include <QList>

class QAction;
class QMainWindow;
class QMenu;

namespace swapgrid {

class BoardFiles;
class CollisionLayer;
class EditorContext;
class TileInserter;
class TilePlacer;
class TileTextTools;
class ZoomControl;

/// The parts of a window that its menus act on.
struct MenuTargets {
    QMainWindow& window;
    EditorContext& editor;
    BoardFiles& files;
    TilePlacer& placer;
    TileInserter& inserter;
    TileTextTools& text;
    ZoomControl& zoom;
    CollisionLayer& collisions;
    QAction& settingsPanel; ///< shows and hides it
};

/// The actions of one menu that appear elsewhere too.
struct SharedActions {
    QList<QAction*> toolBar = {};
    QList<QAction*> contextMenu = {};
    QList<QAction*> headingMenu = {}; ///< the context menu of a heading
};

SharedActions fillFileMenu(QMenu& menu, const MenuTargets& targets);
SharedActions fillEditMenu(QMenu& menu, const MenuTargets& targets);
SharedActions fillTilesMenu(QMenu& menu, const MenuTargets& targets);
SharedActions fillSectionsMenu(QMenu& menu, const MenuTargets& targets);
SharedActions fillArrangeMenu(QMenu& menu, const MenuTargets& targets);
SharedActions fillViewMenu(QMenu& menu, const MenuTargets& targets);

/// Gives the window its menu bar, its toolbar and the board's context menu.
void buildMenus(const MenuTargets& targets);

} // namespace swapgrid
