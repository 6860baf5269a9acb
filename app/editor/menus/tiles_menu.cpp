#include "editor/arranging/culling.h"
#include "editor/canvas/editor_context.h"
#include "editor/commands/add_commands.h"
#include "editor/commands/layout_commands.h"
#include "editor/commands/tile_commands.h"
#include "editor/importing/import_actions.h"
#include "editor/importing/tile_inserter.h"
#include "editor/menus/menus.h"
#include "editor/text/tile_text_tools.h"

#include <QMenu>

namespace swapgrid {
namespace {

QAction* addPinAction(QMenu& menu, EditorContext& editor) {
    const auto arePinned = [&editor] {
        const SlotSet tiles = editor.selectedTiles();
        return !tiles.isEmpty() && tiles.without(editor.model().attributes()->pinned).isEmpty();
    };
    QAction* pin = editor.addAction(
        menu,
        {QObject::tr("Pi&nned"), QObject::tr("Ctrl+Shift+P"), Needs::SelectedTile, Glyph::Pin},
        [&editor, arePinned] { pinTiles(editor, !arePinned()); });
    pin->setCheckable(true);
    pin->setIconVisibleInMenu(false);
    editor.follow(pin, [pin, arePinned] { pin->setChecked(arePinned()); });
    return pin;
}

void addSizeMenu(QMenu& menu, EditorContext& editor) {
    QMenu& sizes = editor.addMenu(menu, {QObject::tr("&Size"), {}, Needs::SelectedTile});
    for (const QSize span : {QSize(1, 1), QSize(2, 1), QSize(1, 2), QSize(2, 2), QSize(3, 1),
                             QSize(3, 2), QSize(3, 3)}) {
        QAction* size = editor.addAction(
            sizes, {QStringLiteral("%1 × %2").arg(span.width()).arg(span.height())},
            [&editor, span] { resizeTiles(editor, span); });
        size->setCheckable(true);
        QObject::connect(&sizes, &QMenu::aboutToShow, size, [&editor, size, span] {
            const SlotSet tiles = editor.selectedTiles();
            size->setChecked(!tiles.isEmpty() && editor.board().tiles[tiles.nth(0)]->span == span);
        });
    }
    editor.addAction(sizes, {QObject::tr("&Other…")}, [&editor] { askTileSize(editor); });
}

} // namespace

SharedActions fillTilesMenu(QMenu& menu, const MenuTargets& targets) {
    EditorContext& editor = targets.editor;
    TileInserter& inserter = targets.inserter;
    TilePlacer& placer = targets.placer;
    QAction* pictures = editor.addAction(
        menu, {QObject::tr("Add &Pictures…"), QObject::tr("Ctrl+I"), {}, Glyph::AddPictures},
        [&inserter] { inserter.addPictures(); });
    pictures->setPriority(QAction::HighPriority);
    editor.addAction(menu, {QObject::tr("Add &Folder…"), QObject::tr("Ctrl+Shift+I")},
                     [&inserter] { inserter.addFolder(); });
    addImportMenu(menu, editor, inserter);
    QAction* card = editor.addAction(
        menu, {QObject::tr("Add &Card"), QObject::tr("Ctrl+T"), {}, Glyph::AddCard},
        [&editor, &placer, &text = targets.text] {
            if (const int slot = addCard(editor, placer); slot >= 0)
                text.editInPlace(slot);
        });
    editor.addAction(menu,
                     {QObject::tr("Add E&mpty Slot"),
                      QObject::tr("Ctrl+Shift+T"),
                      {},
                      {},
                      [&editor] { return !editor.hasCells(); }},
                     [&placer] { addEmptySlot(placer); });

    // Everything from here on acts on the selected tiles, and is in the context menu too.
    const qsizetype addingCount = menu.actions().size();
    menu.addSeparator();
    editor.addAction(menu, {QObject::tr("&Large Preview"), {}, Needs::SelectedPicture},
                     [&editor] { showLargePreview(editor, editor.selectedTiles().nth(0)); });
    targets.text.addEditAction(menu);
    editor.addAction(menu, {QObject::tr("C&olour…"), {}, Needs::SelectedTile},
                     [&editor] { colorTiles(editor); });
    QAction* pin = addPinAction(menu, editor);
    addSizeMenu(menu, editor);
    return {{pictures, card, pin}, QList{pictures, card} + menu.actions().mid(addingCount)};
}

} // namespace swapgrid
