#include "drag/resize.h"

#include "layout/cells/cell_layout.h"

#include <swapgrid/collision.h>

namespace swapgrid {

namespace {

/// The cells that a tile is shown in. Among sections only their size is exact.
QRect shownCellsOf(const Layout& layout, int slot) {
    const GridMetrics& metrics = layout.metrics();
    return {CellGrid(metrics).cellNearest(layout.rectOf(slot).topLeft()),
            layout.attributes().spanOf(slot).boundedTo({metrics.columns, maxSpan})};
}

} // namespace

Resize::Resize(std::shared_ptr<const Layout> layout, int slot, Qt::Edges edges, SpanLimits limits)
    : m_layout(std::move(layout)), m_slot(slot), m_edges(edges),
      m_start(shownCellsOf(*m_layout, slot)),
      m_limits{limits.least.expandedTo({1, 1}).boundedTo(m_start.size()),
               limits.greatest.boundedTo({maxSpan, maxSpan}).expandedTo(m_start.size())} {}

Qt::Edges Resize::movableEdges(const Layout& layout, int slot) {
    if (hasOwnSizes(layout.metrics().kind) || !layout.attributes().canGrab(slot) ||
        layout.attributes().headings.contains(slot) || layout.isHidden(slot))
        return {};
    // In the flow layout, a tile's leading and top edges follow from the tiles before it.
    const Qt::Edges far = Qt::RightEdge | Qt::BottomEdge;
    return asCellLayout(layout) ? far | Qt::LeftEdge | Qt::TopEdge : far;
}

std::unique_ptr<const Arrangement> Resize::preview() const {
    if (!asCellLayout(*m_layout)) {
        return makeLayout(m_layout->metrics(),
                          std::make_shared<const SlotAttributes>(
                              withCellChange(m_layout->attributes(), m_change)));
    }
    std::unique_ptr<Preview> preview = m_layout->previewFor(m_slot, SlotSet::of({m_slot}));
    preview->show(m_change, Mode::Insert);
    return preview;
}

CellChange Resize::changeToCommit() const {
    const CellLayout* cellLayout = asCellLayout(*m_layout);
    return cellLayout ? cellLayout->withRelocatedTiles(m_change) : m_change;
}

std::optional<CellChange> Resize::changeFor(const QRect& cells) const {
    if (!isAllowed(cells.size()) || cells.width() > m_layout->metrics().columns)
        return std::nullopt;
    if (const CellLayout* cellLayout = asCellLayout(*m_layout))
        return cellLayout->changeForResize(m_slot, cells);
    // A tile that is wider than the board is shown cut, and keeps its true width unless that is
    // what changes.
    const QSize span = m_layout->attributes().spanOf(m_slot);
    const QSize wanted(cells.width() == m_start.width() ? span.width() : cells.width(),
                       cells.height());
    return CellChange{{{m_slot, {m_start.topLeft(), span}, {m_start.topLeft(), wanted}}}};
}

bool Resize::dragBy(QPointF offset) {
    const QPoint steps =
        CellGrid(m_layout->metrics()).snappedSteps(offset, m_pointerSteps, holdDistance / 2);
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
    return span.expandedTo(m_limits.least).boundedTo(m_limits.greatest) == span;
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
            if (std::optional<CellChange> change = changeFor(cellsFor(steps))) {
                m_change.moves = std::move(change->moves);
                m_steps = steps;
                return true;
            }
        }
    }
    m_change.moves.clear();
    return !std::exchange(m_steps, {}).isNull();
}

} // namespace swapgrid
