#pragma once

class QWidget;

// The panel's controls for the grid. Each edits the document and follows it, and is hidden while
// it has nothing to act on.
namespace swapgrid {

class Document;
class EditorContext;

/// Flow or cells, the columns, and what belongs to either layout.
[[nodiscard]] QWidget* makeLayoutSettings(EditorContext& editor);
/// The tiles' shape, the fit of their pictures, and their captions.
[[nodiscard]] QWidget* makeTileLook(Document& document);
/// The tiles' size, the gap, the numbers and the board's title.
[[nodiscard]] QWidget* makeTileSettings(EditorContext& editor);

} // namespace swapgrid
