#pragma once

#include "board/board.h"

namespace swapgrid {

/// The board that the program starts with, titled in the user's language.
[[nodiscard]] Board sampleBoard();

} // namespace swapgrid
