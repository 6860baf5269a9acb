#pragma once

#include "layout/flow/flow_preview.h"

#include <map>
#include <utility>

namespace swapgrid {

/// The targets of a tile larger than one cell. Reflow can carry such a tile away from the slot that
/// it hit, so a hit leads to the nearby target whose preview lands the tile where it is held.
class SpanTargets final : public SlotTargets {
public:
    SpanTargets(const FlowLayout& layout, int grabbed, const SlotSet& carried)
        : SlotTargets(layout, grabbed, carried), m_preview(layout, grabbed, carried) {}

    /// Of targets that land equally near, home wins, then the one nearest `hit`.
    [[nodiscard]] int afterHit(int hit, const QRectF& dragged, Mode mode) override;
    [[nodiscard]] int afterMiss(int target, const QRectF& dragged,
                                const DragOptions& options) override;
    /// Where the preview of `target` has the tile.
    [[nodiscard]] QRectF landingRect(int target, Mode mode);

private:
    [[nodiscard]] std::vector<int> candidates(const QRectF& dragged, Mode mode);
    [[nodiscard]] int corrected(int guess, QPoint cell, Mode mode);
    [[nodiscard]] QRect landingCells(int target, Mode mode);
    [[nodiscard]] const FlowLayout& layout() const { return m_preview.virtualSlots().layout(); }

    FlowPreview m_preview; // to try targets on
    std::map<std::pair<Mode, int>, QRect> m_landings;
};

} // namespace swapgrid
