#include "editor/commands/commands.h"

#include "board/cell_edits.h"

namespace swapgrid {
namespace {

constexpr const char* cellsOfferKey = "cells";
constexpr const char* flowOfferKey = "flow";

void resizeInCells(EditorContext& editor, const QString& text, QSize span) {
    editor.view().cancelDrag();
    Resizing resizing = resizingOf(editor.model(), editor.selectedTiles(), span);
    editor.perform(text, std::move(resizing.edit));
    if (resizing.blocked > 0)
        editor.report(
            QObject::tr("A pinned tile is in the way of %Ln tile(s).", nullptr, resizing.blocked));
}

} // namespace

void switchLayout(EditorContext& editor, LayoutKind kind) {
    editor.offers().withdraw(cellsOfferKey);
    editor.offers().withdraw(flowOfferKey);
    const QStringList texts{QObject::tr("Switch to Flow"), QObject::tr("Switch to Cells"),
                            QObject::tr("Switch to Justified")};
    editor.perform(
        texts.at(static_cast<int>(kind)),
        layoutEdit(editor.model(), kind, editor.view().shownColumns(), editor.selection()),
        QObject::tr("The layout was not changed."));
}

void setColumns(EditorContext& editor, int columns) {
    const QString text = QObject::tr("Columns");
    if (!editor.hasCells()) {
        GridSettings grid = editor.board().grid;
        grid.columns = columns;
        editor.document().setGrid(text, grid);
        return;
    }
    // Undo the previous change of columns first, so that a run of changes starts from the same
    // board, and stepping down and up again puts every tile back.
    QUndoStack& stack = editor.document().undoStack();
    if (stack.undoText() == text && !stack.isClean() && !stack.canRedo())
        stack.undo();
    editor.perform(text, columnsEdit(editor.model(), std::max(columns, 1), editor.selection()));
}

void resizeTiles(EditorContext& editor, QSize span) {
    const QString text = QObject::tr("Resize");
    if (editor.hasCells()) {
        resizeInCells(editor, text, span);
        return;
    }
    if (editor.board().grid.layout == LayoutKind::Justified) {
        offerFlow(editor, QObject::tr("Justified tiles take their sizes from their pictures."));
        return;
    }
    bool hasGrown = false;
    editor.changeTiles(text, [&hasGrown, span](Tile& tile) {
        hasGrown = hasGrown || tile.span.expandedTo(span) != tile.span;
        tile.span = span;
    });
    if (hasGrown)
        offerCells(editor);
}

void offerCells(EditorContext& editor) {
    if (editor.board().grid.layout != LayoutKind::Flow || editor.board().drag.mode != Mode::Swap ||
        !editor.model().headings().isEmpty())
        return;
    editor.offers().offerOnce(
        {cellsOfferKey,
         QObject::tr(
             "Among tiles of mixed sizes, one swap can shift many. In cells, the rest stay put."),
         QObject::tr("Switch to Cells"), [&editor] { switchLayout(editor, LayoutKind::Cells); }});
}

void offerFlow(EditorContext& editor, const QString& reason) {
    editor.offers().offer({flowOfferKey, reason, QObject::tr("Switch to Flow"),
                           [&editor] { switchLayout(editor, LayoutKind::Flow); }});
}

} // namespace swapgrid
