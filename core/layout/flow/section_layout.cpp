#include "layout/flow/section_layout.h"

#include "layout/flow/heading_targets.h"
#include "layout/flow/section_preview.h"
#include "layout/flow/section_targets.h"

namespace swapgrid {

const FlowLayout& SectionFlows::flowOf(int begin, int end,
                                       const std::vector<SlotAttributes::Span>& spans) {
    SlotAttributes attributes{end - begin};
    auto span = std::ranges::partition_point(spans, [=](const auto& s) { return s.slot < begin; });
    for (; span != spans.end() && span->slot < end; ++span)
        attributes.spans.push_back({span->slot - begin, span->cells});
    std::unique_ptr<FlowLayout>& flow =
        attributes.spans.empty() ? m_uniform[attributes.count] : m_withSpans.emplace_back();
    if (!flow) {
        flow = std::make_unique<FlowLayout>(
            m_metrics, std::make_shared<const SlotAttributes>(std::move(attributes)));
    }
    return *flow;
}

SectionLayout::SectionLayout(const GridMetrics& metrics,
                             std::shared_ptr<const SlotAttributes> attributes)
    : Layout(metrics, std::move(attributes)), m_flows(metrics) {
    const SlotAttributes& all = this->attributes();
    std::vector<int> headings = all.headings.toVector();
    if (headings.front() > 0)
        headings.insert(headings.begin(), -1);
    headings.push_back(count());
    std::vector<SlotSet::Range> hidden;
    PlacedSection next;
    for (size_t n = 0; n + 1 < headings.size(); ++n) {
        next.heading = headings[n];
        next.isFolded = all.folded.contains(next.heading);
        next.tiles = &m_flows.flowOf(next.firstTile(), headings[n + 1], all.spans);
        next.rows = next.isFolded ? 1 : std::max(1, next.tiles->rowCount());
        if (next.isFolded)
            hidden.push_back({next.firstTile(), next.end()});
        m_sections.push_back(next);
        next.top += next.height();
        next.firstRow += next.rows;
    }
    m_hidden = SlotSet(std::move(hidden));
    m_stack.append(0, static_cast<int>(m_sections.size()));
}

const PlacedSection& SectionLayout::sectionAtRow(int row) const {
    return *std::prev(std::ranges::partition_point(
        m_sections, [row](const PlacedSection& section) { return section.firstRow <= row; }));
}

QRectF SectionLayout::rectOf(int slot) const {
    return m_stack.sectionOf(slot).rectOf(slot);
}

int SectionLayout::tileCountOf(int heading) const {
    return m_stack.sectionOf(heading).tiles->count();
}

int SectionLayout::rowCount() const {
    return m_sections.back().firstRow + m_sections.back().rows;
}

QRect SectionLayout::cellsOf(int slot) const {
    const PlacedSection section = m_stack.sectionOf(slot);
    if (slot == section.heading || section.isFolded)
        return {0, section.firstRow, 1, 1};
    return section.tiles->cellsOf(slot - section.firstTile()).translated(0, section.firstRow);
}

SlotSet SectionLayout::slotsUnder(const QRectF& area) const {
    std::vector<SlotSet::Range> found;
    for (int n = m_stack.indexAt(area.top()); n <= m_stack.indexAt(area.bottom()); ++n) {
        const PlacedSection& section = m_sections[n];
        if (section.isFolded)
            continue;
        const SlotSet tiles = section.tiles->slotsUnder(area.translated(-section.tileOffset()));
        for (const SlotSet::Range& range : tiles.ranges())
            found.push_back({section.firstTile() + range.begin, section.firstTile() + range.end});
    }
    return SlotSet(std::move(found));
}

/// A short row gives its last tile, and a section with no tile on show gives its heading.
int SectionLayout::slotForKeyAt(QPoint cell) const {
    const PlacedSection& section = sectionAtRow(cell.y());
    if (section.isFolded)
        return section.heading;
    cell.ry() -= section.firstRow;
    const int covering = section.tiles->slotForKeyAt(cell);
    return section.firstTile() + (covering >= 0 ? covering : section.tiles->firstFrom(cell) - 1);
}

int SectionLayout::insertionSlotAt(QPointF point) const {
    const PlacedSection& section = m_sections[m_stack.indexAt(point.y())];
    if (section.isFolded)
        return section.end();
    return section.firstTile() + section.tiles->insertionSlotAt(point - section.tileOffset());
}

SlotSet SectionLayout::carriedWith(int grabbed, const SlotSet& selection) const {
    if (attributes().headings.contains(grabbed))
        return SlotSet::range(grabbed, m_stack.sectionOf(grabbed).end());
    return Layout::carriedWith(grabbed, selection)
        .without(attributes().headings)
        .without(m_hidden.contains(grabbed) ? SlotSet() : m_hidden);
}

std::unique_ptr<Targets> SectionLayout::targetsFor(int grabbed, const SlotSet& carried) const {
    if (attributes().headings.contains(grabbed))
        return std::make_unique<HeadingTargets>(*this, grabbed, carried);
    return std::make_unique<SectionTargets>(*this, grabbed, carried);
}

std::unique_ptr<Preview> SectionLayout::previewFor(int grabbed, const SlotSet& carried) const {
    return std::make_unique<SectionPreview>(*this, grabbed, carried);
}

std::optional<CellChange> SectionLayout::changeForResize(int slot, const QRect& cells) const {
    return attributes().headings.contains(slot) ? std::nullopt
                                                : Layout::changeForResize(slot, cells);
}

} // namespace swapgrid
