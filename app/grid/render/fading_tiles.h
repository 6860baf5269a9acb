#pragma once

#include "grid/scene/scene.h"

#include <QPixmap>

namespace swapgrid {

/// Fades out the tiles whose rows have left the model. The delegate cannot paint those any more, so
/// each tile on screen is painted into a pixmap just before its row goes.
class FadingTiles : public QObject {
public:
    using ImageOf = std::function<QPixmap(int row, QSize size)>;

    FadingTiles(const ModelObserver& model, GridScene& scene, FrameClock& clock, ImageOf imageOf);

    void clear() { m_tiles.clear(); }
    /// Call it before the board's tiles are painted, which glide over these.
    void paint(QPainter& painter) const;

private:
    struct Tile {
        QPersistentModelIndex index; ///< invalid once the row has gone
        QRect rect;                  ///< in the viewport
        QPixmap image;
        double opacity = 1;
        std::optional<Millis> start = {};
    };

    void capture(int first, int last);
    [[nodiscard]] double fadedShareOf(const Tile& tile) const;
    void tick();

    const ModelObserver& m_model;
    GridScene& m_scene;
    FrameClock& m_clock;
    ImageOf m_imageOf;
    std::vector<Tile> m_tiles;
};

} // namespace swapgrid
