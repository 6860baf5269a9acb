#pragma once

#include "grid/model/selection.h"
#include "grid/render/decorations.h"
#include "grid/scene/scene.h"

#include <QStyleOptionViewItem>

namespace swapgrid {

/// Paints the scene's frame: the tiles through the view's delegate, and the decorations round them.
class FramePainter {
public:
    /// Live tiles are widgets, so with them the frame is painted in three layers round those.
    enum class Layer {
        Board,  ///< the tiles at rest or gliding, and what lies under them
        Raised, ///< the lifted tiles, and the marks
        Count,  ///< the badge on a stack
        All,
    };
    /// What the user's gesture adds to the frame. Rectangles are in board coordinates.
    struct Marks {
        std::optional<QRectF> vetoed = {};
        std::optional<QRectF> rubberBand = {};
        std::vector<std::pair<int, Qt::Edges>> handles = {}; ///< by model row

        bool operator==(const Marks&) const = default;
    };

    FramePainter(QAbstractItemView& view, const GridScene& scene, ModelObserver& model,
                 Selection& selection)
        : m_view(view), m_scene(scene), m_model(model), m_selection(selection) {}

    /// `option` is the view's own; only what touches `dirty` is painted.
    void paint(QPainter& painter, const QRegion& dirty, const QStyleOptionViewItem& option,
               const Marks& marks, Layer layer);
    /// One tile by itself, with the count of the tiles that it stands for.
    [[nodiscard]] QPixmap imageOf(int row, QSize size, int count, QStyleOptionViewItem option);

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

    void paintBoard(Pass& pass, const Frame& frame);
    void paintLivePins(Pass& pass, const Frame& frame);
    void paintRaised(Pass& pass, const Frame& frame, const Marks& marks);
    void paintHandles(Pass& pass, const Frame& frame, int row, Qt::Edges edges);
    void paintRubberBand(QPainter& painter, const QRectF& band);
    void decorate(Pass& pass, Decorations::Kind kind, const QRectF& onBoard);
    void paintSprite(Pass& pass, const Sprite& sprite, int stackCount);
    void paintVeil(Pass& pass, const QRectF& ghost);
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
