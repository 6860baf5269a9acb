#pragma once

#include "cli/command.h"

#include <QList>
#include <QString>

namespace swapgrid {

[[nodiscard]] QString usageText(const Command& command);
/// `subcommands` are listed under it.
[[nodiscard]] QString helpText(const Command& command, const QList<Command>& subcommands = {});

} // namespace swapgrid
