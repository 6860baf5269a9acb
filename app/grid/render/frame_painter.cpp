#include "grid/render/frame_painter.h"

#include <swapgrid/tile_grid_view.h>

#include <QCursor>
#include <QPainter>
#include <QRubberBand>

namespace swapgrid {

void FramePainter::paint(QPainter& painter, const QRegion& dirty,
                         const QStyleOptionViewItem& option) {
    const Frame frame = m_stage.frame();
    const Camera& camera = m_stage.camera();
    for (const QRectF& landing : frame.landings) {
        if (const QRect rect = camera.toViewport(landing); dirty.intersects(rect))
            m_decorations.paint(painter, Decorations::Kind::Landing, rect, option.palette);
    }

    const QWidget* viewport = m_view.viewport();
    const bool hovers =
        frame.stackCount == 0 && viewport->testAttribute(Qt::WA_Hover) && viewport->underMouse();
    const int hovered = hovers ? m_stage.rowAt(viewport->mapFromGlobal(QCursor::pos())) : -1;
    const int focused = m_view.hasFocus() ? m_model.rowOf(m_view.currentIndex()) : -1;
    QStyleOptionViewItem tile = option;
    for (const Sprite& sprite : frame.sprites) {
        tile.rect = camera.toViewport(sprite.rect);
        if (!dirty.intersects(Decorations::reachOf(tile.rect, sprite.elevation > 0)))
            continue;
        const QModelIndex index = m_model.indexOf(sprite.row);
        if (!index.isValid())
            continue;
        prepare(tile, index, option.state);
        tile.state.setFlag(QStyle::State_MouseOver, sprite.row == hovered);
        tile.state.setFlag(QStyle::State_HasFocus, sprite.row == focused);
        painter.setOpacity(sprite.opacity);
        const bool isOnTop = &sprite == &frame.sprites.back();
        if (sprite.elevation > 0)
            paintLifted(painter, tile, index, sprite.elevation, isOnTop ? frame.stackCount : 0);
        else
            paintTile(painter, tile, index);
    }
    painter.setOpacity(1);
}

void FramePainter::prepare(QStyleOptionViewItem& option, const QModelIndex& index,
                           QStyle::State base) {
    option.state = base;
    const Qt::ItemFlags flags = index.flags();
    option.state.setFlag(QStyle::State_Selected,
                         flags.testFlags(Qt::ItemIsSelectable | Qt::ItemIsEnabled) &&
                             m_selection.rows().contains(index.row()));
    if (!flags.testFlag(Qt::ItemIsEnabled))
        option.state &= ~QStyle::State_Enabled;
    const bool isActive = option.state.testFlag(QStyle::State_Active);
    const QPalette::ColorGroup enabled = isActive ? QPalette::Active : QPalette::Inactive;
    option.palette.setCurrentColorGroup(
        option.state.testFlag(QStyle::State_Enabled) ? enabled : QPalette::Disabled);
}

void FramePainter::paintTile(QPainter& painter, const QStyleOptionViewItem& option,
                             const QModelIndex& index) {
    const SlotAttributes& attributes = m_stage.layout()->attributes();
    if (!attributes.undraggable.contains(index.row()) || !index.data(EmptyRole).toBool()) {
        m_view.itemDelegateForIndex(index)->paint(&painter, option, index);
        if (attributes.pinned.contains(index.row()))
            m_decorations.paintPin(painter, option.rect, option.palette);
        return;
    }
    const bool isMarked =
        option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus);
    m_decorations.paint(
        painter, isMarked ? Decorations::Kind::SelectedEmptySlot : Decorations::Kind::EmptySlot,
        option.rect, option.palette);
}

void FramePainter::paintLifted(QPainter& painter, QStyleOptionViewItem& option,
                               const QModelIndex& index, double elevation, int stackCount) {
    // The delegate paints at the full lifted size throughout, so it is sharp once up, and is asked
    // for only one extra size.
    const QRectF resting = option.rect;
    option.rect = Decorations::grown(option.rect);
    painter.save();
    if (elevation < 1) {
        const auto scale = [&](double from, int to) {
            return (from + (to - from) * elevation) / to;
        };
        painter.translate(resting.center());
        painter.scale(scale(resting.width(), option.rect.width()),
                      scale(resting.height(), option.rect.height()));
        painter.translate(-resting.center());
    }
    painter.setOpacity(elevation);
    const int behind = std::clamp(stackCount - 1, 0, 2);
    const QPoint step(option.direction == Qt::RightToLeft ? -5 : 5, 5);
    m_decorations.paint(painter, Decorations::Kind::Shadow, option.rect.translated(step * behind),
                        option.palette);
    for (int card = behind; card > 0; --card) {
        m_decorations.paint(painter, Decorations::Kind::StackCard,
                            option.rect.translated(step * card), option.palette);
    }
    painter.setOpacity(1);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, elevation < 1);
    paintTile(painter, option, index);
    painter.restore();
    if (stackCount > 1)
        Decorations::paintCount(painter, option.rect, stackCount, option.palette);
}

void FramePainter::paintRubberBand(QPainter& painter, const QRectF& band) {
    const QRectF nearby = m_stage.camera().visibleArea().adjusted(-8, -8, 8, 8);
    QStyleOptionRubberBand option;
    option.initFrom(&m_view);
    option.shape = QRubberBand::Rectangle;
    option.opaque = false;
    option.rect = m_stage.camera().toViewport(band & nearby);
    painter.save();
    m_view.style()->drawControl(QStyle::CE_RubberBand, &option, &painter);
    painter.restore();
}

} // namespace swapgrid
