#pragma once

// File → Find Missing Pictures.
namespace swapgrid {

class EditorContext;

/// Asks for a folder, and relinks the missing pictures that it holds, as one undo step.
void relinkPictures(EditorContext& editor);

} // namespace swapgrid
