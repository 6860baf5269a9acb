#include "grid/input/gesture_feedback.h"

#include "grid/accessibility/accessible_grid.h"
#include "grid/accessibility/announcements.h"
#include "grid/render/resize_handles.h"

#include <swapgrid/tile_grid_view.h>

#include <QTextDocument>
#include <QToolTip>

namespace swapgrid {
namespace {

QString pinnedReason() {
    return TileGridView::tr("This tile is pinned, so it keeps its place.");
}

} // namespace

GestureFeedback::GestureFeedback(TileGridView& view, GridScene& scene, const DragHandle& handle,
                                 DragController& drag, ResizeController& resize)
    : m_view(view), m_scene(scene), m_handle(handle), m_drag(drag), m_resize(resize) {
    followDrag();
    followResize();
}

void GestureFeedback::followDrag() {
    connect(&m_drag, &DragController::lifted, this, [this](int row, int count) {
        m_resize.hover({});
        announceLift(m_view, row, count);
    });
    connect(&m_drag, &DragController::previewChanged, this,
            [this](const LayoutChange&, int row) { announceMove(m_view, row); });
    connect(&m_drag, &DragController::evaluated, this, [this](const Evaluation& evaluation) {
        if (std::exchange(m_vetoed, evaluation.vetoed) != evaluation.vetoed)
            m_scene.dirty.updateAll();
        m_obstacle = obstacleOf(evaluation);
        if (m_drag.followsPointer() && !m_drag.isIncoming())
            setCursor(evaluation.vetoed ? Qt::ForbiddenCursor : Qt::ClosedHandCursor);
    });
    connect(&m_drag, &DragController::ended, this, [this] {
        m_vetoed.reset();
        hover({});
        notifyRowsChanged(m_view);
        notifyFocus(m_view);
    });
    connect(&m_drag, &DragController::dropped, this, [this](const LayoutChange& change, int row) {
        if (m_obstacle && isIdentity(change))
            showReasonAt(m_scene.camera.viewpoint().toViewport(m_obstacle->rect),
                         m_obstacle->reason, row);
        else
            announceDrop(m_view, row);
    });
    connect(&m_drag, &DragController::pinHeld, this,
            [this](int row) { showRefusal(pinnedReason(), row); });
    connect(&m_drag, &DragController::received, this,
            [this](int row) { announceDrop(m_view, row); });
    connect(&m_drag, &DragController::refused, this, &GestureFeedback::showRefusal);
    connect(&m_drag, &DragController::cancelled, this,
            [this](int row) { announceCancel(m_view, row); });
}

void GestureFeedback::followResize() {
    connect(&m_resize, &ResizeController::handlesChanged, this, [this](int row) {
        if (m_view.model())
            m_view.update(m_view.model()->index(row, m_view.modelColumn(), m_view.rootIndex()));
    });
    connect(&m_resize, &ResizeController::previewChanged, this,
            [this](const CellChange&, int row, QSize span) {
                announce(m_view, row, spokenSpan(span));
            });
    connect(&m_resize, &ResizeController::finished, this,
            [this](const CellChange&, int row, QSize span) {
                hover({});
                notifyRowsChanged(m_view);
                announce(m_view, row,
                         TileGridView::tr("Resized to %1 by %2 cells.")
                             .arg(span.width())
                             .arg(span.height()));
            });
    connect(&m_resize, &ResizeController::refused, this, [this](const QString& reason, int row) {
        hover({});
        showRefusal(reason, row);
    });
    connect(&m_resize, &ResizeController::cancelled, this, [this](int row) {
        hover({});
        announce(m_view, row, TileGridView::tr("The size is unchanged."));
    });
}

void GestureFeedback::hover(std::optional<QPointF> pointer) {
    if (m_scene.layout.phase() != Phase::Idle)
        return;
    m_resize.hover(pointer);
    const Qt::Edges edges = pointer ? m_resize.handleAt(*pointer).edges : Qt::Edges();
    if (edges)
        setCursor(resizeCursor(m_scene.camera.viewpoint().edgesInViewport(edges)));
    else if (pointer && m_drag.isEnabled() && m_handle.isAt(*pointer) &&
             !m_handle.isControlAt(*pointer) &&
             m_scene.layout.committed()->attributes().canGrab(m_scene.rowAt(*pointer)))
        setCursor(Qt::OpenHandCursor);
    else
        setCursor({});
}

// With no `shape`, the viewport gets back the cursor that the host had set, if any.
void GestureFeedback::setCursor(std::optional<Qt::CursorShape> shape) {
    if (m_cursor == shape)
        return;
    QWidget& viewport = *m_view.viewport();
    if (!std::exchange(m_cursor, shape)) {
        m_hostCursor = viewport.testAttribute(Qt::WA_SetCursor) ? std::optional(viewport.cursor())
                                                                : std::nullopt;
    }
    if (shape)
        viewport.setCursor(*shape);
    else if (m_hostCursor)
        viewport.setCursor(*m_hostCursor);
    else
        viewport.unsetCursor();
}

std::optional<GestureFeedback::Obstacle>
GestureFeedback::obstacleOf(const Evaluation& evaluation) const {
    if (evaluation.vetoed) {
        return Obstacle{m_vetoReason.isEmpty() ? TileGridView::tr("This move is not possible here.")
                                               : m_vetoReason,
                        *evaluation.vetoed};
    }
    const Layout& layout = *m_scene.layout.committed();
    const SlotSet& pinned = layout.attributes().pinned;
    const int under = pinned.isEmpty() ? -1 : layout.slotAt(evaluation.probe.pointer);
    if (!pinned.contains(under))
        return std::nullopt;
    return Obstacle{pinnedReason(), layout.rectOf(under)};
}

void GestureFeedback::showRefusal(const QString& reason, int row) {
    showReasonAt(m_view.visualRect(m_view.currentIndex()), reason, row);
}

void GestureFeedback::showReasonAt(const QRect& place, const QString& reason, int row) {
    QToolTip::showText(m_view.viewport()->mapToGlobal((place & m_view.viewport()->rect()).center()),
                       Qt::mightBeRichText(reason) ? Qt::convertFromPlainText(reason) : reason,
                       &m_view);
    announce(m_view, row, reason);
}

} // namespace swapgrid
