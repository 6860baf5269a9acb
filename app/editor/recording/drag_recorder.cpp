#include "editor/recording/drag_recorder.h"

#include <ranges>
#include <utility>

namespace swapgrid {

DragRecorder::DragRecorder(TileGridView& view, BoardModel& model) : m_view(view), m_model(model) {
    connect(&view, &TileGridView::dragInput, this, &DragRecorder::record);
    connect(&view, &TileGridView::dropped, this, &DragRecorder::recorded);
    connect(&model, &BoardModel::reordered, this, [this](const Reorder& reorder) {
        if (m_last && !m_startingTiles)
            m_reordersSince.push_back(reorder);
    });
    connect(&model, &BoardModel::aboutToEditTiles, this, [this] {
        if (m_last && !m_startingTiles)
            m_startingTiles = startingTiles();
    });
    connect(&model, &BoardModel::modelReset, this, [this] {
        m_last.reset();
        m_startingTiles.reset();
        Q_EMIT recorded();
    });
}

std::vector<TilePtr> DragRecorder::startingTiles() const {
    if (m_startingTiles)
        return *m_startingTiles;
    std::vector<TilePtr> tiles = m_model.board().tiles;
    for (const Reorder& reorder : std::views::reverse(m_reordersSince))
        reorder.inverted().apply(tiles);
    return tiles;
}

void DragRecorder::record(DragEvent event) {
    if (std::holds_alternative<DragEvent::Press>(event.input)) {
        m_start = event.time;
        m_current = {{m_view.shownColumns(), m_view.shownTileSize(), m_view.shownGap(),
                      m_view.layoutKind(), m_view.minimumRows(), m_view.headingPlace()},
                     m_model.attributes(),
                     m_view.dragOptions(),
                     {}};
    }
    event.time -= m_start;
    m_current.events.push_back(event);
    if (std::holds_alternative<DragEvent::Release>(event.input)) {
        m_last = std::exchange(m_current, {});
        m_reordersSince.clear();
        m_startingTiles.reset();
    }
}

} // namespace swapgrid
