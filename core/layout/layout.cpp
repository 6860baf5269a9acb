#include "layout/layout.h"

#include "geometry/shapes.h"
#include "layout/cells/cell_layout.h"
#include "layout/flow/flow_layout.h"
#include "layout/flow/section_layout.h"

namespace swapgrid {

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
    return {slot, (y - heightOf({slot, 0})) / m_metrics.rowPitch()};
}

double Layout::heightOf(const Anchor& anchor) const {
    return rectOf(anchor.slot).top() - m_metrics.gap + anchor.rowsDown * m_metrics.rowPitch();
}

SlotSet Layout::carriedWith(int grabbed, const SlotSet& selection) const {
    if (!selection.contains(grabbed))
        return SlotSet::range(grabbed, grabbed + 1);
    return selection.without(attributes().pinned).without(attributes().undraggable);
}

std::optional<CellChange> Layout::changeForResize(int slot, const QRect& cells) const {
    if (cells.width() > m_metrics.columns)
        return std::nullopt;
    // A tile that is wider than the board is shown cut, and keeps its true width unless that is
    // what changes.
    const QRect shown = cellsOf(slot);
    const QSize span = attributes().spanOf(slot);
    const QSize wanted(cells.width() == shown.width() ? span.width() : cells.width(),
                       cells.height());
    return CellChange{{{slot, {shown.topLeft(), span}, {shown.topLeft(), wanted}}}};
}

std::unique_ptr<const Arrangement> Layout::previewOfResize(const CellChange& change) const {
    return makeLayout(m_metrics,
                      std::make_shared<const SlotAttributes>(withCellChange(attributes(), change)));
}

std::unique_ptr<const Layout> makeLayout(const GridMetrics& metrics,
                                         std::shared_ptr<const SlotAttributes> attributes) {
    if (metrics.kind == LayoutKind::Cells)
        return std::make_unique<CellLayout>(metrics, std::move(attributes));
    if (attributes->headings.isEmpty())
        return std::make_unique<FlowLayout>(metrics, std::move(attributes));
    return std::make_unique<SectionLayout>(metrics, std::move(attributes));
}

} // namespace swapgrid
