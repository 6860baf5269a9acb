#pragma once

#include <swapgrid/slot_set.h>

#include <QString>

// Tells screen readers what changes in the view. Rows are model rows.
// All of it costs nothing while no screen reader listens.
namespace swapgrid {

class TileGridView;

void installAccessibility();

void notifyFocus(TileGridView& view);
void notifySelection(TileGridView& view, const SlotSet& selected, const SlotSet& deselected);
void notifyRowsChanged(TileGridView& view);

/// Speaks `message` about the tile in `row`.
void announce(TileGridView& view, int row, const QString& message);
void announceLift(TileGridView& view, int row, int carriedCount);
void announceMove(TileGridView& view, int row);
void announceDrop(TileGridView& view, int row);
void announceCancel(TileGridView& view, int row);

} // namespace swapgrid
