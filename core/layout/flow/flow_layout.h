#pragma once

#include "layout/layout.h"

namespace swapgrid {

/// The layout in which a tile's place follows from its order. Without spans it is arithmetic and
/// stores nothing per slot; with them it flows the board once and keeps each slot's first cell.
class FlowLayout final : public Layout {
public:
    FlowLayout(const GridMetrics& metrics, std::shared_ptr<const SlotAttributes> attributes);

    [[nodiscard]] bool isUniform() const { return attributes().spans.empty(); }
    /// The first slot that begins at `cell` or later in reading order; count() if none does.
    [[nodiscard]] int firstFrom(QPoint cell) const;
    /// The slots that cover any of `cells`, in order.
    [[nodiscard]] std::vector<int> slotsIn(const QRect& cells) const;
    /// Those of `cells` that no slot covers, in reading order.
    [[nodiscard]] std::vector<QPoint> bareCellsIn(const QRect& cells) const;

    [[nodiscard]] QSizeF size() const override { return metrics().boardSize(m_rowCount); }
    [[nodiscard]] QRectF rectOf(int slot) const override { return metrics().rectOf(cellsOf(slot)); }
    [[nodiscard]] std::vector<Placement> placementsIn(const QRectF& area) const override;
    [[nodiscard]] int rowCount() const override { return m_rowCount; }
    [[nodiscard]] QRect cellsOf(int slot) const override;
    [[nodiscard]] SlotSet slotsUnder(const QRectF& area) const override;
    [[nodiscard]] int slotForKeyAt(QPoint cell) const override;
    [[nodiscard]] int insertionSlotAt(QPointF point) const override;
    [[nodiscard]] std::unique_ptr<Targets> targetsFor(int grabbed,
                                                      const SlotSet& carried) const override;
    [[nodiscard]] std::unique_ptr<Preview> previewFor(int grabbed,
                                                      const SlotSet& carried) const override;

private:
    std::vector<QPoint> m_origins;
    int m_rowCount = 0;
};

} // namespace swapgrid
