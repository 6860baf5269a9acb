#pragma once

#include "editor/document/document.h"

class QWidget;

// The panel's controls for the grid. Each edits the document and follows it.
namespace swapgrid {

[[nodiscard]] QWidget* makeColumnsField(Document& document);
/// The tiles' shape and size, the gap, the fit, captions, numbers and the board's title.
[[nodiscard]] QWidget* makeGridDetails(Document& document);

} // namespace swapgrid
