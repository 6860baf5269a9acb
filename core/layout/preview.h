#pragma once

#include "layout/virtual_slots.h"

namespace swapgrid {

/// The board as it would be if the held tiles were dropped on a target. It is a function of the
/// target and the mode alone; the way there only decides how much has to be flowed again.
class Preview {
public:
    /// Holds `carried` by the tile in slot `grabbed`, and shows them at home.
    Preview(std::shared_ptr<const GridLayout> layout, int grabbed, const SlotSet& carried);

    void show(int target, Mode mode);

    [[nodiscard]] const VirtualSlots& virtualSlots() const { return m_slots; }
    [[nodiscard]] int grabbed() const { return m_grabbed; }
    [[nodiscard]] bool carriesOneTile() const { return m_alone; }
    /// Where the grabbed tile lands: the target, unless its run is clamped.
    [[nodiscard]] int landingSlot() const { return m_slots.reorder().destinationOf(m_grabbed); }

private:
    [[nodiscard]] int sameSizesBelow(const Reorder& next, Mode mode) const;

    VirtualSlots m_slots;
    int m_grabbed;
    int m_firstCarried;
    bool m_alone;
    Mode m_mode = Mode::Swap;
};

} // namespace swapgrid
