#include "editor/commands/arrange_commands.h"

#include "editor/canvas/editor_context.h"
#include "editor/document/flow_edits.h"
#include "editor/widgets/form_widgets.h"
#include "editor/widgets/numbers_dialog.h"
#include "editor/widgets/run_task.h"

#include <QRandomGenerator>

#include <random>

namespace swapgrid {

namespace {

void moveTiles(EditorContext& editor, const Section& section, int offset) {
    editor.perform(QObject::tr("Move"),
                   gatherEdit(editor.model(), editor.selection(), section, offset));
}

/// The slots that Move to Position counts: those that are numbered along with `slot`.
SlotSet positionsAround(const EditorContext& editor, int slot) {
    const Board& board = editor.board();
    const auto isExcluded = [&board](const Section& section) {
        return section.heading >= 0 && board.tiles[section.heading]->excluded;
    };
    const Section own = editor.model().sectionAt(slot);
    if (board.grid.numbering == Numbering::Section || isExcluded(own))
        return SlotSet::range(own.first, own.end);
    std::vector<SlotSet::Range> ranges;
    for (const Section& section : sectionsOf(board)) {
        if (!isExcluded(section))
            ranges.push_back({section.first, section.end});
    }
    return SlotSet(std::move(ranges));
}

void performArrangement(EditorContext& editor, const QString& text, Edit edit) {
    const SlotSet selection = editor.selection();
    const bool isPartial = selection.size() > 1 && selection.size() < editor.board().count();
    if (edit.isEmpty() && isPartial)
        editor.report(
            QObject::tr("The selected tiles are in that order already. Select none to arrange "
                        "the whole board."));
    else if (edit.isEmpty())
        editor.report(QObject::tr("The tiles are in that order already."));
    else if (isPartial)
        editor.report(QObject::tr("Rearranged only the selected tiles."));
    editor.perform(text, std::move(edit));
}

} // namespace

void moveTilesToStart(EditorContext& editor) {
    moveTiles(editor, editor.model().sectionAt(editor.selection().nth(0)), 0);
}

void moveTilesToEnd(EditorContext& editor) {
    const int last = editor.selection().ranges().back().end - 1;
    moveTiles(editor, editor.model().sectionAt(last), maxSlots);
}

void askPosition(EditorContext& editor) {
    const SlotSet selection = editor.selection().without(editor.model().headings());
    if (selection.isEmpty())
        return;
    const SlotSet positions = positionsAround(editor, selection.nth(0));
    QSpinBox* position = makeSpinBox(1, positions.size(), 1);
    position->setValue(positions.countBelow(selection.nth(0)) + 1);
    NumbersDialog dialog(
        editor.view(), QObject::tr("Move to Position"),
        {{QObject::tr("Position, from 1 to %L1:").arg(positions.size()), position}});
    if (dialog.exec() != QDialog::Accepted)
        return;
    const int slot = positions.nth(position->value() - 1);
    const Section section = editor.model().sectionAt(slot);
    // Tiles that leave earlier sections bring this one's numbers down.
    moveTiles(editor, section, slot - section.first + selection.countBelow(section.first));
}

void sortTiles(EditorContext& editor, SortKey key) {
    sortTilesWith(editor, [&](const std::vector<TilePtr>& tiles, Progress& progress) {
        return sortTiles(tiles, key, editor.board().sources.clocks, progress);
    });
}

void sortTilesWith(EditorContext& editor, const TileSorter& sort) {
    QString note;
    arrangeTiles(editor, QObject::tr("Sort"),
                 [&](std::vector<int>& places, Progress& progress) -> Status {
                     Result<Sorted> sorted = sort(tilesIn(editor.board(), places), progress);
                     if (!sorted)
                         return sorted.error();
                     for (int& index : sorted->order)
                         index = places[index];
                     places = std::move(sorted->order);
                     note = sorted->note;
                     return {};
                 });
    if (!note.isEmpty())
        editor.report(note);
}

void reverseTiles(EditorContext& editor) {
    arrangeTiles(editor, QObject::tr("Reverse"), [](std::vector<int>& places, Progress&) {
        std::ranges::reverse(places);
        return Status();
    });
}

void shuffleTiles(EditorContext& editor) {
    // A shuffle that changed nothing would look like a fault, so it is tried again.
    constexpr int mostTries = 40;
    const SlotSet selection = editor.selection();
    std::vector<int> order = arrangeableSlots(editor.model(), selection);
    std::mt19937 random(QRandomGenerator::global()->generate());
    Edit edit;
    for (int tries = 0; tries < mostTries && edit.isEmpty(); ++tries) {
        std::shuffle(order.begin(), order.end(), random);
        edit = arrangeEdit(editor.model(), order, selection);
    }
    performArrangement(editor, QObject::tr("Shuffle"), std::move(edit));
}

void arrangeTiles(EditorContext& editor, const QString& text,
                  const std::function<Status(std::vector<int>&, Progress&)>& reorder) {
    editor.view().cancelDrag();
    const SlotSet selection = editor.selection();
    std::vector<int> order = arrangeableSlots(editor.model(), selection);
    if (runTask(&editor.view(), QObject::tr("Putting the tiles in order…"),
                QObject::tr("The order is as it was."),
                [&](Progress& progress) { return reorder(order, progress); })) {
        performArrangement(editor, text, arrangeEdit(editor.model(), order, selection));
    }
}

} // namespace swapgrid
