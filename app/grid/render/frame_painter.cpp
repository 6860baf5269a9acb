#include "grid/render/frame_painter.h"

#include <swapgrid/tile_grid_view.h>

#include <QCursor>
#include <QPainter>
#include <QRubberBand>

namespace swapgrid {

void FramePainter::paint(QPainter& painter, const QRegion& dirty,
                         const QStyleOptionViewItem& option, const Marks& marks, Layer layer) {
    const Frame frame = m_scene.frameIn(dirty.boundingRect());
    Pass pass{painter, dirty, m_scene.camera.viewpoint(), option, option.state};
    const QWidget* viewport = m_view.viewport();
    if (frame.stackCount == 0 && viewport->testAttribute(Qt::WA_Hover) && viewport->underMouse())
        pass.hoveredRow = m_scene.rowAt(viewport->mapFromGlobal(QCursor::pos()));
    if (m_view.hasFocus())
        pass.focusedRow = m_selection.current();

    if (layer == Layer::Board || layer == Layer::All)
        paintBoard(pass, frame);
    if (layer == Layer::Raised)
        paintLivePins(pass, frame);
    if (layer == Layer::Raised || layer == Layer::All)
        paintRaised(pass, frame, marks);
    if ((layer == Layer::Count || layer == Layer::All) && frame.stackCount > 1) {
        const QRect top = pass.viewpoint.toViewport(frame.sprites.back().rect);
        Decorations::paintCount(painter, Decorations::grown(top), frame.stackCount, option.palette);
    }
}

void FramePainter::paintBoard(Pass& pass, const Frame& frame) {
    for (const QRectF& cell : frame.freeCells)
        decorate(pass, Decorations::Kind::FreeCell, cell);
    for (const QRectF& landing : frame.landings)
        decorate(pass, Decorations::Kind::Landing, landing);
    const auto firstRaised = frame.sprites.end() - frame.raisedCount;
    for (auto sprite = frame.sprites.begin(); sprite != firstRaised; ++sprite) {
        if (sprite->row != frame.stickyHeading.row)
            paintSprite(pass, *sprite, 0);
    }
}

/// A live tile's widget may cover the pin that was painted with the tile.
void FramePainter::paintLivePins(Pass& pass, const Frame& frame) {
    const SlotSet& pinned = m_scene.layout.committed()->attributes().pinned;
    for (const Sprite& sprite : frame.sprites) {
        if (pinned.contains(sprite.row) && m_view.indexWidget(m_model.indexOf(sprite.row)))
            m_decorations.paintPin(pass.painter, pass.viewpoint.toViewport(sprite.rect),
                                   pass.option.palette);
    }
}

void FramePainter::paintRaised(Pass& pass, const Frame& frame, const Marks& marks) {
    for (const QRectF& ghost : frame.ghosts)
        paintVeil(pass, ghost);
    if (marks.vetoed)
        decorate(pass, Decorations::Kind::Vetoed, *marks.vetoed);
    if (frame.stickyHeading.row >= 0)
        paintStickyHeading(pass, frame.stickyHeading);
    for (auto sprite = frame.sprites.end() - frame.raisedCount; sprite != frame.sprites.end();
         ++sprite)
        paintSprite(pass, *sprite, sprite + 1 == frame.sprites.end() ? frame.stackCount : 0);
    for (const auto& [row, edges] : marks.handles)
        paintHandles(pass, frame, row, edges);
    if (marks.rubberBand)
        paintRubberBand(pass.painter, *marks.rubberBand);
}

void FramePainter::decorate(Pass& pass, Decorations::Kind kind, const QRectF& onBoard) {
    if (const QRect rect = pass.viewpoint.toViewport(onBoard); pass.dirty.intersects(rect))
        m_decorations.paint(pass.painter, kind, rect, pass.option.palette);
}

void FramePainter::paintSprite(Pass& pass, const Sprite& sprite, int stackCount) {
    QStyleOptionViewItem& tile = pass.option;
    tile.rect = pass.viewpoint.toViewport(sprite.rect);
    if (!pass.dirty.intersects(Decorations::reachOf(tile.rect, sprite.elevation > 0)))
        return;
    const QModelIndex index = m_model.indexOf(sprite.row);
    if (!index.isValid())
        return;
    prepare(tile, index, pass.baseState);
    tile.state.setFlag(QStyle::State_MouseOver, sprite.row == pass.hoveredRow);
    tile.state.setFlag(QStyle::State_Raised, sprite.elevation > 0);
    tile.state.setFlag(QStyle::State_HasFocus, sprite.row == pass.focusedRow);
    pass.painter.setOpacity(sprite.opacity);
    if (sprite.elevation > 0)
        paintLifted(pass.painter, tile, index, sprite.elevation, stackCount);
    else
        paintTile(pass.painter, tile, index);
    pass.painter.setOpacity(1);
}

/// A ghost is made faint by painting over it, which serves for a live tile's widget too.
void FramePainter::paintVeil(Pass& pass, const QRectF& ghost) {
    constexpr float opacity = 0.72F;
    const QWidget* viewport = m_view.viewport();
    QColor ground = viewport->palette().color(viewport->backgroundRole());
    ground.setAlphaF(opacity);
    pass.painter.fillRect(pass.viewpoint.toViewport(ghost), ground);
}

/// The tiles that scroll under the heading must not show through it, or round its corners.
void FramePainter::paintStickyHeading(Pass& pass, const Sprite& heading) {
    const QWidget* viewport = m_view.viewport();
    const double margin = m_scene.layout.metrics().gap / 2.0;
    pass.painter.fillRect(pass.viewpoint.toViewport(heading.rect.adjusted(0, 0, 0, margin)),
                          viewport->palette().brush(viewport->backgroundRole()));
    paintSprite(pass, heading, 0);
}

void FramePainter::paintHandles(Pass& pass, const Frame& frame, int row, Qt::Edges edges) {
    const auto sprite = std::ranges::find(frame.sprites, row, &Sprite::row);
    if (sprite == frame.sprites.end() || sprite->elevation > 0)
        return;
    m_decorations.paint(pass.painter, Decorations::Kind::ResizeHandles,
                        pass.viewpoint.toViewport(sprite->rect), pass.option.palette,
                        pass.viewpoint.edgesInViewport(edges));
}

QPixmap FramePainter::imageOf(int row, QSize size, int count, QStyleOptionViewItem option) {
    const QModelIndex index = m_model.indexOf(row);
    option.rect = QRect({}, size);
    prepare(option, index, option.state);
    QPixmap image(option.rect.size() * m_view.devicePixelRatio());
    image.setDevicePixelRatio(m_view.devicePixelRatio());
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setLayoutDirection(option.direction);
    painter.setFont(option.font);
    paintTile(painter, option, index);
    if (QWidget* widget = m_view.indexWidget(index))
        widget->render(&painter, {}, {}, QWidget::DrawChildren);
    // The badge hangs over the corner of the rectangle that it is given.
    constexpr int inset = 12;
    if (count > 1)
        Decorations::paintCount(painter, option.rect.adjusted(inset, inset, -inset, -inset), count,
                                option.palette);
    painter.end();
    return image;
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
    const SlotAttributes& attributes = m_scene.layout.committed()->attributes();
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
    // A tile that is sized to its text does not grow, because the text would wrap anew.
    if (!hasPixelSizes(m_scene.layout.metrics().kind))
        option.rect = Decorations::grown(option.rect);
    painter.save();
    // The shadow only fades in: scaling it too would cost much, and not be seen.
    painter.setOpacity(elevation);
    const int behind = std::clamp(stackCount - 1, 0, Decorations::mostStackCards);
    const QPoint step =
        QPoint(option.direction == Qt::RightToLeft ? -1 : 1, 1) * Decorations::stackStep;
    m_decorations.paint(painter, Decorations::Kind::Shadow, option.rect.translated(step * behind),
                        option.palette);
    if (elevation < 1) {
        const auto scale = [&](double from, int to) {
            return (from + (to - from) * elevation) / to;
        };
        painter.translate(resting.center());
        painter.scale(scale(resting.width(), option.rect.width()),
                      scale(resting.height(), option.rect.height()));
        painter.translate(-resting.center());
    }
    for (int card = behind; card > 0; --card) {
        m_decorations.paint(painter, Decorations::Kind::StackCard,
                            option.rect.translated(step * card), option.palette);
    }
    painter.setOpacity(1);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, elevation < 1);
    paintTile(painter, option, index);
    painter.restore();
}

void FramePainter::paintRubberBand(QPainter& painter, const QRectF& band) {
    const QRectF nearby = m_scene.camera.viewpoint().visibleArea().adjusted(-8, -8, 8, 8);
    QStyleOptionRubberBand option;
    option.initFrom(&m_view);
    option.shape = QRubberBand::Rectangle;
    option.opaque = false;
    option.rect = m_scene.camera.viewpoint().toViewport(band & nearby);
    painter.save();
    m_view.style()->drawControl(QStyle::CE_RubberBand, &option, &painter);
    painter.restore();
}

} // namespace swapgrid
