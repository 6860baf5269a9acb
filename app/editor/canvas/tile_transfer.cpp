#include "editor/canvas/tile_transfer.h"

#include "editor/widgets/run_task.h"

#include <QMimeData>

namespace swapgrid {

TileTransfer::TileTransfer(EditorContext& editor, TilePlacer& placer)
    : m_editor(editor), m_placer(placer) {
    BoardView& view = editor.view();
    view.setDragDropMode(QAbstractItemView::DragDrop);
    view.setDefaultDropAction(Qt::MoveAction);
    view.setExternalDragActions(Qt::CopyAction);
    view.setDropFunction([this](const QMimeData& data, Qt::DropAction,
                                const IncomingDrop& incoming) { return drop(data, incoming); });
    view.setRemoveFunction([this](const SlotSet& moved) { return removeMoved(moved); });
}

bool TileTransfer::drop(const QMimeData& data, const IncomingDrop& incoming) {
    if (isTaskRunning())
        return false;
    const InsertPlace place{incoming.row, Gaps::Fill,
                            incoming.cells.empty() ? QPoint() : incoming.cells.front().topLeft(),
                            incoming.cells, incoming.pushed};
    const PastedContent content = pastedContentIn(data);
    if (const auto* copied = std::get_if<CopiedTiles>(&content)) {
        const Result<std::vector<TilePtr>> tiles = copied->read();
        if (!tiles)
            m_editor.report(tiles.error().message);
        return tiles && m_placer.add(tr("Drop Tiles"), *tiles, place);
    }
    // The source program is blocked until the drop event returns, so do the work after it.
    QMetaObject::invokeMethod(
        this, [this, content, place] { Q_EMIT received(content, place); }, Qt::QueuedConnection);
    return true;
}

bool TileTransfer::removeMoved(const SlotSet& moved) {
    if (isTaskRunning())
        return false;
    m_editor.perform(tr("Move to Another Window"), removeEdit(m_editor.model(), moved));
    return true;
}

} // namespace swapgrid
