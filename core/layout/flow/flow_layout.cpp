#include "layout/flow/flow_layout.h"

#include "layout/flow/flow.h"
#include "layout/flow/flow_preview.h"
#include "layout/flow/flow_targets.h"

namespace swapgrid {

FlowLayout::FlowLayout(const GridMetrics& metrics, std::shared_ptr<const SlotAttributes> attributes)
    : FlowingLayout(metrics, std::move(attributes)) {
    if (isUniform()) {
        m_rowCount = count() == 0 ? 0 : (count() - 1) / metrics.columns + 1;
        return;
    }
    Flow flow(metrics.columns);
    m_origins.reserve(count());
    const std::vector<SlotAttributes::Span>& spans = this->attributes().spans;
    auto span = spans.begin();
    for (int slot = 0; slot < count(); ++slot) {
        const bool isLarge = span != spans.end() && span->slot == slot;
        const QRect cells = flow.place(isLarge ? (span++)->cells : QSize(1, 1));
        m_origins.push_back(cells.topLeft());
        m_rowCount = std::max(m_rowCount, cells.y() + cells.height());
    }
}

QRect FlowLayout::cellsOf(int slot) const {
    const int columns = metrics().columns;
    if (isUniform())
        return {slot % columns, slot / columns, 1, 1};
    return {m_origins[slot], attributes().spanOf(slot).boundedTo({columns, maxSpan})};
}

int FlowLayout::firstFrom(QPoint cell) const {
    if (isUniform()) {
        const qint64 index = qint64{cell.y()} * metrics().columns + cell.x();
        return static_cast<int>(std::clamp<qint64>(index, 0, count()));
    }
    const auto found = std::ranges::partition_point(
        m_origins, [cell](QPoint origin) { return readsBefore(origin, cell); });
    return static_cast<int>(found - m_origins.begin());
}

std::vector<int> FlowLayout::slotsIn(const QRect& cells) const {
    std::vector<int> found;
    if (cells.isEmpty())
        return found;
    const int reach = isUniform() ? 0 : maxSpan - 1;
    const int lastRow = std::min(cells.bottom(), m_rowCount - 1);
    for (int row = std::max(0, cells.top() - reach); row <= lastRow; ++row) {
        const int end = firstFrom({std::min(cells.right() + 1, metrics().columns), row});
        for (int slot = firstFrom({std::max(0, cells.left() - reach), row}); slot < end; ++slot) {
            if (isUniform() || cellsOf(slot).intersects(cells))
                found.push_back(slot);
        }
    }
    return found;
}

std::vector<Placement> FlowLayout::bareRoomNear(const QRectF& area) const {
    const QRect cells = grid().cellsIn(metrics().around(area));
    std::vector<QRect> taken;
    for (const int slot : slotsIn(cells))
        taken.push_back(cellsOf(slot));
    std::vector<Placement> room;
    for (const QPoint cell : cellsNotIn(cells, taken))
        room.push_back({firstFrom(cell), grid().rectOf({cell, cell})});
    return room;
}

std::vector<Placement> FlowLayout::placementsIn(const QRectF& area) const {
    const std::vector<int> found = slotsIn(grid().cellsIn(area));
    std::vector<Placement> placements;
    placements.reserve(found.size());
    for (const int slot : found)
        placements.push_back({slot, rectOf(slot)});
    return placements;
}

SlotSet FlowLayout::slotsUnder(const QRectF& area) const {
    if (!isUniform())
        return Layout::slotsUnder(area);
    // cellsIn() counts the gap after a cell, but touching only a gap selects nothing.
    QRect cells = grid().cellsIn(area);
    cells.setTopLeft(grid().cellsIn(area.translated(metrics().gap, metrics().gap)).topLeft());
    std::vector<SlotSet::Range> rows;
    for (int row = cells.top(); row <= std::min(cells.bottom(), m_rowCount); ++row)
        rows.push_back({firstFrom({cells.left(), row}), firstFrom({cells.right() + 1, row})});
    return SlotSet(std::move(rows));
}

Layout::Line FlowLayout::lineAt(double y) const {
    const int row = grid().rowAt(y, m_rowCount);
    return {row * grid().rowPitch(), (row + 1) * grid().rowPitch()};
}

int FlowLayout::slotForKeyAt(QPointF point) const {
    const QPoint cell = grid().cellNearest(point);
    const std::vector<int> found = slotsIn({cell, cell});
    return found.empty() ? -1 : found.front();
}

int FlowLayout::insertionSlotAt(QPointF point) const {
    const int covering = slotForKeyAt(point);
    return covering >= 0 ? covering : firstFrom(grid().cellNearest(point));
}

std::unique_ptr<Targets> FlowLayout::targetsFor(int grabbed, const SlotSet& carried) const {
    if (cellsOf(grabbed).size() != QSize(1, 1))
        return std::make_unique<SpanTargets>(*this, grabbed, carried);
    return std::make_unique<SlotTargets>(*this, grabbed, carried);
}

std::unique_ptr<Preview> FlowLayout::previewFor(int grabbed, const SlotSet& carried) const {
    return std::make_unique<FlowPreview>(*this, grabbed, carried);
}

std::unique_ptr<const FlowingLayout> FlowLayout::rearranged(SlotAttributes tiles,
                                                            const Rearrangement& /*how*/) const {
    return std::make_unique<FlowLayout>(metrics(),
                                        std::make_shared<const SlotAttributes>(std::move(tiles)));
}

} // namespace swapgrid
