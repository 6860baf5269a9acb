#include "layout/sections/section_stack.h"

namespace swapgrid {

void PlacedSection::setTiles(const FlowingLayout& layout) {
    tiles = &layout;
    tilesHeight = layout.count() == 0 ? layout.emptyLineHeight()
                                      : layout.size().height() - layout.metrics().gap;
}

bool PlacedSection::hasLabel() const {
    return tiles->metrics().headings == HeadingPlace::Beside && !isFolded;
}

QPointF PlacedSection::tileOffset() const {
    const GridMetrics& metrics = tiles->metrics();
    const bool hasBand = heading >= 0 && !hasLabel();
    return {metrics.headings == HeadingPlace::Beside ? metrics.tileWithGap().width() : 0,
            top + (hasBand ? metrics.gap + metrics.bandHeight() : 0)};
}

double PlacedSection::height() const {
    return tileOffset().y() - top + (isFolded ? 0 : tilesHeight);
}

QRectF PlacedSection::rect() const {
    const double gap = tiles->metrics().gap;
    return {gap, top + gap, tileOffset().x() + tiles->size().width() - 2 * gap, height() - gap};
}

QRectF PlacedSection::headingRect() const {
    QRectF place = rect();
    if (hasLabel())
        place.setWidth(tiles->metrics().tile.width());
    else
        place.setHeight(tiles->metrics().bandHeight());
    return place;
}

QRectF PlacedSection::rectOf(int slot) const {
    if (slot == heading)
        return headingRect();
    QRectF place = tiles->rectOf(slot - firstTile()).translated(tileOffset());
    if (isFolded)
        place.moveTopLeft(headingRect().topLeft());
    return place;
}

PlacedSection SectionStack::placedAtEnd(int source) const {
    PlacedSection section = (*m_sections)[source];
    if (m_count > 0) {
        const PlacedSection last = at(m_count - 1);
        section.heading = last.end();
        section.top = last.top + last.height();
    } else {
        section.heading = std::min(section.heading, 0);
        section.top = 0;
    }
    return section;
}

void SectionStack::append(int begin, int end) {
    if (begin >= end)
        return;
    m_runs.push_back({m_count, begin, placedAtEnd(begin)});
    m_count += end - begin;
}

void SectionStack::appendChanged(int index, const FlowingLayout& tiles, double leastHeight) {
    append(index, index + 1);
    PlacedSection& section = m_runs.back().first;
    section.setTiles(tiles);
    section.tilesHeight = std::max(leastHeight, section.tilesHeight);
}

PlacedSection SectionStack::at(int index) const {
    const Run& run = *std::prev(
        std::ranges::partition_point(m_runs, [index](const Run& r) { return r.index <= index; }));
    if (index == run.index)
        return run.first;
    const PlacedSection& firstAtHome = (*m_sections)[run.source];
    PlacedSection section = (*m_sections)[run.source + index - run.index];
    section.heading += run.first.heading - firstAtHome.heading;
    section.top += run.first.top - firstAtHome.top;
    return section;
}

int SectionStack::indexOfSlot(int slot) const {
    return partitionPoint(m_count - 1, [&](int index) { return at(index).end() <= slot; });
}

int SectionStack::indexAt(double y) const {
    return partitionPoint(m_count - 1, [&](int index) { return at(index + 1).top <= y; });
}

QSizeF SectionStack::size() const {
    const PlacedSection last = at(m_count - 1);
    const double gap = last.tiles->metrics().gap;
    return {last.rect().right() + gap, last.rect().bottom() + gap};
}

std::vector<Placement> SectionStack::placementsIn(const QRectF& area) const {
    std::vector<Placement> found;
    for (int index = indexAt(area.top()); index < m_count; ++index) {
        const PlacedSection section = at(index);
        if (section.top > area.bottom())
            break;
        const QRectF heading = section.headingRect();
        if (section.heading >= 0 && heading.bottom() >= area.top())
            found.push_back({section.heading, heading});
        if (section.isFolded)
            continue;
        const QPointF offset = section.tileOffset();
        for (const Placement& placed : section.tiles->placementsIn(area.translated(-offset)))
            found.push_back({section.firstTile() + placed.slot, placed.rect.translated(offset)});
    }
    return found;
}

bool SectionStack::isHidden(int slot) const {
    const PlacedSection section = sectionOf(slot);
    return section.isFolded && slot != section.heading;
}

Placement SectionStack::stickyHeadingIn(const QRectF& area) const {
    const PlacedSection section = at(indexAt(area.top()));
    QRectF place = section.headingRect();
    if (section.heading < 0 || section.isFolded || place.top() >= area.top())
        return {-1, {}};
    // The end of the section pushes its heading out of sight.
    const double least = section.hasLabel()
                             ? section.tiles->emptyLineHeight() - section.tiles->metrics().gap
                             : place.height();
    const double top = std::min(area.top(), section.rect().bottom() - least);
    if (section.hasLabel())
        place.setTop(top);
    else
        place.moveTop(top);
    return {section.heading, place};
}

} // namespace swapgrid
