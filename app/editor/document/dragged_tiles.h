#pragma once

#include "editor/document/board_model.h"

#include <QMimeData>
#include <QPointer>

namespace swapgrid {

/// What a drag out of a board carries: the tiles for SwapGrid, and for other programs their files
/// with companions and sidecars, in the board's order, and their titles.
class DraggedTiles : public QMimeData {
    Q_OBJECT

public:
    DraggedTiles(const BoardModel& source, const SlotSet& places);

    [[nodiscard]] const std::vector<TilePtr>& tiles() const { return m_tiles; }
    /// Asks the board that they came from, unless that is `taker`, to remove those that it still
    /// has.
    void takeFromSource(const BoardModel& taker) const;

private:
    QPointer<const BoardModel> m_source;
    std::vector<TilePtr> m_tiles;
};

} // namespace swapgrid
