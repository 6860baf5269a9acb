#pragma once

#include "layout/grid_metrics.h"
#include "layout/slot_attributes.h"

#include <memory>
#include <vector>

namespace swapgrid {

/// Where the slots stand in the committed order. Without spans it is arithmetic and stores nothing
/// per slot; with them it flows the board once and keeps each slot's first cell.
class GridLayout {
public:
    GridLayout(GridMetrics metrics, std::shared_ptr<const SlotAttributes> attributes);

    [[nodiscard]] const GridMetrics& metrics() const { return m_metrics; }
    [[nodiscard]] const SlotAttributes& attributes() const { return *m_attributes; }
    [[nodiscard]] int count() const { return m_attributes->count; }
    [[nodiscard]] bool isUniform() const { return m_attributes->spans.empty(); }
    [[nodiscard]] int rowCount() const { return m_rowCount; }
    /// With the gap all round.
    [[nodiscard]] QSizeF size() const;

    [[nodiscard]] QRect cellsOf(int slot) const;
    [[nodiscard]] QRectF rectOf(int slot) const { return m_metrics.rectOf(cellsOf(slot)); }

    /// The first slot that begins at `cell` or later in reading order; count() if none does.
    [[nodiscard]] int firstFrom(QPoint cell) const;
    /// The slots that cover any of `cells`, in order.
    [[nodiscard]] std::vector<int> slotsIn(const QRect& cells) const;
    /// The slots that `area` overlaps.
    [[nodiscard]] SlotSet slotsUnder(const QRectF& area) const;
    /// The slot that holds `point`, or -1.
    [[nodiscard]] int slotAt(QPointF point) const;

private:
    GridMetrics m_metrics;
    std::shared_ptr<const SlotAttributes> m_attributes;
    std::vector<QPoint> m_origins;
    int m_rowCount = 0;
};

} // namespace swapgrid
