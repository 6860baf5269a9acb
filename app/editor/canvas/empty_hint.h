#pragma once

namespace swapgrid {

class BoardModel;
class BoardView;

/// From now on, the view says how to begin whenever its board has nothing but headings.
void addEmptyHint(BoardView& view, const BoardModel& model);

} // namespace swapgrid
