#pragma once

#include "board/sections.h"

// What the menus do to sections.
namespace swapgrid {

class EditorContext;

/// The heading of the section that the selection begins in, or -1.
[[nodiscard]] int selectedHeading(const EditorContext& editor);
/// Whether the selection is of headings and nothing else.
[[nodiscard]] bool selectsOnlyHeadings(const EditorContext& editor);
/// The heading's title on one line, or words that stand in for it.
[[nodiscard]] QString sectionLabel(const Tile& heading);

/// Begins a section at the first selected tile, after a selected heading's section, or at the end.
/// These two return the new heading's slot, or -1.
int addSection(EditorContext& editor);
int makeSectionOfSelection(EditorContext& editor);

/// Moves the selected tiles to the end of the section of the heading in slot `heading`.
void sendToSection(EditorContext& editor, int heading);
/// These act on the selected headings, or else on selectedHeading().
void colorSections(EditorContext& editor);
void foldSections(EditorContext& editor, bool folded);
void excludeSections(EditorContext& editor, bool excluded);
void deleteSections(EditorContext& editor);

} // namespace swapgrid
