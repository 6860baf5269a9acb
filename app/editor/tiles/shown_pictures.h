#pragma once

#include "editor/document/board_model.h"
#include "faces/face_style.h"
#include "pictures/cache/thumbnails.h"

#include <swapgrid/tile_grid_view.h>

#include <QHash>
#include <QVariantAnimation>

namespace swapgrid {

/// The pictures of the tiles on screen. It asks for their thumbnails before a frame is painted, and
/// only when the tiles on screen or their thumbnails have changed. It also animates rotations.
class ShownPictures : public QObject {
    Q_OBJECT

public:
    ShownPictures(TileGridView& view, const BoardModel& model, Thumbnails& thumbnails);

    /// Call this before each frame, with the model rows that it paints.
    void update(const SlotSet& rows, const FaceStyle& style, double pixelRatio);

    [[nodiscard]] const Thumbnail& thumbnailAt(int row) const;
    /// FaceContent::extraAngle.
    [[nodiscard]] double extraAngleAt(int row) const;
    /// Whether a picture on screen cannot be shown for that cause.
    [[nodiscard]] bool has(ProblemCause cause) const { return m_problems.contains(cause); }

Q_SIGNALS:
    /// What has() says has changed.
    void problemsChanged();

private:
    struct Shown {
        TilePtr tile;
        Thumbnail thumbnail;
    };

    void load();
    void startRotations(const QHash<int, Shown>& before);

    TileGridView& m_view;
    const BoardModel& m_model;
    Thumbnails& m_thumbnails;
    SlotSet m_rows;
    FaceStyle m_style;
    double m_pixelRatio = 1;
    bool m_isStale = true;
    bool m_isDragging = false;
    QHash<int, Shown> m_shown; // by model row
    QList<ProblemCause> m_problems;
    QHash<int, double> m_startAngles; // by model row, relative to Tile::rotate
    QVariantAnimation m_rotation;     // from 1 to 0
};

} // namespace swapgrid
