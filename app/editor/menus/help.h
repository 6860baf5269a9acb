#pragma once

#include <QString>

class QAction;
class QMainWindow;
class QWidget;

namespace swapgrid {

/// Without its mnemonic, in the English form or the Chinese one, and without an ellipsis.
[[nodiscard]] QString plainLabel(const QAction& action);

/// The board's own keys and gestures, then every shortcut in the window's menus.
void showShortcuts(QMainWindow& window);
void showAbout(QWidget& window);

} // namespace swapgrid
