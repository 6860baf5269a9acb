#include "editor/commands/add_commands.h"

#include "editor/canvas/tile_placer.h"
#include "editor/commands/swatch_dialog.h"
#include "editor/document/tile_mime.h"

namespace swapgrid {

int addCard(EditorContext& editor, TilePlacer& placer) {
    const QStringList colors = SwatchDialog::swatches();
    const TilePtr card = makeTile({.color = colors[editor.board().count() % colors.size()]});
    return placer.add(QObject::tr("Add Card"), {card}, placer.nextPlace())
               ? editor.view().currentIndex().row()
               : -1;
}

void addEmptySlot(TilePlacer& placer) {
    placer.add(QObject::tr("Add Empty Slot"), {TilePtr()}, {placer.nextPlace().slot, Gaps::Keep});
}

void duplicateTiles(EditorContext& editor, TilePlacer& placer) {
    const SlotSet selection = editor.selection();
    if (selection.isEmpty())
        return;
    placer.add(QObject::tr("Duplicate"), freshCopies(tilesIn(editor.board(), selection.toVector())),
               {selection.ranges().back().end, Gaps::Keep, placer.nextPlace().cell});
}

} // namespace swapgrid
