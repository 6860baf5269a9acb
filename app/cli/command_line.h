#pragma once

#include "cli/request.h"

namespace swapgrid {

/// Reads the command line and carries out all that needs no display. Call it before there is an
/// application object; it leaves none behind.
[[nodiscard]] Request runCommandLine(int argc, char** argv);

} // namespace swapgrid
