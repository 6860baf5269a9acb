#pragma once

#include "layout/flow/flow.h"
#include "layout/flow/flow_layout.h"

#include <swapgrid/reorder.h>

#include <memory>
#include <vector>

namespace swapgrid {

/// The virtual slot array: the committed layout seen through a reorder, without copying it.
/// With spans it flows on demand, from the first changed slot to the last one asked for.
class VirtualSlots {
public:
    struct ShownSlot {
        int slot = 0;
        int source = 0; ///< the tile's slot in the committed order
        QRect cells;
    };

    explicit VirtualSlots(const FlowLayout& layout);

    /// Shows another order. The slots below `sameBelow` hold tiles of the same sizes as they did,
    /// and are not flowed again.
    void setReorder(Reorder reorder, int sameBelow = 0);

    [[nodiscard]] const FlowLayout& layout() const { return m_layout; }
    [[nodiscard]] const Reorder& reorder() const { return m_reorder; }

    [[nodiscard]] QRect cellsOf(int slot) const;
    /// As cellsOf(), but never flows: a slot beyond those asked for so far gets its committed
    /// place.
    [[nodiscard]] QRect estimatedCellsOf(int slot) const;
    /// The slots that cover any of `cells`, in order.
    [[nodiscard]] std::vector<ShownSlot> placementsIn(const QRect& cells) const;
    /// How many slots have been flowed: the most that this preview has cost.
    [[nodiscard]] int flowedCount() const { return static_cast<int>(m_flowed.size()); }

private:
    void resumeFlow();
    void flowNext() const;

    const FlowLayout& m_layout;
    Reorder m_reorder;
    int m_firstFlowed = 0; // the slots before it stand as committed
    mutable Flow m_flow;
    mutable std::vector<QRect> m_flowed;
};

} // namespace swapgrid
