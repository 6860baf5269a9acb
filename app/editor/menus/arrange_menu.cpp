#include "editor/arranging/page_commands.h"
#include "editor/canvas/editor_context.h"
#include "editor/commands/arrange_commands.h"
#include "editor/commands/layout_commands.h"
#include "editor/importing/import_actions.h"
#include "editor/menus/menus.h"
#include "editor/panel/drag_settings.h"

#include <QActionGroup>
#include <QMenu>

namespace swapgrid {
namespace {

QAction* addSortMenu(QMenu& menu, EditorContext& editor) {
    QMenu& sorts = editor.addMenu(menu, {QObject::tr("&Sort"), {}, {}, Glyph::Sort});
    const auto addSort = [&](const QString& text, SortKey key) {
        editor.addAction(sorts, {text, {}, Needs::Slots},
                         [&editor, key] { sortTiles(editor, key); });
    };
    addSort(QObject::tr("By &Name"), SortKey::Name);
    addSort(QObject::tr("By &Folder and Name"), SortKey::Path);
    addSort(QObject::tr("By Time &Taken"), SortKey::Taken);
    addSort(QObject::tr("By Time &Modified"), SortKey::Modified);
    addSort(QObject::tr("By &Colour"), SortKey::Color);
    sorts.addSeparator();
    addClockActions(sorts, editor);
    sorts.menuAction()->setPriority(QAction::HighPriority);
    return sorts.menuAction();
}

void addStrategyMenu(QMenu& menu, EditorContext& editor) {
    QMenu& strategies = *menu.addMenu(QObject::tr("&Collision Strategy"));
    auto* group = new QActionGroup(&strategies);
    for (const auto strategy :
         {Strategy::Rectangle, Strategy::NearestCorner, Strategy::PointerInside}) {
        const QKeySequence keys(QStringLiteral("Ctrl+%1").arg(static_cast<int>(strategy) + 1));
        QAction* choice =
            editor.addAction(strategies, {strategyTitle(strategy), keys}, [&editor, strategy] {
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

SharedActions fillArrangeMenu(QMenu& menu, const MenuTargets& targets) {
    EditorContext& editor = targets.editor;
    const auto hasFlow = [&editor] { return !editor.hasCells(); };
    QAction* sort = addSortMenu(menu, editor);
    editor.addAction(menu, {QObject::tr("&Reverse"), {}, Needs::Slots},
                     [&editor] { reverseTiles(editor); });
    editor.addAction(menu, {QObject::tr("S&huffle"), {}, Needs::Slots},
                     [&editor] { shuffleTiles(editor); });
    addInterleaveMenu(menu, editor);
    editor.addAction(
        menu,
        {QObject::tr("Close &Gaps"), {}, Needs::Slots, {}, [&editor] { return editor.hasCells(); }},
        [&editor] { closeGaps(editor); });
    menu.addSeparator();
    const QList<QAction*> rotations = addRotateActions(menu, editor);
    menu.addSeparator();
    const QList<QAction*> moves{
        editor.addAction(
            menu,
            {QObject::tr("Move to S&tart"), QObject::tr("Alt+Home"), Needs::Selection, {}, hasFlow},
            [&editor] { moveTilesToStart(editor); }),
        editor.addAction(
            menu,
            {QObject::tr("Move to &End"), QObject::tr("Alt+End"), Needs::Selection, {}, hasFlow},
            [&editor] { moveTilesToEnd(editor); }),
        editor.addAction(menu,
                         {QObject::tr("Move to &Position…"),
                          QObject::tr("Ctrl+M"),
                          Needs::Selection,
                          {},
                          hasFlow},
                         [&editor] { askPosition(editor); })};
    menu.addSeparator();
    addStrategyMenu(menu, editor);
    return {{sort}, rotations + moves};
}

} // namespace swapgrid
