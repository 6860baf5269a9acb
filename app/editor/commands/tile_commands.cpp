#include "editor/commands/tile_commands.h"

#include "editor/canvas/editor_context.h"
#include "editor/commands/swatch_dialog.h"
#include "editor/document/tile_mime.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace swapgrid {

void colorTiles(EditorContext& editor) {
    const QString text = QObject::tr("Colour");
    SwatchDialog dialog(text, editor.board().tiles[editor.selectedTiles().nth(0)]->color,
                        &editor.view());
    if (dialog.exec() == QDialog::Accepted)
        editor.changeTiles(text, [color = dialog.color()](Tile& tile) { tile.color = color; });
}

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

} // namespace swapgrid
