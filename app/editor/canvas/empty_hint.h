#pragma once

namespace swapgrid {

class BoardView;

/// From now on, the view says how to begin whenever its board is empty.
void addEmptyHint(BoardView& view);

} // namespace swapgrid
