#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "cli/request.h"

#include <QByteArray>
#include <QString>

#include <functional>

namespace swapgrid {

/// Writes a result to standard output.
Status print(const QByteArray& bytes);
/// Writes a line to standard error.
void tell(const QString& message);
/// The same, under the program's name.
void complain(const QString& message);
/// Reads a line from the terminal without showing it. Empty if standard input is no terminal.
[[nodiscard]] QString askSecret(const QString& prompt);
/// Prints the error, if there is one, and returns the matching exit status.
[[nodiscard]] ExitStatus conclude(const Status& status);

/// Runs `work` and passes its result to conclude(). Long work shows a progress bar on a terminal.
/// An interrupt cancels the work, so that it can clean up; a second one ends the process.
[[nodiscard]] ExitStatus runWatched(const std::function<Status(Progress&)>& work);

} // namespace swapgrid
