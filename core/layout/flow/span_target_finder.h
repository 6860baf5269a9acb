#pragma once

#include "layout/flow/flow_preview.h"

#include <map>
#include <utility>

namespace swapgrid {

/// Reflow can carry a spanning tile away from the slot that it hit. This finds the nearby target
/// whose preview lands it where it is aimed.
class SpanTargetFinder {
public:
    SpanTargetFinder(const FlowLayout& layout, int grabbed, const SlotSet& carried)
        : m_preview(layout, grabbed, carried),
          m_lifted(layout.count(), layout.attributes().pinned, carried), m_grabbed(grabbed) {}

    /// Of targets that land equally near, home wins, then the one nearest `hit`.
    [[nodiscard]] int targetNear(int hit, const QRectF& dragged, Mode mode);
    /// Where the preview of `target` has the tile.
    [[nodiscard]] QRectF landingRect(int target, Mode mode);

private:
    [[nodiscard]] std::vector<int> candidates(const QRectF& dragged, Mode mode);
    [[nodiscard]] int corrected(int guess, QPoint cell, Mode mode);
    [[nodiscard]] QRect landingCells(int target, Mode mode);
    [[nodiscard]] const FlowLayout& layout() const { return m_preview.virtualSlots().layout(); }

    FlowPreview m_preview; // to try targets on
    Reorder m_lifted;
    int m_grabbed;
    std::map<std::pair<Mode, int>, QRect> m_landings;
};

} // namespace swapgrid
