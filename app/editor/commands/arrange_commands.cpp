#include "editor/commands/menus.h"

#include "board/arranging.h"
#include "board/cell_edits.h"
#include "board/flow_edits.h"
#include "board/section_edits.h"
#include "editor/commands/commands.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/form_widgets.h"
#include "formats/option_names.h"

#include <QActionGroup>
#include <QRandomGenerator>

#include <algorithm>

namespace swapgrid {
namespace {

void reverseTiles(EditorContext& editor) {
    std::vector<int> order = arrangeableSlots(editor.model(), editor.selection());
    std::ranges::reverse(order);
    performArrangement(editor, QObject::tr("Reverse"),
                       arrangeEdit(editor.model(), order, editor.selection()));
}

void shuffleTiles(EditorContext& editor) {
    std::mt19937 random(QRandomGenerator::global()->generate());
    performArrangement(editor, QObject::tr("Shuffle"),
                       shuffleEdit(editor.model(), editor.selection(), random));
}

void interleaveTiles(EditorContext& editor, Interleave direction) {
    if (Result<Edit> edit = interleaveEdit(editor.model(), editor.selection(), direction))
        performArrangement(editor, QObject::tr("Interleave"), std::move(*edit));
    else
        showError(&editor.view(), QObject::tr("The order is as it was."), edit.error().message);
}

void addInterleaveMenu(const CommandMenu& menu) {
    EditorContext& editor = menu.editor();
    const CommandMenu ways = menu.addMenu(
        {QObject::tr("I&nterleave Fronts and Backs"), {}, Needs::Slots, {}, isSequence});
    ways.add({QObject::tr("Backs in &Order")},
             [&editor] { interleaveTiles(editor, Interleave::Forward); });
    ways.add({QObject::tr("Backs &Reversed")},
             [&editor] { interleaveTiles(editor, Interleave::Reverse); });
}

void packCells(EditorContext& editor) {
    Edit edit = closeGapsEdit(editor.model(), editor.selection());
    if (edit.isEmpty())
        editor.report(QObject::tr("No tile has free cells above it to rise into."));
    editor.perform(QObject::tr("Close Gaps"), std::move(edit));
}

QList<QAction*> addRotateActions(const CommandMenu& menu) {
    EditorContext& editor = menu.editor();
    return {menu.add({QObject::tr("Rotate &Left"), QObject::tr("Ctrl+L"), Needs::SelectedPicture},
                     [&editor] { rotateTiles(editor, -90); }),
            menu.add({QObject::tr("Rotate R&ight"), QObject::tr("Ctrl+R"), Needs::SelectedPicture},
                     [&editor] { rotateTiles(editor, 90); })};
}

void moveTiles(EditorContext& editor, const Section& section, int offset) {
    editor.perform(QObject::tr("Move"),
                   gatherEdit(editor.model(), editor.selection(), section, offset));
}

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
    const SlotSet positions = slotsNumberedWith(editor.model(), selection.nth(0));
    QSpinBox* position = makeSpinBox(1, positions.size(), 1);
    position->setValue(positions.countBelow(selection.nth(0)) + 1);
    NumbersDialog dialog(
        editor.view(), QObject::tr("Move to Position"),
        {{QObject::tr("Position, from 1 to %L1:").arg(positions.size()), position}});
    if (dialog.exec() != QDialog::Accepted)
        return;
    editor.perform(QObject::tr("Move"),
                   moveToSlotEdit(editor.model(), selection, positions.nth(position->value() - 1)));
}

/// On a board with sections, the start and the end are those of the tiles' section.
QList<QAction*> addMoveActions(const CommandMenu& menu) {
    const auto spec = [](const QString& text, const QKeySequence& keys) {
        return ActionSpec{text, keys, Needs::Selection, {}, isSequence};
    };
    return {
        menu.add(spec(QObject::tr("Move to S&tart"), QObject::tr("Alt+Home")), moveTilesToStart),
        menu.add(spec(QObject::tr("Move to &End"), QObject::tr("Alt+End")), moveTilesToEnd),
        menu.add(spec(QObject::tr("Move to &Position…"), QObject::tr("Ctrl+M")), askPosition)};
}

void addStrategyMenu(const CommandMenu& menu) {
    EditorContext& editor = menu.editor();
    const CommandMenu strategies = menu.addMenu({QObject::tr("&Collision Strategy")});
    auto* group = new QActionGroup(&strategies.widget());
    for (const auto strategy :
         {Strategy::Rectangle, Strategy::NearestCorner, Strategy::PointerInside}) {
        const QKeySequence keys(QStringLiteral("Ctrl+%1").arg(static_cast<int>(strategy) + 1));
        QAction* choice = strategies.add({strategyTitle(strategy), keys}, [&editor, strategy] {
            editor.document().setDragOptions(
                DragOptionsChange{.strategy = strategy}.appliedTo(editor.board().drag));
        });
        group->addAction(choice)->setCheckable(true);
    }
    editor.follow(group, [&editor, group] {
        group->actions().at(static_cast<int>(editor.board().drag.strategy))->setChecked(true);
    });
}

} // namespace

void rotateTiles(EditorContext& editor, int degrees) {
    const auto rotate = [degrees](Tile& tile) { rotateTile(tile, degrees); };
    Edit edit = changeEdit(editor.model(), editor.selectedTiles(), rotate);
    if (edit.isEmpty()) // the large preview can ask to rotate a card
        editor.report(QObject::tr("Only pictures and pages can be rotated."));
    editor.perform(degrees < 0 ? QObject::tr("Rotate Left") : QObject::tr("Rotate Right"),
                   std::move(edit));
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

SharedActions fillArrangeMenu(const CommandMenu& menu, const MenuTargets& /*targets*/) {
    QAction* sort = addSortMenu(menu);
    menu.add({QObject::tr("&Reverse"), {}, Needs::Slots}, reverseTiles);
    menu.add({QObject::tr("S&huffle"), {}, Needs::Slots}, shuffleTiles);
    addInterleaveMenu(menu);
    menu.add({QObject::tr("Close &Gaps"), {}, Needs::Slots, {}, &EditorContext::hasCells},
             packCells);
    menu.addSeparator();
    const QList<QAction*> rotations = addRotateActions(menu) << addCropMenu(menu);
    menu.addSeparator();
    const QList<QAction*> moves = addMoveActions(menu);
    menu.addSeparator();
    addStrategyMenu(menu);
    return {{sort}, rotations + moves};
}

} // namespace swapgrid
