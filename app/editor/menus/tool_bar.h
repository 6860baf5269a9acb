#pragma once

#include <QList>

class QAction;
class QMainWindow;

namespace swapgrid {

/// Actions of high priority show their text beside their icon.
void addToolBar(QMainWindow& window, const QList<QList<QAction*>>& groups);

} // namespace swapgrid
