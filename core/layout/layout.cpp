#include "layout/layout.h"

#include "geometry/shapes.h"
#include "layout/cells/cell_layout.h"

#include "layout/sections/section_layout.h"

namespace swapgrid {

namespace {

using Accepts = std::function<bool(int)>;

/// The first slot accepted from a position in reading order on, going by `direction`; or -1.
int firstAccepted(const Layout& layout, int start, int direction, const Accepts& accepts) {
    for (int position = start; position >= 0 && position < layout.count(); position += direction) {
        const int slot = layout.slotAtPosition(position);
        if (!layout.isHidden(slot) && accepts(slot))
            return slot;
    }
    return -1;
}

/// The first slot accepted straight above or below `slot`; or -1.
int inOtherLine(const Layout& layout, int slot, Step step, double pageHeight,
                const Accepts& accepts) {
    QRectF from = layout.rectOf(slot);
    if (layout.attributes().headings.contains(slot) || layout.isHidden(slot))
        from.setHeight(1);
    const int found = searchLines(layout, from, step, pageHeight, [&](QPointF point) {
        const int met = layout.slotForKeyAt(point);
        return met >= 0 && met != slot && accepts(met) ? met : -1;
    });
    if (found >= 0 || step == Step::Up || step == Step::PageUp)
        return found;
    // The last line may be too short to reach below this tile.
    const int last = firstAccepted(layout, layout.count() - 1, -1, accepts);
    return last >= 0 && layout.rectOf(last).top() >= layout.lineAt(from.top()).bottom ? last : -1;
}

} // namespace

int Arrangement::slotAt(QPointF point) const {
    for (const Placement& placed : placementsIn({point, point})) {
        if (holds(placed.rect, point))
            return placed.slot;
    }
    return -1;
}

SlotSet Layout::slotsUnder(const QRectF& area) const {
    std::vector<int> found;
    for (const Placement& placed : placementsIn(area)) {
        if (overlaps(placed.rect, area))
            found.push_back(placed.slot);
    }
    return SlotSet::of(found);
}

Layout::Anchor Layout::anchorAt(double y) const {
    if (count() == 0)
        return {};
    const int found = insertionSlotAt({0, y + m_metrics.gap / 2.0});
    const int slot = found < count() ? found : slotAtPosition(count() - 1);
    return {slot, (y - heightOf({slot, 0})) / (rectOf(slot).height() + m_metrics.gap)};
}

double Layout::heightOf(const Anchor& anchor) const {
    const QRectF tile = rectOf(anchor.slot);
    return tile.top() - m_metrics.gap + anchor.tilesDown * (tile.height() + m_metrics.gap);
}

SlotSet Layout::carriedWith(int grabbed, const SlotSet& selection) const {
    if (!selection.contains(grabbed))
        return SlotSet::range(grabbed, grabbed + 1);
    return selection.without(attributes().pinned).without(attributes().undraggable);
}

std::unique_ptr<const Layout> makeLayout(const GridMetrics& metrics,
                                         std::shared_ptr<const SlotAttributes> attributes) {
    if (metrics.kind == LayoutKind::Cells)
        return std::make_unique<CellLayout>(metrics, std::move(attributes));
    if (attributes->headings.isEmpty())
        return makeFlowingLayout(metrics, std::move(attributes));
    return std::make_unique<SectionLayout>(metrics, std::move(attributes));
}

int searchLines(const Layout& layout, const QRectF& from, Step step, double pageHeight,
                const std::function<int(QPointF)>& pick) {
    constexpr double inside = 0.5;
    const bool goesUp = step == Step::Up || step == Step::PageUp;
    const double page = step == Step::PageUp || step == Step::PageDown ? pageHeight : 0;
    const double x =
        from.left() + std::min<double>(from.width(), layout.metrics().tile.width()) / 2;
    Layout::Line line = layout.lineAt(goesUp ? from.top() : from.bottom() - inside);
    line = layout.lineAt(goesUp ? std::min(line.top, line.bottom - page) - inside
                                : std::max(line.bottom, line.top + page));
    for (;;) {
        if (const int found = pick({x, line.bottom - inside}); found >= 0)
            return found;
        const Layout::Line next = layout.lineAt(goesUp ? line.top - inside : line.bottom);
        if (next.top == std::exchange(line, next).top)
            return -1;
    }
}

int stepFrom(const Layout& layout, int slot, Step step, double pageHeight, const Accepts& accepts) {
    int found = -1;
    if (step == Step::Last) {
        found = firstAccepted(layout, layout.count() - 1, -1, accepts);
    } else if (step == Step::First || slot < 0 || slot >= layout.count()) {
        found = firstAccepted(layout, 0, 1, accepts);
    } else if (crossesLines(step)) {
        found = inOtherLine(layout, slot, step, pageHeight, accepts);
    } else {
        const int direction = step == Step::Next ? 1 : -1;
        found = firstAccepted(layout, layout.positionOf(slot) + direction, direction, accepts);
    }
    return found < 0 ? slot : found;
}

} // namespace swapgrid
