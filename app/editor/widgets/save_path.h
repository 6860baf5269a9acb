#pragma once

#include <QStringList>

class QWidget;

namespace swapgrid {

/// A path with one of `endings`, the first unless the user types another; empty after a cancel.
/// The user has agreed to replace any file that is there.
[[nodiscard]] QString askSavePath(QWidget* window, const QString& title, const QString& suggestion,
                                  const QString& filter, const QStringList& endings);

} // namespace swapgrid
