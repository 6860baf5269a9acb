#include "editor/menus/menus.h"

#include "editor/canvas/tile_placer.h"
#include "editor/commands/section_commands.h"
#include "editor/document/sample.h"
#include "editor/menus/help.h"
#include "editor/menus/tool_bar.h"
#include "play/games.h"

#include <QMainWindow>
#include <QMenuBar>

namespace swapgrid {
namespace {

void fillPlayMenu(QMenu& menu, EditorContext& editor) {
    for (const Game game : {Game::Bounce, Game::Claw, Game::Bricks}) {
        editor.addAction(menu, {gameTitle(game)}, [&editor, game] {
            if (editor.board().count() == 0)
                openGame(game, sampleBoard());
            else
                openGame(game, editor.board());
        });
    }
}

void fillHelpMenu(QMenu& menu, EditorContext& editor, QMainWindow& window) {
    editor.addAction(menu, {QObject::tr("&Shortcuts"), QKeySequence::HelpContents},
                     [&window] { showShortcuts(window); });
    editor.addAction(menu, {QObject::tr("&About SwapGrid")}, [&window] { showAbout(window); });
}

/// Lists only the actions that can be used just now.
void showContextMenu(EditorContext& editor, QPoint point, const QList<QList<QAction*>>& groups) {
    QMenu menu(&editor.view());
    for (const QList<QAction*>& group : groups) {
        menu.addSeparator();
        for (QAction* action : group) {
            if (action->isEnabled())
                menu.addAction(action);
        }
    }
    menu.exec(editor.view().viewport()->mapToGlobal(point));
}

} // namespace

void buildMenus(const MenuTargets& targets) {
    QMenuBar& bar = *targets.window.menuBar();
    const SharedActions file = fillFileMenu(*bar.addMenu(QObject::tr("&File")), targets);
    const SharedActions edit = fillEditMenu(*bar.addMenu(QObject::tr("&Edit")), targets);
    const SharedActions tiles = fillTilesMenu(*bar.addMenu(QObject::tr("&Tiles")), targets);
    const SharedActions sections =
        fillSectionsMenu(*bar.addMenu(QObject::tr("&Sections")), targets);
    const SharedActions arrange = fillArrangeMenu(*bar.addMenu(QObject::tr("&Arrange")), targets);
    const SharedActions view = fillViewMenu(*bar.addMenu(QObject::tr("&View")), targets);
    fillPlayMenu(*bar.addMenu(QObject::tr("&Play")), targets.editor);
    fillHelpMenu(*bar.addMenu(QObject::tr("&Help")), targets.editor, targets.window);

    addToolBar(targets.window, {file.toolBar, edit.toolBar, tiles.toolBar + sections.toolBar,
                                arrange.toolBar, view.toolBar});
    EditorContext& editor = targets.editor;
    editor.view().setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(&editor.view(), &QWidget::customContextMenuRequested, &editor,
                     [=, &editor, &placer = targets.placer](QPoint point) {
                         placer.pointAt(point);
                         if (selectsOnlyHeadings(editor))
                             showContextMenu(editor, point, {sections.headingMenu});
                         else
                             showContextMenu(editor, point,
                                             {tiles.contextMenu,
                                              sections.contextMenu + arrange.contextMenu,
                                              edit.contextMenu});
                         placer.pointAt(std::nullopt);
                     });
}

} // namespace swapgrid
