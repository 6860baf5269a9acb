#include "editor/commands/add_commands.h"

#include "editor/canvas/tile_placer.h"
#include "editor/commands/card_dialog.h"
#include "editor/document/tile_mime.h"

namespace swapgrid {

void addCard(EditorContext& editor, TilePlacer& placer) {
    const InsertPlace place = placer.nextPlace();
    const QStringList colors = CardDialog::swatches();
    CardDialog dialog(QObject::tr("Add Card"), QString(),
                      colors[editor.board().count() % colors.size()], &editor.view());
    if (dialog.exec() == QDialog::Accepted) {
        placer.add(QObject::tr("Add Card"),
                   {makeTile({.title = dialog.title(), .color = dialog.color()})}, place);
    }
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
