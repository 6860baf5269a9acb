#include "editor/canvas/tile_transfer.h"

#include "editor/document/dragged_tiles.h"
#include "editor/widgets/run_task.h"

#include <QGuiApplication>

namespace swapgrid {

TileTransfer::TileTransfer(EditorContext& editor, TilePlacer& placer)
    : m_editor(editor), m_placer(placer) {
    BoardView& view = editor.view();
    view.setDragDropMode(QAbstractItemView::DragDrop);
    view.setDefaultDropAction(Qt::CopyAction);
    view.setDropFunction([this](const QMimeData& data, Qt::DropAction,
                                const IncomingDrop& incoming) { return drop(data, incoming); });
    connect(&editor.model(), &BoardModel::tilesTaken, this, &TileTransfer::removeTaken);
}

bool TileTransfer::drop(const QMimeData& data, const IncomingDrop& incoming) {
    if (isTaskRunning())
        return false;
    const InsertPlace place{incoming.row, Gaps::Fill,
                            incoming.cells.empty() ? QPoint() : incoming.cells.front().topLeft(),
                            incoming.cells, incoming.pushed};
    const auto* dragged = qobject_cast<const DraggedTiles*>(&data);
    if (!dragged) {
        // The program that dropped waits until the event returns, so the work comes after it.
        QMetaObject::invokeMethod(
            this,
            [this, content = pastedContentIn(data), place] { Q_EMIT received(content, place); },
            Qt::QueuedConnection);
        return true;
    }
    if (!m_placer.add(tr("Drop Tiles"), freshCopies(dragged->tiles()), place))
        return false;
    if (!QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier))
        dragged->takeFromSource(m_editor.model());
    return true;
}

void TileTransfer::removeTaken(const SlotSet& taken) {
    m_editor.perform(tr("Move to Another Window"), removeEdit(m_editor.model(), taken));
}

} // namespace swapgrid
