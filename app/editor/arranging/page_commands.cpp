#include "editor/arranging/page_commands.h"

#include "board/interleave.h"
#include "board/sections.h"
#include "editor/canvas/editor_context.h"
#include "editor/commands/arrange_commands.h"

#include <QMenu>

namespace swapgrid {
namespace {

/// The document or the folder that a picture came from.
QString batchOf(const Tile& tile) {
    return tile.page > 0 ? tile.image : tile.image.section(u'/', 0, -2);
}

/// The tiles are the fronts followed by the backs. If they plainly are two batches, by their source
/// or by a gap in the selection, the first batch is the fronts; otherwise the first half is.
int countFronts(const Board& board, const std::vector<int>& places, const SlotSet& selection) {
    std::vector<int> starts;
    for (int index = 1; index < std::ssize(places); ++index) {
        if (batchOf(*board.tiles[places[index]]) != batchOf(*board.tiles[places[index - 1]]))
            starts.push_back(index);
    }
    if (selection.ranges().size() == 2)
        return SlotSet::of(places).countBelow(selection.ranges()[1].begin);
    return starts.size() == 1 ? starts[0] : static_cast<int>(places.size() + 1) / 2;
}

void interleaveTiles(EditorContext& editor, Interleave direction) {
    const Board& board = editor.board();
    const SlotSet selection = editor.selection();
    arrangeTiles(
        editor, QObject::tr("Interleave"), [&](std::vector<int>& places, Progress&) -> Status {
            if (places.empty())
                return {};
            if (sectionAt(board, places.front()).end <= places.back())
                return Error{QObject::tr("The fronts and the backs are in different sections. Move "
                                         "them into one first.")};
            const int fronts = countFronts(board, places, selection);
            Result<std::vector<int>> order =
                interleavedOrder(fronts, static_cast<int>(places.size()) - fronts, direction);
            if (!order)
                return order.error();
            for (int& index : *order)
                index = places[index];
            places = std::move(*order);
            return {};
        });
}

/// Goes by the numbers on the tiles, and within an excluded section, which has none, by position.
/// A selection of several tiles is narrowed; otherwise the whole board counts.
void selectEveryOther(EditorContext& editor, int remainder) {
    const Board& board = editor.board();
    const SlotSet selection = editor.selection();
    const std::vector<int> numbers = numbersOf(board);
    std::vector<int> chosen;
    for (const Section& section : sectionsOf(board)) {
        if (section.heading >= 0 && board.tiles[section.heading]->folded)
            continue;
        for (int slot = section.first; slot < section.end; ++slot) {
            const int number = numbers[slot] > 0 ? numbers[slot] : slot - section.first + 1;
            if (board.tiles[slot] && number % 2 == remainder &&
                (selection.size() < 2 || selection.contains(slot)))
                chosen.push_back(slot);
        }
    }
    editor.view().setSelectedSlots(SlotSet::of(chosen));
}

} // namespace

void rotateTiles(EditorContext& editor, int degrees) {
    const auto rotate = [degrees](Tile& tile) {
        if (!tile.image.isEmpty())
            tile.rotate = (tile.rotate + degrees + 360) % 360;
    };
    Edit edit = changeEdit(editor.model(), editor.selectedTiles(), rotate);
    if (edit.isEmpty()) // the large preview shows cards too
        editor.report(QObject::tr("Only pictures and pages can be rotated."));
    editor.perform(degrees < 0 ? QObject::tr("Rotate Left") : QObject::tr("Rotate Right"),
                   std::move(edit));
}

QList<QAction*> addRotateActions(QMenu& menu, EditorContext& editor) {
    return {editor.addAction(
                menu, {QObject::tr("Rotate &Left"), QObject::tr("Ctrl+L"), Needs::SelectedPicture},
                [&editor] { rotateTiles(editor, -90); }),
            editor.addAction(
                menu, {QObject::tr("Rotate R&ight"), QObject::tr("Ctrl+R"), Needs::SelectedPicture},
                [&editor] { rotateTiles(editor, 90); })};
}

void addInterleaveMenu(QMenu& menu, EditorContext& editor) {
    QMenu& ways = editor.addMenu(
        menu, {QObject::tr("I&nterleave Fronts and Backs"), {}, Needs::Slots, {}, [&editor] {
                   return !editor.hasCells();
               }});
    editor.addAction(ways, {QObject::tr("Backs in &Order")},
                     [&editor] { interleaveTiles(editor, Interleave::Forward); });
    editor.addAction(ways, {QObject::tr("Backs &Reversed")},
                     [&editor] { interleaveTiles(editor, Interleave::Reverse); });
}

void addOddAndEvenActions(QMenu& menu, EditorContext& editor) {
    editor.addAction(menu, {QObject::tr("Select &Odd"), {}, Needs::Slots},
                     [&editor] { selectEveryOther(editor, 1); });
    editor.addAction(menu, {QObject::tr("Select E&ven"), {}, Needs::Slots},
                     [&editor] { selectEveryOther(editor, 0); });
}

} // namespace swapgrid
