#pragma once

#include <QStringList>

namespace swapgrid {

/// Asks on the terminal for the password of each locked document among `files`, and unlocks it for
/// this run. If standard input is no terminal, the documents stay locked.
void askForPasswords(QStringList files);

} // namespace swapgrid
