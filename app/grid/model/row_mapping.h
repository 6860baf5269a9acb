#pragma once

#include "layout/cells/cell_layout.h"

#include <QHash>

namespace swapgrid {

/// Tells where the model's rows went in a commit. By default they stayed.
class RowMapping {
public:
    RowMapping() = default;
    /// For a `change` that has turned the layout `before` into `after`.
    RowMapping(const LayoutChange& change, const std::shared_ptr<const Layout>& before,
               const std::shared_ptr<const Layout>& after);

    /// These give -1 for a row that cannot be followed.
    [[nodiscard]] int after(int row) const;
    [[nodiscard]] int before(int row) const;
    [[nodiscard]] SlotSet after(const SlotSet& rows) const;

private:
    /// A model may keep its rows in reading order, so in the cell layout a tile is known by its
    /// cell.
    struct CellMoves {
        CellChange change;
        std::shared_ptr<const CellLayout> before;
        std::shared_ptr<const CellLayout> after;
        QHash<QPoint, int> arrivals = {}; // the moved rows, by their new top-left cells
    };

    Reorder m_reorder;
    std::optional<CellMoves> m_cells;
};

} // namespace swapgrid
