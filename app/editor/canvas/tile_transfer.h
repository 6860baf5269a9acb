#pragma once

#include "editor/canvas/tile_placer.h"
#include "editor/document/tile_mime.h"

namespace swapgrid {

/// Opens a window's view to drags out and in.
///
/// A drag out offers only to copy, so that no other program can move or delete a picture's file.
/// Between two of our own windows it becomes a move here, with an undo step in each.
class TileTransfer : public QObject {
    Q_OBJECT

public:
    TileTransfer(EditorContext& editor, TilePlacer& placer);

Q_SIGNALS:
    /// Something from another program has been dropped, and that program is no longer waiting.
    void received(const swapgrid::PastedContent& content, const swapgrid::InsertPlace& place);

private:
    bool drop(const QMimeData& data, const IncomingDrop& incoming);
    void removeTaken(const SlotSet& taken);

    EditorContext& m_editor;
    TilePlacer& m_placer;
};

} // namespace swapgrid
