#pragma once

#include "layout/cells/cell_layout.h"

namespace swapgrid {

/// The cell layout through a CellChange. It holds only the tiles that move.
class CellPreview final : public Preview {
public:
    explicit CellPreview(const CellLayout& layout)
        : m_layout(layout), m_rowCount(layout.rowCount()) {}

    void show(const LayoutChange& change, Mode mode) override;
    [[nodiscard]] bool isLocal() const override { return m_isLocal; }

    /// With a spare row below the tiles, where a drag can begin a new one.
    [[nodiscard]] QSizeF size() const override;
    [[nodiscard]] QRectF rectOf(int slot) const override;
    [[nodiscard]] std::vector<Placement> placementsIn(const QRectF& area) const override;
    [[nodiscard]] int positionOf(int slot) const override;
    [[nodiscard]] std::vector<QRectF> freeCellsIn(const QRectF& area) const override;

private:
    [[nodiscard]] QRect cellsOf(int slot) const;

    const CellLayout& m_layout;
    CellChange m_change;
    std::vector<CellChange::Move> m_leaving;  // in reading order of `from`
    std::vector<CellChange::Move> m_arriving; // in reading order of `to`
    int m_rowCount;
    bool m_isLocal = true;
};

} // namespace swapgrid
