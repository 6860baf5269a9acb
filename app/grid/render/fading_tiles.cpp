#include "grid/render/fading_tiles.h"

#include <QPainter>

namespace swapgrid {

FadingTiles::FadingTiles(const ModelObserver& model, GridScene& scene, FrameClock& clock,
                         ImageOf imageOf)
    : m_model(model), m_scene(scene), m_clock(clock), m_imageOf(std::move(imageOf)) {
    connect(&model, &ModelObserver::rowsMayGo, this, &FadingTiles::capture);
    connect(&model, &ModelObserver::changed, this, [this](ModelObserver::Change change) {
        std::erase_if(m_tiles, [change](const Tile& tile) {
            return change == ModelObserver::Change::Reset || tile.index.isValid();
        });
    });
    // The fade begins with the glides, when the view next shows the changed model.
    connect(&scene.dirty, &DirtyRegion::flushed, this, [this] {
        for (Tile& tile : m_tiles) {
            tile.start = tile.start.value_or(m_clock.now());
            m_clock.requestFrame();
        }
    });
    connect(&clock, &FrameClock::ticked, this, &FadingTiles::tick);
}

void FadingTiles::capture(int first, int last) {
    // One snapshot serves a whole burst of removals, so none of them makes a new layout.
    const auto& snapshot = m_scene.transitions.modelSnapshot();
    if (!snapshot)
        return;
    Viewpoint viewpoint = m_scene.camera.viewpoint();
    viewpoint.offset = snapshot->scrolledTo;
    for (size_t n = 0; n < snapshot->indexes.size(); ++n) {
        const int row = m_model.rowOf(snapshot->indexes[n]);
        const Sprite& sprite = snapshot->sprites[n].sprite;
        if (row < first || row > last)
            continue;
        const QRect rect = viewpoint.toViewport(sprite.rect);
        m_tiles.push_back(
            {snapshot->indexes[n], rect, m_imageOf(row, rect.size()), sprite.opacity});
    }
}

double FadingTiles::fadedShareOf(const Tile& tile) const {
    return tile.start ? eased(m_clock.now() - *tile.start, m_scene.animator.duration()) : 0;
}

void FadingTiles::tick() {
    if (!m_tiles.empty())
        m_scene.dirty.addAll();
    std::erase_if(m_tiles, [this](const Tile& tile) { return fadedShareOf(tile) >= 1; });
}

void FadingTiles::paint(QPainter& painter) const {
    for (const Tile& tile : m_tiles) {
        painter.setOpacity(tile.opacity * (1 - fadedShareOf(tile)));
        painter.drawPixmap(tile.rect.topLeft(), tile.image);
    }
    painter.setOpacity(1);
}

} // namespace swapgrid
