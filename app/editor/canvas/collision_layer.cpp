#include "editor/canvas/collision_layer.h"

#include "editor/canvas/board_view.h"
#include "editor/recording/collision_overlay.h"

#include <QPainter>

namespace swapgrid {

CollisionLayer::CollisionLayer(BoardView& view) : m_view(view) {
    connect(&view, &BoardView::evaluated, this, [this](const Evaluation& evaluation) {
        m_evaluation = evaluation;
        if (m_isShown)
            m_view.viewport()->update();
    });
    connect(&view, &BoardView::painted, this, [this] {
        if (!m_isShown || !m_view.isDragging())
            return;
        QPainter painter(m_view.viewport());
        paintCollisions(painter, m_evaluation, m_view.boardTransform(), m_view.viewport()->rect());
    });
}

void CollisionLayer::setShown(bool shown) {
    if (std::exchange(m_isShown, shown) == shown)
        return;
    m_view.viewport()->update();
    Q_EMIT shownChanged(shown);
}

} // namespace swapgrid
