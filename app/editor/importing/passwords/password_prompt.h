#pragma once

#include <QStringList>

class QWidget;

namespace swapgrid {

/// Asks for the password of each locked document among `files` until it is right, and unlocks it
/// for this run. Returns false after a cancel.
[[nodiscard]] bool askForPasswords(QWidget* parent, const QStringList& files);

} // namespace swapgrid
