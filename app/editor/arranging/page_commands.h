#pragma once

#include <QList>

class QAction;
class QMenu;

// The commands that put scanned pages right: rotating, interleaving, and selecting every other one.
namespace swapgrid {

class EditorContext;

/// Rotates the selected pictures clockwise by a multiple of 90 degrees. Their files stay as they
/// are.
void rotateTiles(EditorContext& editor, int degrees);

/// Rotate Left and Rotate Right.
QList<QAction*> addRotateActions(QMenu& menu, EditorContext& editor);
void addInterleaveMenu(QMenu& menu, EditorContext& editor);
/// Select Odd and Select Even.
void addOddAndEvenActions(QMenu& menu, EditorContext& editor);

} // namespace swapgrid
