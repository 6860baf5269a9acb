#include "layout/sections/section_preview.h"

namespace swapgrid {

SectionPreview::SectionPreview(const SectionLayout& layout, int grabbed, const SlotSet& carried)
    : m_layout(layout), m_grabbed(grabbed), m_carried(carried), m_stack(layout.stack()) {
    std::vector<SlotSet::Range> sources;
    for (const SlotSet::Range& range : carried.ranges())
        sources.push_back(
            {m_stack.indexOfSlot(range.begin), m_stack.indexOfSlot(range.end - 1) + 1});
    m_sourceSections = SlotSet(std::move(sources));
}

void SectionPreview::show(const LayoutChange& change, Mode /*mode*/) {
    m_reorder = reorderOf(change);
    m_stack = SectionStack(m_layout.sections());
    m_changedFlows.clear();
    if (m_layout.attributes().headings.contains(m_grabbed))
        stackWithSectionMoved();
    else
        stackWithTilesMoved(std::get<OrderChange>(change));
}

void SectionPreview::stackWithSectionMoved() {
    const SectionStack& home = m_layout.stack();
    const int from = m_sourceSections.nth(0);
    const int landing = positionOf(m_grabbed);
    const int length = home.at(from).end() - m_grabbed;
    // It goes before the section that has this index in the layout.
    const int before = landing > m_grabbed ? home.indexOfSlot(landing + length - 1) + 1
                                           : home.indexOfSlot(landing);
    m_stack.append(0, std::min(from, before));
    m_stack.append(from + 1, before);
    m_stack.append(from, from + 1);
    m_stack.append(before, from);
    m_stack.append(std::max(from + 1, before), home.count());
}

void SectionPreview::stackWithTilesMoved(const OrderChange& change) {
    const std::vector<PlacedSection>& sections = m_layout.sections();
    const int count = m_layout.stack().count();
    const int landing = positionOf(m_grabbed);
    const int target =
        partitionPoint(count - 1, [&](int index) { return shownFirstTile(index + 1) <= landing; });
    const SlotSet changed = m_sourceSections.united(SlotSet::range(target, target + 1));
    const SlotAttributes shapes = shownShapes(changed);
    const bool keepsHeights = m_layout.metrics().kind != LayoutKind::List;
    for (const int index : changed.toVector()) {
        const PlacedSection& home = sections[index];
        const int first = shownFirstTile(index);
        m_changedFlows.push_back(
            home.tiles->rearranged(shapes.shapesOf(first, shownFirstTile(index + 1) - 1),
                                   {change, m_carried, home.firstTile(), first}));
        m_stack.append(m_stack.count(), index);
        m_stack.appendChanged(index, *m_changedFlows.back(),
                              keepsHeights && index < target ? home.tilesHeight : 0);
    }
    m_stack.append(m_stack.count(), count);
}

int SectionPreview::shownFirstTile(int index) const {
    if (index == m_layout.stack().count())
        return m_layout.count() + 1;
    const int heading = m_layout.sections()[index].heading;
    return heading < 0 ? 0 : positionOf(heading) + 1;
}

SlotAttributes SectionPreview::shownShapes(const SlotSet& sections) const {
    SlotAttributes shapes{.count = m_layout.count(),
                          .sizes = m_layout.attributes().sizes.reordered(m_reorder)};
    std::vector<SlotAttributes::Span>& spans = shapes.spans;
    for (const int index : sections.toVector()) {
        const PlacedSection& section = m_layout.sections()[index];
        for (const SlotAttributes::Span& span : section.tiles->attributes().spans)
            spans.push_back({positionOf(section.firstTile() + span.slot), span.cells});
    }
    std::ranges::sort(spans, [](const auto& a, const auto& b) { return a.slot < b.slot; });
    return shapes;
}

QRectF SectionPreview::rectOf(int slot) const {
    const int position = positionOf(slot);
    return m_stack.sectionOf(position).rectOf(position);
}

std::vector<Placement> SectionPreview::placementsIn(const QRectF& area) const {
    std::vector<Placement> found = m_stack.placementsIn(area);
    for (Placement& placed : found)
        placed.slot = m_reorder.sourceOf(placed.slot);
    return found;
}

int SectionPreview::headingOf(int slot) const {
    const int heading = m_stack.sectionOf(positionOf(slot)).heading;
    return heading < 0 ? -1 : m_reorder.sourceOf(heading);
}

int SectionPreview::tileCountOf(int heading) const {
    return m_stack.sectionOf(positionOf(heading)).tiles->count();
}

bool SectionPreview::isHidden(int slot) const {
    return m_stack.isHidden(positionOf(slot));
}

Placement SectionPreview::stickyHeadingIn(const QRectF& area) const {
    Placement sticky = m_stack.stickyHeadingIn(area);
    if (sticky.slot >= 0)
        sticky.slot = m_reorder.sourceOf(sticky.slot);
    return sticky;
}

} // namespace swapgrid
