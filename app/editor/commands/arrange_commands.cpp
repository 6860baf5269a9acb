#include "editor/commands/arrange_commands.h"

#include "editor/canvas/editor_context.h"
#include "editor/widgets/form_widgets.h"
#include "editor/widgets/numbers_dialog.h"
#include "editor/widgets/run_task.h"

#include <QRandomGenerator>

#include <random>

namespace swapgrid {

void moveTilesTo(EditorContext& editor, int slot) {
    editor.perform(QObject::tr("Move"), gatherEdit(editor.model(), editor.selection(), slot));
}

void askPosition(EditorContext& editor) {
    const SlotSet selection = editor.selection();
    if (selection.isEmpty())
        return;
    const int count = editor.board().count();
    QSpinBox* position = makeSpinBox(1, count, 1);
    position->setValue(selection.nth(0) + 1);
    NumbersDialog dialog(editor.view(), QObject::tr("Move to Position"),
                         {{QObject::tr("Position, from 1 to %L1:").arg(count), position}});
    if (dialog.exec() == QDialog::Accepted)
        moveTilesTo(editor, position->value() - 1);
}

void sortTiles(EditorContext& editor, SortKey key) {
    arrangeTiles(editor, QObject::tr("Sort"),
                 [&](std::vector<int>& places, Progress& progress) -> Status {
                     Result<std::vector<int>> order =
                         sortedOrder(tilesIn(editor.board(), places), key, progress);
                     if (!order)
                         return order.error();
                     for (int& index : *order)
                         index = places[index];
                     places = std::move(*order);
                     return {};
                 });
}

void reverseTiles(EditorContext& editor) {
    arrangeTiles(editor, QObject::tr("Reverse"), [](std::vector<int>& places, Progress&) {
        std::ranges::reverse(places);
        return Status();
    });
}

void shuffleTiles(EditorContext& editor) {
    arrangeTiles(editor, QObject::tr("Shuffle"), [](std::vector<int>& places, Progress&) {
        std::mt19937 random(QRandomGenerator::global()->generate());
        // A shuffle that changed nothing would look like a fault.
        while (places.size() > 1 && std::ranges::is_sorted(places))
            std::shuffle(places.begin(), places.end(), random);
        return Status();
    });
}

void arrangeTiles(EditorContext& editor, const QString& text,
                  const std::function<Status(std::vector<int>&, Progress&)>& reorder) {
    editor.view().cancelDrag();
    const SlotSet selection = editor.selection();
    Permutation permutation;
    permutation.from = permutation.to = arrangeableSlots(editor.model(), selection);
    if (!runTask(&editor.view(), QObject::tr("Putting the tiles in order…"),
                 QObject::tr("The order is as it was."),
                 [&](Progress& progress) { return reorder(permutation.from, progress); })) {
        return;
    }
    const auto count = permutation.to.size();
    Edit edit = arrangeEdit(std::move(permutation), selection);
    const bool isPartial = selection.size() > 1 && selection.size() < editor.board().count();
    if (edit.isEmpty() && isPartial)
        editor.report(
            QObject::tr("The selected tiles are in that order already. Select none to arrange "
                        "the whole board."));
    else if (edit.isEmpty())
        editor.report(QObject::tr("The tiles are in that order already."));
    else if (isPartial)
        editor.report(QObject::tr("Rearranged only the %L1 selected tiles.").arg(count));
    editor.perform(text, std::move(edit));
}

} // namespace swapgrid
