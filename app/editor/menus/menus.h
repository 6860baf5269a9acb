#pragma once

namespace swapgrid {

class MainWindow;

/// Gives the window its menu bar, its toolbar and the board's context menu.
void buildMenus(MainWindow& window);

} // namespace swapgrid
