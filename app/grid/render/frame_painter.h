#pragma once

#include "grid/model/selection.h"
#include "grid/render/decorations.h"
#include "grid/scene/scene.h"

#include <QStyleOptionViewItem>

namespace swapgrid {

/// Paints the scene's frame: the tiles through the view's delegate, and the decorations round them.
class FramePainter {
public:
    FramePainter(QAbstractItemView& view, const GridScene& scene, ModelObserver& model,
                 Selection& selection)
        : m_view(view), m_scene(scene), m_model(model), m_selection(selection) {}

    /// `option` is the view's own; only what touches `dirty` is painted.
    void paint(QPainter& painter, const QRegion& dirty, const QStyleOptionViewItem& option,
               const std::optional<QRectF>& vetoed);
    void paintHandles(QPainter& painter, int row, Qt::Edges edges);
    /// One tile by itself, with the count of the tiles that it stands for.
    [[nodiscard]] QPixmap imageOf(int row, int count, QStyleOptionViewItem option);
    /// `band` is in board coordinates.
    void paintRubberBand(QPainter& painter, const QRectF& band);

private:
    /// What all the tiles of one paint share.
    struct Pass {
        QPainter& painter;
        const QRegion& dirty;
        Viewpoint viewpoint;
        QStyleOptionViewItem option;
        QStyle::State baseState;
        int hoveredRow = -1;
        int focusedRow = -1;
    };

    void decorate(Pass& pass, Decorations::Kind kind, const QRectF& onBoard);
    void paintSprite(Pass& pass, const Sprite& sprite, int stackCount);
    void paintStickyHeading(Pass& pass, const Sprite& heading);
    void prepare(QStyleOptionViewItem& option, const QModelIndex& index, QStyle::State base);
    void paintTile(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index);
    void paintLifted(QPainter& painter, QStyleOptionViewItem& option, const QModelIndex& index,
                     double elevation, int stackCount);

    QAbstractItemView& m_view;
    const GridScene& m_scene;
    ModelObserver& m_model;
    Selection& m_selection;
    Decorations m_decorations;
};

} // namespace swapgrid
