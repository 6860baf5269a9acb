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
/// Complains of a failure, and gives the exit status for it or for success.
[[nodiscard]] ExitStatus conclude(const Status& status);

/// Runs `work` and concludes it. If it lasts, a terminal shows its progress. An interrupt cancels
/// it, so that it can clear up; a second one ends the process.
[[nodiscard]] ExitStatus runWatched(const std::function<Status(Progress&)>& work);

} // namespace swapgrid
