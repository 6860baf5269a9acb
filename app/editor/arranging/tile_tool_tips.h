#pragma once

namespace swapgrid {

class EditorContext;

/// Adds the capture time, the camera and the size to the tooltips of the view's pictures. They are
/// read in the background when a tooltip is asked for.
void addPictureDetailsToToolTips(EditorContext& editor);

} // namespace swapgrid
