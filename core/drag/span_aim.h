#pragma once

#include "layout/preview.h"

#include <map>
#include <utility>

namespace swapgrid {

/// Reflow can carry a spanning tile away from the slot that it hit. This finds the nearby target
/// whose preview lands it where it is aimed.
class SpanAim {
public:
    /// `preview` is a scratch copy, to try targets on.
    explicit SpanAim(Preview preview) : m_preview(std::move(preview)) {}

    /// Of targets that land equally near, home wins, then the one nearest `hit`.
    [[nodiscard]] int targetNear(int hit, const QRectF& dragged, Mode mode);

private:
    [[nodiscard]] std::vector<int> candidates(int hit, const QRectF& dragged) const;
    [[nodiscard]] QPointF landing(int target, Mode mode);

    Preview m_preview;
    std::map<std::pair<Mode, int>, QPointF> m_landings;
};

} // namespace swapgrid
