#pragma once

#include "layout/flow/virtual_slots.h"

namespace swapgrid {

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
