#include "editor/commands/menus.h"

#include "board/arranging.h"
#include "editor/commands/commands.h"
#include "editor/importing/tile_inserter.h"
#include "editor/text/tile_text_tools.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMimeData>

namespace swapgrid {
namespace {

void copyTiles(EditorContext& editor) {
    // The files are not offered: a file manager could take a cut for a move of the originals.
    auto* data = new QMimeData;
    putTiles(*data, tilesIn(editor.board(), editor.selection().toVector()));
    QGuiApplication::clipboard()->setMimeData(data);
}

void cutTiles(EditorContext& editor) {
    copyTiles(editor);
    editor.perform(QObject::tr("Cut"), removeEdit(editor.model(), editor.selection()));
}

void leaveEmpty(EditorContext& editor) {
    editor.perform(QObject::tr("Leave Empty"), clearEdit(editor.model(), editor.selectedTiles()));
}

void duplicateTiles(EditorContext& editor, TilePlacer& placer) {
    const SlotSet selection = editor.selection();
    if (selection.isEmpty())
        return;
    placer.add(QObject::tr("Duplicate"), freshCopies(tilesIn(editor.board(), selection.toVector())),
               {selection.ranges().back().end, Gaps::Keep, placer.nextPlace().cell});
}

void selectEveryOther(EditorContext& editor, int remainder) {
    editor.view().setSelectedSlots(everyOtherTile(editor.board(), editor.selection(), remainder));
}

/// Find Next and Find Previous are keys alone, to keep the menu short.
void addFindActions(const CommandMenu& menu, QMainWindow& window, FindBar& bar) {
    menu.add({QObject::tr("&Find…"), QKeySequence::Find, Needs::Slots}, [&bar] { bar.open(); });
    window.addAction(QObject::tr("Find Next"), Qt::Key_F3, &bar, [&bar] { bar.step(1); });
    window.addAction(QObject::tr("Find Previous"), Qt::SHIFT | Qt::Key_F3, &bar,
                     [&bar] { bar.step(-1); });
}

} // namespace

void deleteTiles(EditorContext& editor) {
    editor.perform(QObject::tr("Delete"), removeEdit(editor.model(), editor.selection()));
}

SharedActions fillEditMenu(const CommandMenu& menu, const MenuTargets& targets) {
    EditorContext& editor = targets.editor;
    const QUndoStack& stack = editor.document().undoStack();
    QAction* undo = stack.createUndoAction(&menu.widget(), QObject::tr("&Undo"));
    QAction* redo = stack.createRedoAction(&menu.widget(), QObject::tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    undo->setIcon(iconOf(Glyph::Undo));
    redo->setIcon(iconOf(Glyph::Redo));
    menu.widget().addActions({undo, redo});
    menu.addSeparator();
    const QList<QAction*> clipboard{
        menu.add({QObject::tr("Cu&t"), QKeySequence::Cut, Needs::Selection}, cutTiles),
        menu.add({QObject::tr("&Copy"), QKeySequence::Copy, Needs::Selection}, copyTiles),
        menu.add({QObject::tr("&Paste"), QKeySequence::Paste},
                 [&inserter = targets.inserter] { inserter.paste(); }),
        menu.add({QObject::tr("Dupl&icate"), QObject::tr("Ctrl+D"), Needs::Selection},
                 [&editor, &placer = targets.placer] { duplicateTiles(editor, placer); }),
        menu.add({QObject::tr("&Delete"), Qt::Key_Delete, Needs::Selection, Glyph::Delete},
                 deleteTiles),
        menu.add({QObject::tr("Delete and &Leave Empty"),
                  QObject::tr("Ctrl+Del"),
                  Needs::SelectedTile,
                  {},
                  isSequence},
                 leaveEmpty)};
    menu.addSeparator();
    menu.add({QObject::tr("Select &All"), QKeySequence::SelectAll, Needs::Slots},
             [&editor] { editor.view().selectAll(); });
    menu.add({QObject::tr("Select &None"), QObject::tr("Ctrl+Shift+A"), Needs::Selection},
             [&editor] { editor.view().clearSelection(); });
    menu.add({QObject::tr("Select &Odd"), {}, Needs::Slots},
             [&editor] { selectEveryOther(editor, 1); });
    menu.add({QObject::tr("Select E&ven"), {}, Needs::Slots},
             [&editor] { selectEveryOther(editor, 0); });
    addFindActions(menu, targets.window, targets.text.findBar());
    return {{undo, redo}, clipboard};
}

} // namespace swapgrid
