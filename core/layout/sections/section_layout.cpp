#include "layout/sections/section_layout.h"

#include "layout/lines/line_targets.h"
#include "layout/sections/section_preview.h"
#include "layout/sections/section_targets.h"

#include <map>

namespace swapgrid {

SectionLayout::SectionLayout(const GridMetrics& metrics,
                             std::shared_ptr<const SlotAttributes> attributes)
    : Layout(metrics, std::move(attributes)) {
    const SlotAttributes& all = this->attributes();
    std::vector<int> headings = all.headings.toVector();
    if (headings.front() > 0)
        headings.insert(headings.begin(), -1);
    headings.push_back(count());
    // Sections of one length whose tiles are all alike share one layout.
    std::map<int, const FlowingLayout*> uniform;
    const auto flowOf = [&](int begin, int end) -> const FlowingLayout& {
        SlotAttributes tiles = all.shapesOf(begin, end);
        const FlowingLayout* own = nullptr;
        const FlowingLayout*& flow =
            tiles.spans.empty() && tiles.sizes.count() == 0 ? uniform[tiles.count] : own;
        if (!flow) {
            m_flows.push_back(makeFlowingLayout(
                metrics, std::make_shared<const SlotAttributes>(std::move(tiles))));
            flow = m_flows.back().get();
        }
        return *flow;
    };

    std::vector<SlotSet::Range> hidden;
    PlacedSection next;
    for (size_t n = 0; n + 1 < headings.size(); ++n) {
        next.heading = headings[n];
        next.isFolded = all.folded.contains(next.heading);
        next.setTiles(flowOf(next.firstTile(), headings[n + 1]));
        if (next.isFolded)
            hidden.push_back({next.firstTile(), next.end()});
        m_sections.push_back(next);
        next.top += next.height();
    }
    m_hidden = SlotSet(std::move(hidden));
    m_stack.append(0, static_cast<int>(m_sections.size()));
}

QRectF SectionLayout::rectOf(int slot) const {
    return m_stack.sectionOf(slot).rectOf(slot);
}

int SectionLayout::tileCountOf(int heading) const {
    return m_stack.sectionOf(heading).tiles->count();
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

Layout::Line SectionLayout::lineAt(double y) const {
    const PlacedSection& section = sectionAt(y);
    if (section.isFolded || section.tiles->count() == 0)
        return {section.top, section.top + section.height()};
    const double offset = section.tileOffset().y();
    const Line line = section.tiles->lineAt(y - offset);
    return {line.top == 0 ? section.top : line.top + offset, line.bottom + offset};
}

int SectionLayout::slotForKeyAt(QPointF point) const {
    const PlacedSection& section = sectionAt(point.y());
    if (section.isFolded)
        return section.heading;
    point -= section.tileOffset();
    const int covering = section.tiles->slotForKeyAt(point);
    return section.firstTile() +
           (covering >= 0 ? covering : section.tiles->insertionSlotAt(point) - 1);
}

int SectionLayout::insertionSlotAt(QPointF point) const {
    const PlacedSection& section = sectionAt(point.y());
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
    std::unique_ptr<Targets> places = std::make_unique<SectionTargets>(*this, grabbed, carried);
    if (hasOwnSizes(metrics().kind))
        return std::make_unique<LineTargets>(*this, std::move(places), carried);
    return places;
}

std::unique_ptr<Preview> SectionLayout::previewFor(int grabbed, const SlotSet& carried) const {
    return std::make_unique<SectionPreview>(*this, grabbed, carried);
}

} // namespace swapgrid
