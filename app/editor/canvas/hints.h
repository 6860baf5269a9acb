#pragma once

// The hint on an empty board, and the details in tooltips.
namespace swapgrid {

class BoardModel;
class BoardView;
class EditorContext;

/// From now on, the view says how to begin whenever its board has nothing but headings.
void addEmptyHint(BoardView& view, const BoardModel& model);

/// Adds the capture time, the camera and the size to the tooltips of the view's pictures. They are
/// read in the background when a tooltip is asked for.
void addPictureDetailsToToolTips(EditorContext& editor);

} // namespace swapgrid
