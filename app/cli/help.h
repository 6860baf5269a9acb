#pragma once

#include "cli/command.h"

#include <QList>
#include <QString>

namespace swapgrid {

[[nodiscard]] QString usageText(const Command& command);
/// The command's help, with a list of `subcommands`.
[[nodiscard]] QString helpText(const Command& command, const QList<Command>& subcommands = {});

} // namespace swapgrid
