#include "editor/commands/menus.h"

#include "board/colors.h"
#include "editor/commands/commands.h"
#include "editor/importing/file_dialogs.h"
#include "editor/importing/tile_inserter.h"
#include "editor/text/tile_text_tools.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/form_widgets.h"
#include "editor/widgets/swatch_dialog.h"

namespace swapgrid {
namespace {

/// Returns the new card's slot, or -1.
int addCard(EditorContext& editor, TilePlacer& placer) {
    const QStringList& colors = swatchColors();
    const TilePtr card = makeTile({.color = colors[editor.board().count() % colors.size()]});
    return placer.add(QObject::tr("Add Card"), {card}, placer.nextPlace())
               ? editor.view().currentIndex().row()
               : -1;
}

void addEmptySlot(TilePlacer& placer) {
    placer.add(QObject::tr("Add Empty Slot"), {TilePtr()}, {placer.nextPlace().slot, Gaps::Keep});
}

bool remembersFolders(const EditorContext& editor) {
    return !editor.board().sources.folders.isEmpty();
}

/// A submenu with the rarer ways to add files, and the choice to group shots.
void addImportMenu(const CommandMenu& menu, TileInserter& inserter) {
    const auto hasRemoved = [](const EditorContext& editor) {
        return remembersFolders(editor) && !editor.board().sources.removed.isEmpty();
    };
    const auto hasSources = [](const EditorContext& editor) {
        return remembersFolders(editor) || !editor.board().documents.isEmpty();
    };
    const CommandMenu more = menu.addMenu({QObject::tr("&Add More")});
    more.add({.text = QObject::tr("&New Pictures from the Board's Folders"),
              .keys = Qt::Key_F5,
              .when = hasSources},
             [&inserter] { inserter.addNew({}, {}); });
    more.add({.text = QObject::tr("&Removed Pictures"), .when = hasRemoved},
             [&inserter] { inserter.addNew({}, {}, {.restoresRemoved = true}); });
    more.add({QObject::tr("&Fronts and Backs…")}, [&inserter] { inserter.addFrontsAndBacks(); });
    more.addSeparator();
    QAction* groups = more.add({QObject::tr("&Group RAW, JPEG and Sidecars as One Tile")},
                               [] { setGroupsShots(!groupsShots()); });
    groups->setCheckable(true);
    QObject::connect(&more.widget(), &QMenu::aboutToShow, groups,
                     [groups] { groups->setChecked(groupsShots()); });
}

void editText(const EditorContext& editor, TileTextTools& text) {
    const SlotSet selection = editor.selection();
    const int current = editor.view().currentIndex().row();
    text.editInPlace(selection.contains(current) ? current : selection.nth(0));
}

void colorTiles(EditorContext& editor) {
    const QString text = QObject::tr("Colour");
    SwatchDialog dialog(text, editor.board().tiles[editor.selectedTiles().nth(0)]->color,
                        &editor.view());
    if (dialog.exec() == QDialog::Accepted)
        editor.changeTiles(text, [color = dialog.color()](Tile& tile) { tile.color = color; });
}

QAction* addPinAction(const CommandMenu& menu) {
    EditorContext& editor = menu.editor();
    const auto arePinned = [&editor] {
        const SlotSet tiles = editor.selectedTiles();
        return !tiles.isEmpty() && tiles.without(editor.model().attributes()->pinned).isEmpty();
    };
    const auto setPinned = [&editor](bool pinned) {
        editor.changeTiles(pinned ? QObject::tr("Pin") : QObject::tr("Unpin"),
                           [pinned](Tile& tile) { tile.pinned = pinned; });
    };
    QAction* pin = menu.addSwitch(
        {QObject::tr("Pi&nned"), QObject::tr("Ctrl+Shift+P"), Needs::SelectedTile, Glyph::Pin},
        arePinned, setPinned);
    pin->setIconVisibleInMenu(false);
    return pin;
}

void askTileSize(EditorContext& editor) {
    const TilePtr first = editor.board().tiles[editor.selectedTiles().nth(0)];
    QSpinBox* columns = makeSpinBox(1, maxSpan, 1);
    QSpinBox* rows = makeSpinBox(1, maxSpan, 1);
    columns->setValue(first->span.width());
    rows->setValue(first->span.height());
    NumbersDialog dialog(
        editor.view(), QObject::tr("Tile Size"),
        {{QObject::tr("Columns wide"), columns}, {QObject::tr("Rows high"), rows}});
    if (dialog.exec() == QDialog::Accepted)
        resizeTiles(editor, {columns->value(), rows->value()});
}

void addSizeMenu(const CommandMenu& menu) {
    EditorContext& editor = menu.editor();
    const CommandMenu sizes = menu.addMenu({QObject::tr("&Size"), {}, Needs::SelectedTile});
    for (const QSize span : {QSize(1, 1), QSize(2, 1), QSize(1, 2), QSize(2, 2), QSize(3, 1),
                             QSize(3, 2), QSize(3, 3)}) {
        QAction* size = sizes.add({QStringLiteral("%1 × %2").arg(span.width()).arg(span.height())},
                                  [&editor, span] { resizeTiles(editor, span); });
        size->setCheckable(true);
        QObject::connect(&sizes.widget(), &QMenu::aboutToShow, size, [&editor, size, span] {
            const SlotSet tiles = editor.selectedTiles();
            size->setChecked(!tiles.isEmpty() && editor.board().tiles[tiles.nth(0)]->span == span);
        });
    }
    sizes.add({QObject::tr("&Other…")}, askTileSize);
}

} // namespace

SharedActions fillTilesMenu(const CommandMenu& menu, const MenuTargets& targets) {
    EditorContext& editor = targets.editor;
    TileInserter& inserter = targets.inserter;
    TilePlacer& placer = targets.placer;
    QAction* pictures =
        menu.add({QObject::tr("Add &Pictures…"), QObject::tr("Ctrl+I"), {}, Glyph::AddPictures},
                 [&inserter] { inserter.addPictures(); });
    pictures->setPriority(QAction::HighPriority);
    menu.add({QObject::tr("Add &Folder…"), QObject::tr("Ctrl+Shift+I")},
             [&inserter] { inserter.addFolder(); });
    addImportMenu(menu, inserter);
    QAction* card = menu.add({QObject::tr("Add &Card"), QObject::tr("Ctrl+T"), {}, Glyph::AddCard},
                             [&editor, &placer, &text = targets.text] {
                                 if (const int slot = addCard(editor, placer); slot >= 0)
                                     text.editInPlace(slot);
                             });
    menu.add({QObject::tr("Add E&mpty Slot"), QObject::tr("Ctrl+Shift+T"), {}, {}, isSequence},
             [&placer] { addEmptySlot(placer); });

    // Everything from here on acts on the selected tiles, and is in the context menu too.
    const qsizetype addingCount = menu.widget().actions().size();
    menu.addSeparator();
    menu.add({QObject::tr("&Large Preview"), {}, Needs::SelectedPicture},
             [&editor] { showLargePreview(editor, editor.selectedTiles().nth(0)); });
    menu.add({QObject::tr("&Edit Title and Note"), Qt::Key_F2, Needs::Selection},
             [&editor, &text = targets.text] { editText(editor, text); });
    menu.add({QObject::tr("C&olour…"), {}, Needs::SelectedTile}, colorTiles);
    QAction* pin = addPinAction(menu);
    addSizeMenu(menu);
    return {{pictures, card, pin},
            QList{pictures, card} + menu.widget().actions().mid(addingCount)};
}

} // namespace swapgrid
