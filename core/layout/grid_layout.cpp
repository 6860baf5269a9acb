#include "layout/grid_layout.h"

#include "geometry/shapes.h"
#include "layout/flow.h"

#include <utility>

namespace swapgrid {

GridLayout::GridLayout(GridMetrics metrics, std::shared_ptr<const SlotAttributes> attributes)
    : m_metrics(metrics), m_attributes(std::move(attributes)) {
    if (isUniform()) {
        m_rowCount = count() == 0 ? 0 : (count() - 1) / m_metrics.columns + 1;
        return;
    }
    Flow flow(m_metrics.columns);
    m_origins.reserve(count());
    auto span = m_attributes->spans.begin();
    for (int slot = 0; slot < count(); ++slot) {
        const bool spans = span != m_attributes->spans.end() && span->slot == slot;
        const QRect cells = flow.place(spans ? (span++)->cells : QSize(1, 1));
        m_origins.push_back(cells.topLeft());
        m_rowCount = std::max(m_rowCount, cells.y() + cells.height());
    }
}

QSizeF GridLayout::size() const {
    return {m_metrics.gap + m_metrics.columns * m_metrics.columnPitch(),
            m_metrics.gap + m_rowCount * m_metrics.rowPitch()};
}

QRect GridLayout::cellsOf(int slot) const {
    if (isUniform())
        return {slot % m_metrics.columns, slot / m_metrics.columns, 1, 1};
    return {m_origins[slot], m_attributes->spanOf(slot).boundedTo({m_metrics.columns, maxSpan})};
}

int GridLayout::firstFrom(QPoint cell) const {
    if (isUniform()) {
        const qint64 index = qint64{cell.y()} * m_metrics.columns + cell.x();
        return static_cast<int>(std::clamp<qint64>(index, 0, count()));
    }
    const auto found = std::ranges::partition_point(m_origins, [cell](QPoint p) {
        return std::pair(p.y(), p.x()) < std::pair(cell.y(), cell.x());
    });
    return static_cast<int>(found - m_origins.begin());
}

std::vector<int> GridLayout::slotsIn(const QRect& cells) const {
    std::vector<int> found;
    if (cells.isEmpty())
        return found;
    const int reach = isUniform() ? 0 : maxSpan - 1;
    const int lastRow = std::min(cells.bottom(), m_rowCount - 1);
    for (int row = std::max(0, cells.top() - reach); row <= lastRow; ++row) {
        const int end = firstFrom({std::min(cells.right() + 1, m_metrics.columns), row});
        for (int slot = firstFrom({std::max(0, cells.left() - reach), row}); slot < end; ++slot) {
            if (isUniform() || cellsOf(slot).intersects(cells))
                found.push_back(slot);
        }
    }
    return found;
}

SlotSet GridLayout::slotsUnder(const QRectF& area) const {
    QRect cells = m_metrics.cellsIn(area);
    if (!isUniform()) {
        std::vector<int> found = slotsIn(cells);
        std::erase_if(found, [&](int slot) { return !overlaps(rectOf(slot), area); });
        return SlotSet::of(found);
    }
    // A cell owns the gap after it, which alone does not count.
    cells.setTopLeft(m_metrics.cellsIn(area.translated(m_metrics.gap, m_metrics.gap)).topLeft());
    std::vector<SlotSet::Range> rows;
    for (int row = cells.top(); row <= std::min(cells.bottom(), m_rowCount); ++row)
        rows.push_back({firstFrom({cells.left(), row}), firstFrom({cells.right() + 1, row})});
    return SlotSet(std::move(rows));
}

int GridLayout::slotAt(QPointF point) const {
    for (const int slot : slotsIn(m_metrics.cellsIn({point, point}))) {
        if (holds(rectOf(slot), point))
            return slot;
    }
    return -1;
}

} // namespace swapgrid
