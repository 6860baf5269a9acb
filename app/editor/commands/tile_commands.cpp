#include "editor/commands/tile_commands.h"

#include "editor/canvas/editor_context.h"
#include "editor/commands/card_dialog.h"
#include "editor/document/tile_mime.h"
#include "editor/viewer/picture_viewer.h"
#include "editor/widgets/form_widgets.h"
#include "editor/widgets/numbers_dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace swapgrid {
namespace {

/// Null if no tile is selected.
TilePtr firstSelectedTile(const EditorContext& editor) {
    const SlotSet tiles = editor.selectedTiles();
    return tiles.isEmpty() ? nullptr : editor.board().tiles[tiles.nth(0)];
}

} // namespace

void previewTile(EditorContext& editor, int slot) {
    if (slot < 0 || !editor.board().tiles[slot])
        return;
    PictureViewer viewer(editor.board(), slot, &editor.view());
    viewer.exec();
    if (viewer.slot() != slot) {
        editor.view().setCurrentIndex(editor.model().index(viewer.slot()));
        editor.view().scrollTo(editor.view().currentIndex());
    }
}

void editTiles(EditorContext& editor) {
    const TilePtr first = firstSelectedTile(editor);
    if (!first)
        return;
    const bool isAlone = editor.selection().size() == 1;
    const QString caption = isAlone ? QObject::tr("Edit Tile") : QObject::tr("Colour Tiles");
    CardDialog dialog(caption, isAlone ? std::optional(first->title) : std::nullopt, first->color,
                      &editor.view());
    if (dialog.exec() != QDialog::Accepted)
        return;
    editor.changeTiles(caption, [&, title = dialog.title(), color = dialog.color()](Tile& tile) {
        tile.color = color;
        if (isAlone)
            tile.title = title;
    });
}

void copyTiles(EditorContext& editor) {
    const SlotSet selection = editor.selection();
    if (!selection.isEmpty()) {
        QGuiApplication::clipboard()->setMimeData(
            mimeDataOf(tilesIn(editor.board(), selection.toVector())).release());
    }
}

void cutTiles(EditorContext& editor) {
    copyTiles(editor);
    editor.perform(QObject::tr("Cut"), removeEdit(editor.model(), editor.selection()));
}

void deleteTiles(EditorContext& editor) {
    editor.perform(QObject::tr("Delete"), removeEdit(editor.model(), editor.selection()));
}

void emptyTiles(EditorContext& editor) {
    editor.perform(QObject::tr("Leave Empty"), clearEdit(editor.model(), editor.selectedTiles()));
}

void pinTiles(EditorContext& editor, bool pinned) {
    editor.changeTiles(pinned ? QObject::tr("Pin") : QObject::tr("Unpin"),
                       [pinned](Tile& tile) { tile.pinned = pinned; });
}

void resizeTiles(EditorContext& editor, QSize span) {
    editor.changeTiles(QObject::tr("Change Size"), [span](Tile& tile) { tile.span = span; });
}

void askTileSize(EditorContext& editor) {
    const TilePtr first = firstSelectedTile(editor);
    if (!first)
        return;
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

} // namespace swapgrid
