#pragma once

#include "layout/preview.h"

#include <map>
#include <utility>

namespace swapgrid {

/// Reflow can carry a spanning tile away from the slot that it hit. This finds the nearby target
/// whose preview lands it where it is aimed.
class SpanTargetFinder {
public:
    /// `preview` is a scratch copy, to try targets on.
    explicit SpanTargetFinder(Preview preview) : m_preview(std::move(preview)) {}

    /// Of targets that land equally near, home wins, then the one nearest `hit`.
    [[nodiscard]] int targetNear(int hit, const QRectF& dragged, Mode mode);
    /// Where the preview of `target` has the tile.
    [[nodiscard]] QRectF landingRect(int target, Mode mode);

private:
    [[nodiscard]] std::vector<int> candidates(const QRectF& dragged, Mode mode);
    [[nodiscard]] int corrected(int guess, QPoint cell, Mode mode);
    [[nodiscard]] QRect landingCells(int target, Mode mode);
    [[nodiscard]] const GridLayout& layout() const { return m_preview.virtualSlots().layout(); }

    Preview m_preview;
    std::map<std::pair<Mode, int>, QRect> m_landings;
};

} // namespace swapgrid
