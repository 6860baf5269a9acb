#include "drag/resize.h"

#include <swapgrid/collision.h>

namespace swapgrid {

Resize::Resize(std::shared_ptr<const Layout> layout, int slot, Qt::Edges edges, QSize minimum)
    : m_layout(std::move(layout)), m_slot(slot), m_edges(edges), m_start(m_layout->cellsOf(slot)),
      m_minimum(minimum.expandedTo({1, 1}).boundedTo(m_start.size())) {}

bool Resize::dragBy(QPointF offset) {
    const QPoint steps = m_layout->metrics().snappedSteps(offset, m_pointerSteps, holdDistance / 2);
    return std::exchange(m_pointerSteps, steps) != steps && moveEdges(steps);
}

bool Resize::stepBy(QPoint cells) {
    return moveEdges(m_steps + cells);
}

QRect Resize::cellsFor(QPoint steps) const {
    const auto along = [this](Qt::Edge edge, int by) { return m_edges.testFlag(edge) ? by : 0; };
    return m_start.adjusted(along(Qt::LeftEdge, steps.x()), along(Qt::TopEdge, steps.y()),
                            along(Qt::RightEdge, steps.x()), along(Qt::BottomEdge, steps.y()));
}

bool Resize::isAllowed(QSize span) const {
    return span.expandedTo(m_minimum).boundedTo({maxSpan, maxSpan}) == span;
}

/// Takes the possible size that is nearest the wanted one, on the way from the start to it.
bool Resize::moveEdges(QPoint wanted) {
    wanted = {m_edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge) ? wanted.x() : 0,
              m_edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge) ? wanted.y() : 0};
    const QPoint sign(wanted.x() < 0 ? -1 : 1, wanted.y() < 0 ? -1 : 1);
    const QPoint most(std::min(std::abs(wanted.x()), maxSpan),
                      std::min(std::abs(wanted.y()), maxSpan));
    for (int total = most.manhattanLength(); total > 0; --total) {
        for (int across = std::min(most.x(), total); across >= 0 && total - across <= most.y();
             --across) {
            const QPoint steps(across * sign.x(), (total - across) * sign.y());
            if (steps == m_steps)
                return false;
            const QRect cells = cellsFor(steps);
            if (auto change = isAllowed(cells.size()) ? m_layout->changeForResize(m_slot, cells)
                                                      : std::nullopt) {
                m_change = std::move(*change);
                m_steps = steps;
                return true;
            }
        }
    }
    m_change = {};
    return !std::exchange(m_steps, {}).isNull();
}

} // namespace swapgrid
