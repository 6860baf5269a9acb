#pragma once

#include "drag/replay.h"
#include "editor/document/board_model.h"

#include <swapgrid/tile_grid_view.h>

namespace swapgrid {

/// Keeps the last drag that ended in a drop, to be compared or saved as a trace.
class DragRecorder : public QObject {
    Q_OBJECT

public:
    DragRecorder(TileGridView& view, BoardModel& model);

    /// Null until there has been one.
    [[nodiscard]] const Recording* last() const { return m_last ? &*m_last : nullptr; }
    /// The tiles as they stood when it began.
    [[nodiscard]] std::vector<TilePtr> startingTiles() const;

Q_SIGNALS:
    void recorded();

private:
    void record(DragEvent event);

    TileGridView& m_view;
    const BoardModel& m_model;
    Recording m_current;
    Millis m_start = 0;
    std::optional<Recording> m_last;
    // Copying the tiles at each lift would be slow on a large board. startingTiles() undoes the
    // reorders since the drag instead, and the copy is made only before some other kind of edit.
    std::vector<Reorder> m_reordersSince;
    std::optional<std::vector<TilePtr>> m_startingTiles;
};

} // namespace swapgrid
