#pragma once

#include "layout/flow/flow.h"
#include "layout/flow/flow_layout.h"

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
    void flowUpTo(int end) const;

    const FlowLayout& m_layout;
    Reorder m_reorder;
    int m_firstFlowed = 0; // the slots before it stand as committed
    mutable Flow m_flow;
    mutable std::vector<PackedCells> m_flowed;
};

/// The flow layout through a reorder. The order of earlier previews decides only how much has to be
/// flowed again.
class FlowPreview final : public Preview {
public:
    FlowPreview(const FlowLayout& layout, int grabbed, const SlotSet& carried);

    void show(const LayoutChange& change, Mode mode) override;
    [[nodiscard]] bool isLocal() const override;

    [[nodiscard]] const VirtualSlots& virtualSlots() const { return m_slots; }
    [[nodiscard]] QRect cellsOf(int slot) const { return m_slots.cellsOf(positionOf(slot)); }

    [[nodiscard]] QSizeF size() const override { return m_slots.layout().size(); }
    [[nodiscard]] QRectF rectOf(int slot) const override;
    [[nodiscard]] QRectF estimatedRectOf(int slot) const override;
    [[nodiscard]] std::vector<Placement> placementsIn(const QRectF& area) const override;
    [[nodiscard]] int positionOf(int slot) const override {
        return m_slots.reorder().destinationOf(slot);
    }

private:
    [[nodiscard]] int sameSizesBelow(const Reorder& next, Mode mode) const;

    VirtualSlots m_slots;
    int m_grabbed;
    int m_firstCarried;
    bool m_carriesOneTile;
    Mode m_mode = Mode::Swap;
};

} // namespace swapgrid
