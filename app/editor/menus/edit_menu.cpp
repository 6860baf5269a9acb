#include "editor/arranging/page_commands.h"
#include "editor/canvas/editor_context.h"
#include "editor/commands/add_commands.h"
#include "editor/commands/tile_commands.h"
#include "editor/importing/tile_inserter.h"
#include "editor/menus/menus.h"
#include "editor/text/tile_text_tools.h"

#include <QMenu>

namespace swapgrid {

SharedActions fillEditMenu(QMenu& menu, const MenuTargets& targets) {
    EditorContext& editor = targets.editor;
    const QUndoStack& stack = editor.document().undoStack();
    QAction* undo = stack.createUndoAction(&menu, QObject::tr("&Undo"));
    QAction* redo = stack.createRedoAction(&menu, QObject::tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    undo->setIcon(iconOf(Glyph::Undo));
    redo->setIcon(iconOf(Glyph::Redo));
    menu.addActions({undo, redo});
    menu.addSeparator();
    const QList<QAction*> clipboard{
        editor.addAction(menu, {QObject::tr("Cu&t"), QKeySequence::Cut, Needs::Selection},
                         [&editor] { cutTiles(editor); }),
        editor.addAction(menu, {QObject::tr("&Copy"), QKeySequence::Copy, Needs::Selection},
                         [&editor] { copyTiles(editor); }),
        editor.addAction(menu, {QObject::tr("&Paste"), QKeySequence::Paste},
                         [&inserter = targets.inserter] { inserter.paste(); }),
        editor.addAction(menu, {QObject::tr("Dupl&icate"), QObject::tr("Ctrl+D"), Needs::Selection},
                         [&editor, &placer = targets.placer] { duplicateTiles(editor, placer); }),
        editor.addAction(menu,
                         {QObject::tr("&Delete"), Qt::Key_Delete, Needs::Selection, Glyph::Delete},
                         [&editor] { deleteTiles(editor); }),
        editor.addAction(menu,
                         {QObject::tr("Delete and &Leave Empty"),
                          QObject::tr("Ctrl+Del"),
                          Needs::SelectedTile,
                          {},
                          [&editor] { return !editor.hasCells(); }},
                         [&editor] { emptyTiles(editor); })};
    menu.addSeparator();
    editor.addAction(menu, {QObject::tr("Select &All"), QKeySequence::SelectAll, Needs::Slots},
                     [&editor] { editor.view().selectAll(); });
    editor.addAction(menu,
                     {QObject::tr("Select &None"), QObject::tr("Ctrl+Shift+A"), Needs::Selection},
                     [&editor] { editor.view().clearSelection(); });
    addOddAndEvenActions(menu, editor);
    targets.text.addFindActions(menu);
    return {{undo, redo}, clipboard};
}

} // namespace swapgrid
