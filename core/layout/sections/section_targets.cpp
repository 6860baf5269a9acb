#include "layout/sections/section_targets.h"

#include "geometry/shapes.h"
#include "layout/cell_grid.h"

namespace swapgrid {

SectionTargets::SectionTargets(const SectionLayout& layout, int grabbed, const SlotSet& carried)
    : m_layout(layout), m_grabbed(grabbed), m_carried(carried),
      m_withPinsHeld(layout.count(), layout.attributes().pinned, carried),
      m_withPinsShifting(layout.count(), {}, carried) {}

int SectionTargets::endOf(const PlacedSection& section) const {
    return section.heading < 0 ? m_layout.count() : section.heading;
}

int SectionTargets::sectionIndexOf(int target) const {
    return target == m_layout.count() ? 0 : m_layout.stack().indexOfSlot(target);
}

bool SectionTargets::holdsAllCarried(const PlacedSection& section) const {
    return m_carried.nth(0) >= section.firstTile() &&
           m_carried.ranges().back().end <= section.end();
}

bool SectionTargets::contains(int target, const DragOptions& /*options*/) const {
    if (target == m_layout.count())
        return m_layout.sections().front().heading < 0;
    return m_layout.attributes().headings.contains(target) ||
           (m_layout.attributes().isTarget(target) && !m_layout.isHidden(target));
}

std::vector<Targets::Area> SectionTargets::areasNear(const QRectF& dragged,
                                                     const DragOptions& options) const {
    const SectionStack& stack = m_layout.stack();
    const QRectF near = m_layout.metrics().around(dragged);
    const int last = stack.indexAt(near.bottom());
    std::vector<Area> areas;
    for (int index = stack.indexAt(near.top()); index <= last; ++index)
        addAreas(stack.at(index), dragged, options.mode, areas);
    return areas;
}

void SectionTargets::addAreas(const PlacedSection& section, const QRectF& dragged, Mode mode,
                              std::vector<Area>& areas) const {
    const GridMetrics& metrics = m_layout.metrics();
    const FlowingLayout& tiles = *section.tiles;
    const QPointF offset = section.tileOffset();
    const QRectF local = dragged.translated(-offset);
    // A band is cut into columns, so that its corner is as near as a tile's would be.
    const auto addBand = [&](double top) {
        const CellGrid grid(metrics);
        const QRect columns = grid.cellsIn(metrics.around({local.x(), 0, local.width(), 0}));
        for (int column = columns.left(); column <= columns.right(); ++column) {
            QRectF cell = grid.rectOf({column, 0, 1, 1}).translated(offset);
            if (column == metrics.columns - 1)
                cell.setRight(section.rect().right());
            areas.push_back(
                {endOf(section), QRectF(cell.x(), top, cell.width(), metrics.bandHeight())});
        }
    };
    if (section.heading >= 0 && metrics.headings == HeadingPlace::Beside) {
        QRectF label = section.headingRect();
        label.setWidth(metrics.tile.width());
        areas.push_back({section.heading, label});
    }
    if (section.isFolded) {
        addBand(section.headingRect().top());
        return;
    }
    for (const auto& [tile, rect] : tiles.tilesNear(local)) {
        if (const int slot = section.firstTile() + tile; m_layout.attributes().isTarget(slot))
            areas.push_back({slot, rect.translated(offset)});
    }
    // Bare room between tiles stands for the tile before it, and that after the last tile for the
    // section's end. The last section reaches down without limit.
    const bool isLast = section.end() == m_layout.count();
    for (const auto& [tile, rect] : tiles.bareRoomNear(local)) {
        const int next = section.firstTile() + tile;
        if (next < section.end() && m_layout.attributes().isTarget(next - 1))
            areas.push_back({next - 1, rect.translated(offset)});
        else if (next == section.end() && (isLast || rect.top() < section.tilesHeight))
            areas.push_back({endOf(section), rect.translated(offset)});
    }
    // After a full line there is no bare room, so the end lies where the next line would begin.
    const bool isFull =
        tiles.slotForKeyAt({tiles.size().width() - metrics.gap - 1, section.tilesHeight - 1}) >= 0;
    // That area needs a heading's band below it, unless LineTargets replaces it with a landing.
    const bool hasRoom = (metrics.headings == HeadingPlace::Above &&
                          !m_layout.attributes().folded.contains(section.end())) ||
                         (hasOwnSizes(metrics.kind) && mode == Mode::Insert);
    if (isFull && !isLast && hasRoom)
        addBand(section.rect().bottom() + metrics.gap);
}

int SectionTargets::afterMiss(int target, const QRectF& dragged, const DragOptions& options) {
    const PlacedSection& section = m_layout.sections()[sectionIndexOf(target)];
    const QRectF place = target == endOf(section) ? section.rect() : section.rectOf(target);
    return options.mode == Mode::Insert || overlaps(dragged, place) ? target : home();
}

int SectionTargets::afterStep(int target, Step step, double pageHeight,
                              const DragOptions& options) const {
    if (step == Step::Last)
        return endOf(m_layout.sections().back());
    if (step == Step::First) {
        const int end = endOf(m_layout.sections().front());
        const int first =
            m_layout.attributes().pinned.nthAbsent(m_layout.sections().front().firstTile());
        return first < m_layout.sections().front().end() && contains(first, options) ? first : end;
    }
    return crossesLines(step) ? afterVerticalStep(target, step, pageHeight)
                              : afterSidewaysStep(target, step == Step::Next ? 1 : -1);
}

/// Targets follow each other as the tiles do, with each section's end after its last tile.
int SectionTargets::afterSidewaysStep(int target, int direction) const {
    const std::vector<PlacedSection>& sections = m_layout.sections();
    int index = sectionIndexOf(target);
    int slot = target == endOf(sections[index]) ? sections[index].end() : target;
    for (slot += direction;; slot += direction) {
        const int first =
            sections[index].isFolded ? sections[index].end() : sections[index].firstTile();
        if (slot < first || slot > sections[index].end()) {
            index += direction;
            if (index < 0 || index == std::ssize(sections))
                return target;
            const bool startsAtEnd = direction < 0 || sections[index].isFolded;
            slot = startsAtEnd ? sections[index].end() : sections[index].firstTile();
        }
        const PlacedSection& section = sections[index];
        // For the section's own tiles, its end is the place of its last tile.
        if (slot == section.end() ? !holdsAllCarried(section)
                                  : m_layout.attributes().isTarget(slot))
            return slot == section.end() ? endOf(section) : slot;
    }
}

int SectionTargets::afterVerticalStep(int target, Step step, double pageHeight) const {
    const PlacedSection& from = m_layout.sections()[sectionIndexOf(target)];
    QRectF start = m_layout.rectOf(target == endOf(from) ? m_grabbed : target);
    if (target == endOf(from))
        start = {start.left(), from.top + from.height() - 1, start.width(), 1};
    const int found = searchLines(m_layout, start, step, pageHeight, [&](QPointF point) {
        const PlacedSection& section = m_layout.sectionAt(point.y());
        const FlowingLayout& tiles = *section.tiles;
        const QPointF local = point - section.tileOffset();
        const int tile = tiles.slotForKeyAt(local);
        // The key passes over bare room between tiles.
        if (section.isFolded || (tile < 0 && tiles.insertionSlotAt(local) == tiles.count()))
            return endOf(section);
        if (tile >= 0 && m_layout.attributes().isTarget(section.firstTile() + tile))
            return section.firstTile() + tile;
        // A pin in a section's only line must not make the key pass over that section.
        const bool hasOneLine = tiles.lineAt(0).bottom >= section.tilesHeight;
        return hasOneLine && section.heading != from.heading ? endOf(section) : -1;
    });
    return found < 0 ? target : found;
}

LayoutChange SectionTargets::changeFor(int target, const DragOptions& options) const {
    return OrderChange{reorderFor(target, options.mode)};
}

Reorder SectionTargets::reorderFor(int target, Mode mode) const {
    if (target == m_grabbed)
        return m_withPinsHeld.droppedOn(target, m_grabbed, mode);
    const PlacedSection& section = m_layout.sections()[sectionIndexOf(target)];
    const bool isEnd = target == endOf(section);
    const int ahead = m_carried.countBelow(m_grabbed);

    // A rank is a slot number with the pins left out. The run of carried tiles stays in the
    // section.
    const SlotSet& pinned = m_layout.attributes().pinned;
    const auto rankOf = [&](int slot) { return slot - pinned.countBelow(slot); };
    const int firstStart = rankOf(section.firstTile());
    const int lastStart = rankOf(section.end()) - m_carried.size();
    const bool swaps = mode == Mode::Swap && !isEnd && firstStart <= lastStart;
    if (swaps || holdsAllCarried(section)) {
        const int start =
            isEnd ? lastStart : std::clamp(rankOf(target) - ahead, firstStart, lastStart);
        return swaps ? m_withPinsHeld.droppedOn(pinned.nthAbsent(start + ahead), m_grabbed,
                                                Mode::Swap)
                     : m_withPinsHeld.gatheredAt(pinned.nthAbsent(start));
    }

    // Where the section's tiles begin and end once the carried ones are taken out.
    const int begin = section.firstTile() - m_carried.countBelow(section.firstTile());
    const int end = section.end() - m_carried.countBelow(section.end());
    const int wanted = begin + target - section.firstTile() - ahead;
    return m_withPinsShifting.gatheredAt(isEnd ? end : std::clamp(wanted, begin, end));
}

// Pins move with their sections, so the reorder is told of no pins.
HeadingTargets::HeadingTargets(const SectionLayout& layout, int grabbed, const SlotSet& carried)
    : m_layout(layout), m_grabbed(grabbed), m_length(carried.size()),
      m_lifted(layout.count(), {}, carried) {}

bool HeadingTargets::contains(int target, const DragOptions& /*options*/) const {
    return m_layout.attributes().headings.contains(target);
}

std::vector<Targets::Area> HeadingTargets::areasNear(const QRectF& dragged,
                                                     const DragOptions& /*options*/) const {
    const SectionStack& stack = m_layout.stack();
    const QRectF near = m_layout.metrics().around(dragged);
    const int last = stack.indexAt(near.bottom());
    std::vector<Area> areas;
    for (int index = stack.indexAt(near.top()); index <= last; ++index) {
        if (const PlacedSection section = stack.at(index); section.heading >= 0)
            areas.push_back({section.heading, section.rect()});
    }
    return areas;
}

int HeadingTargets::afterMiss(int target, const QRectF& /*dragged*/,
                              const DragOptions& /*options*/) {
    return target;
}

int HeadingTargets::afterStep(int target, Step step, double /*pageHeight*/,
                              const DragOptions& /*options*/) const {
    const SlotSet& headings = m_layout.attributes().headings;
    const int last = headings.size() - 1;
    if (step == Step::First || step == Step::Last)
        return headings.nth(step == Step::First ? 0 : last);
    const bool goesOn = step == Step::Next || step == Step::Down || step == Step::PageDown;
    return headings.nth(std::clamp(headings.countBelow(target) + (goesOn ? 1 : -1), 0, last));
}

LayoutChange HeadingTargets::changeFor(int target, const DragOptions& /*options*/) const {
    const int end = m_layout.stack().sectionOf(target).end();
    return OrderChange{m_lifted.gatheredAt(target > m_grabbed ? end - m_length : target)};
}

} // namespace swapgrid
