#pragma once

#include "editor/canvas/tile_placer.h"
#include "editor/document/tile_mime.h"

namespace swapgrid {

/// Handles drags out of and into a window's view.
///
/// Between two windows of this program a drag is a move, with an undo step in each. Any other
/// program is offered only a copy, so that it cannot move or delete a picture's file.
class TileTransfer : public QObject {
    Q_OBJECT

public:
    TileTransfer(EditorContext& editor, TilePlacer& placer);

Q_SIGNALS:
    /// Something from another program has been dropped, and that program is no longer waiting.
    void received(const swapgrid::PastedContent& content, const swapgrid::InsertPlace& place);

private:
    bool drop(const QMimeData& data, const IncomingDrop& incoming);
    bool removeMoved(const SlotSet& moved);

    EditorContext& m_editor;
    TilePlacer& m_placer;
};

} // namespace swapgrid
