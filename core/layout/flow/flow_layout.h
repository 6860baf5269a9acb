#pragma once

#include "layout/cell_grid.h"
#include "layout/flowing_layout.h"

namespace swapgrid {

/// Tiles of whole cells, each in the first place that fits after the one before. Without spans it
/// is arithmetic and stores nothing per slot; with them it flows the board once and keeps each
/// slot's first cell.
class FlowLayout final : public FlowingLayout {
public:
    FlowLayout(const GridMetrics& metrics, std::shared_ptr<const SlotAttributes> attributes);

    [[nodiscard]] CellGrid grid() const { return CellGrid(metrics()); }
    [[nodiscard]] bool isUniform() const { return attributes().spans.empty(); }
    /// The first slot that begins at `cell` or later in reading order; count() if none does.
    [[nodiscard]] int firstFrom(QPoint cell) const;
    /// The slots that cover any of `cells`, in order.
    [[nodiscard]] std::vector<int> slotsIn(const QRect& cells) const;
    [[nodiscard]] int rowCount() const { return m_rowCount; }
    [[nodiscard]] QRect cellsOf(int slot) const;

    [[nodiscard]] QSizeF size() const override { return grid().boardSize(m_rowCount); }
    [[nodiscard]] QRectF rectOf(int slot) const override { return grid().rectOf(cellsOf(slot)); }
    [[nodiscard]] std::vector<Placement> placementsIn(const QRectF& area) const override;

    [[nodiscard]] SlotSet slotsUnder(const QRectF& area) const override;
    [[nodiscard]] Line lineAt(double y) const override;
    [[nodiscard]] int slotForKeyAt(QPointF point) const override;
    [[nodiscard]] int insertionSlotAt(QPointF point) const override;
    [[nodiscard]] std::unique_ptr<Targets> targetsFor(int grabbed,
                                                      const SlotSet& carried) const override;
    [[nodiscard]] std::unique_ptr<Preview> previewFor(int grabbed,
                                                      const SlotSet& carried) const override;

    [[nodiscard]] std::vector<Placement> bareRoomNear(const QRectF& area) const override;
    [[nodiscard]] double emptyLineHeight() const override { return grid().rowPitch(); }
    [[nodiscard]] std::unique_ptr<const FlowingLayout>
    rearranged(SlotAttributes tiles, const Rearrangement& how) const override;

private:
    std::vector<QPoint> m_origins;
    int m_rowCount = 0;
};

} // namespace swapgrid
