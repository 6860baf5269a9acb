#pragma once

#include <QString>

class QWidget;

namespace swapgrid {

/// Shows `message` as plain text under `heading`, and waits.
void showError(QWidget* window, const QString& heading, const QString& message);

} // namespace swapgrid
