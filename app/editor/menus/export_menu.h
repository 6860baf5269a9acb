#pragma once

class QAction;
class QMenu;

namespace swapgrid {

class EditorContext;

/// Adds Save with Pictures and the Export submenu, and returns the submenu's action.
QAction* addExportActions(QMenu& fileMenu, EditorContext& editor);

} // namespace swapgrid
