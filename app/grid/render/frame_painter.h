#pragma once

#include "grid/model/selection.h"
#include "grid/render/decorations.h"
#include "grid/stage.h"

#include <QStyleOptionViewItem>

namespace swapgrid {

/// Paints the stage's frame: the tiles through the view's delegate, and the decorations round them.
class FramePainter {
public:
    FramePainter(QAbstractItemView& view, Stage& stage, ModelObserver& model, Selection& selection)
        : m_view(view), m_stage(stage), m_model(model), m_selection(selection) {}

    /// `option` is the view's own; only what touches `dirty` is painted.
    void paint(QPainter& painter, const QRegion& dirty, const QStyleOptionViewItem& option);
    /// `band` is in board coordinates.
    void paintRubberBand(QPainter& painter, const QRectF& band);

private:
    void prepare(QStyleOptionViewItem& option, const QModelIndex& index, QStyle::State base);
    void paintTile(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index);
    void paintLifted(QPainter& painter, QStyleOptionViewItem& option, const QModelIndex& index,
                     double elevation, int stackCount);

    QAbstractItemView& m_view;
    Stage& m_stage;
    ModelObserver& m_model;
    Selection& m_selection;
    Decorations m_decorations;
};

} // namespace swapgrid
