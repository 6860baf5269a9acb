#pragma once

#include "layout/layout.h"

namespace swapgrid {

/// Tells where the model's rows went in a commit. By default they stayed.
class RowMapping {
public:
    RowMapping() = default;
    explicit RowMapping(Reorder reorder) : m_reorder(std::move(reorder)) {}
    /// A model may keep its rows in reading order, so after a change of cells each tile is found
    /// by the cell that it went to.
    RowMapping(std::shared_ptr<const Layout> before, const CellChange& change,
               std::shared_ptr<const Layout> after);

    /// These give -1 for a row that cannot be followed.
    [[nodiscard]] int after(int row) const;
    [[nodiscard]] int before(int row) const;
    [[nodiscard]] SlotSet after(const SlotSet& rows) const;

private:
    Reorder m_reorder;
    std::shared_ptr<const Layout> m_before;
    std::shared_ptr<const Layout> m_after;
    std::shared_ptr<const Arrangement> m_changed; // m_before through the change
};

} // namespace swapgrid
