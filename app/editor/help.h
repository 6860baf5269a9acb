#pragma once

class QMainWindow;
class QWidget;

namespace swapgrid {

/// The board's own keys and gestures, then every shortcut in the window's menus.
void showShortcuts(QMainWindow& window);
void showAbout(QWidget& window);

} // namespace swapgrid
