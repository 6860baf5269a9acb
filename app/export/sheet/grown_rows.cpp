#include "export/sheet/grown_rows.h"

#include "faces/face.h"

#include <algorithm>

namespace swapgrid {

GrownRows::GrownRows(const ExportLayout& sheet, const FaceStyle& style, double tallest) {
    struct Need {
        QRectF rect;
        double height = 0;
    };
    std::vector<Need> needs;
    for (int slot = 0; slot < sheet.board().count(); ++slot) {
        const Tile* tile = sheet.board().tiles[slot].get();
        if (!tile || tile->isHeading || !showsText(*tile, style))
            continue;
        const QRectF rect = sheet.rectOf(slot);
        const double height = rect.height() + heightToAdd(rect.size(), *tile, style);
        const bool isTooTall = height > std::max(tallest, rect.height());
        if (isTooTall || hidesNote(*tile, style))
            m_overflowing.push_back(slot);
        // Text that is printed in full elsewhere gets room for its beginning only.
        const double granted =
            isTooTall ? std::min(tallest, rect.height() + style.cell.height() / 2.0) : height;
        if (granted > rect.height())
            needs.push_back({rect, granted});
    }

    // A tile that spans several rows asks only for what its upper rows have not gained already.
    std::ranges::sort(needs, {}, [](const Need& need) { return need.rect.bottom(); });
    for (const auto& [rect, height] : needs) {
        const double lacking = height - map(rect).height();
        if (lacking <= 0)
            continue;
        if (m_steps.empty() || m_steps.back().foot < rect.bottom())
            m_steps.push_back({rect.bottom(), m_steps.empty() ? 0 : m_steps.back().added});
        m_steps.back().added += lacking;
    }
}

double GrownRows::map(double y) const {
    const auto below = std::ranges::upper_bound(m_steps, y, {}, &Step::foot);
    return below == m_steps.begin() ? y : y + std::prev(below)->added;
}

QRectF GrownRows::map(const QRectF& rect) const {
    return {QPointF(rect.left(), map(rect.top())), QPointF(rect.right(), map(rect.bottom()))};
}

} // namespace swapgrid
