#pragma once

#include "layout/cell_grid.h"
#include "layout/layout.h"

namespace swapgrid {

/// The layout in which every tile has cells of its own. It holds 12 bytes a tile, and nothing for
/// free cells. A tile whose cell is missing, off the board or taken stands in the first free place.
class CellLayout final : public Layout {
public:
    CellLayout(const GridMetrics& metrics, std::shared_ptr<const SlotAttributes> attributes);

    [[nodiscard]] CellGrid grid() const { return CellGrid(metrics()); }
    [[nodiscard]] int rowCount() const { return m_rowCount; }
    [[nodiscard]] QRect cellsOf(int slot) const;
    /// How many tiles begin before `cell` in reading order.
    [[nodiscard]] int countBefore(QPoint cell) const;
    /// The slots that cover any of `cells`, in reading order.
    [[nodiscard]] std::vector<int> slotsIn(const QRect& cells) const;
    /// The slot that covers `cell`, or -1.
    [[nodiscard]] int slotInCell(QPoint cell) const;
    /// The cells in `area`, down to `rows`, that no tile of `shown` covers.
    [[nodiscard]] std::vector<QRectF> freeCellsOf(const Arrangement& shown, const QRectF& area,
                                                  int rows) const;

    [[nodiscard]] QSizeF size() const override { return grid().boardSize(m_rowCount); }
    [[nodiscard]] QRectF rectOf(int slot) const override { return grid().rectOf(cellsOf(slot)); }
    [[nodiscard]] std::vector<Placement> placementsIn(const QRectF& area) const override;
    [[nodiscard]] int positionOf(int slot) const override;
    /// At rest, only a board with a fixed number of rows shows its free cells.
    [[nodiscard]] std::vector<QRectF> freeCellsIn(const QRectF& area) const override;

    [[nodiscard]] int slotAtPosition(int position) const override { return m_order[position]; }
    [[nodiscard]] Line lineAt(double y) const override;
    /// The tile in that grid row that is nearest the point.
    [[nodiscard]] int slotForKeyAt(QPointF point) const override;
    [[nodiscard]] int insertionSlotAt(QPointF point) const override;
    [[nodiscard]] std::unique_ptr<Targets> targetsFor(int grabbed,
                                                      const SlotSet& carried) const override;
    [[nodiscard]] std::unique_ptr<Preview> previewFor(int grabbed,
                                                      const SlotSet& carried) const override;
    /// Makes room as an insert does. It stops at a pin and at the board's sides.
    [[nodiscard]] std::optional<CellChange> changeForResize(int slot, const QRect& cells) const;
    /// Adds the tiles that stand elsewhere than the model says. They would otherwise jump to
    /// whatever place the change has freed.
    [[nodiscard]] CellChange withRelocatedTiles(CellChange change) const;

private:
    std::vector<PackedCells> m_cells; // by slot
    std::vector<int> m_order;         // the slots in reading order
    SlotSet m_relocated;
    QSize m_largest{1, 1};
    int m_rowCount = 0;
};

/// `layout` if it is the cell layout, and otherwise null.
[[nodiscard]] inline const CellLayout* asCellLayout(const Layout& layout) {
    return dynamic_cast<const CellLayout*>(&layout);
}

} // namespace swapgrid
