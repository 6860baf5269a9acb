#include "editor/tiles/shown_numbers.h"

#include <algorithm>

namespace swapgrid {

ShownNumbers::ShownNumbers(const TileGridView& view, const BoardModel& model)
    : m_view(view), m_model(model) {
    const auto recount = [this] { m_unnumberedBefore.clear(); };
    connect(&model, &BoardModel::aboutToEditTiles, this, recount);
    connect(&model, &BoardModel::reordered, this, recount);
    connect(&model, &BoardModel::modelReset, this, recount);
    connect(&view, &TileGridView::dragStarted, this, [this](const QModelIndex& grabbed) {
        m_grabbed = grabbed.row();
        m_carried = {};
        m_isAtHome = true;
    });
    connect(&view, &TileGridView::previewChanged, this, [this](const Reorder& preview) {
        m_isAtHome = preview.isIdentity();
        // The carried tiles are the same throughout a drag, and many take long to list.
        if (m_carried.isEmpty())
            m_carried = preview.carried();
    });
}

void ShownNumbers::update() {
    if (m_unnumberedBefore.empty())
        countSections();
    m_changes.clear();
    if (m_view.isDragging() && !m_carried.isEmpty() && !m_model.headings().isEmpty())
        findChanges();
}

int ShownNumbers::numberOf(const QModelIndex& tile) const {
    // In the middle of an edit, the view paints the tiles that are about to fade out.
    if (m_unnumberedBefore.empty())
        return 0;
    const int slot = m_view.shownSlot(tile);
    const SlotSet& headings = m_model.headings();
    const int heading = headings.isEmpty() ? -1 : shownHeadingOf(tile.row());
    if (heading < 0)
        return slot + 1;
    if (m_model.board().tiles[heading]->excluded)
        return 0;
    const int headingSlot = shownSlotOf(heading);
    if (m_model.board().grid.numbering == Numbering::Section)
        return slot - headingSlot;
    int unnumbered = m_unnumberedBefore[headings.countBelow(heading)];
    // A carried section keeps its numbers until it lands.
    if (m_view.isDragging() && m_carried.contains(heading))
        return tile.row() - unnumbered;
    for (const Change& change : m_changes) {
        unnumbered -= change.heading < heading ? change.restingWeight : 0;
        unnumbered += change.shownSlot < headingSlot ? change.shownWeight : 0;
    }
    return slot - unnumbered;
}

std::optional<std::pair<int, int>> ShownNumbers::numbersOfStack(const QModelIndex& tile) const {
    if (tile.row() != m_grabbed || m_isAtHome || m_carried.size() < 2 || !m_view.isDragging())
        return std::nullopt;
    return std::pair(numberOf(m_model.index(m_carried.nth(0))),
                     numberOf(m_model.index(m_carried.nth(m_carried.size() - 1))));
}

void ShownNumbers::countSections() {
    const Board& board = m_model.board();
    const std::vector<int> headings = m_model.headings().toVector();
    m_unnumberedBefore = {0};
    for (auto heading = headings.begin(); heading != headings.end(); ++heading) {
        const int end = heading + 1 == headings.end() ? board.count() : heading[1];
        const int weight = board.tiles[*heading]->excluded ? end - *heading : 1;
        m_unnumberedBefore.push_back(m_unnumberedBefore.back() + weight);
    }
}

/// Only the sections that the carried tiles come from, and those that they are shown in, can
/// change.
void ShownNumbers::findChanges() {
    const SlotSet& headings = m_model.headings();
    std::vector<SlotSet::Range> touched; // of sections, counted from 0
    for (const auto& [begin, end] : m_carried.ranges()) {
        touched.push_back(
            {std::max(0, headings.countBelow(begin + 1) - 1), headings.countBelow(end)});
        if (const int shownIn = shownHeadingOf(begin); shownIn >= 0)
            touched.push_back({headings.countBelow(shownIn), headings.countBelow(shownIn) + 1});
    }
    const bool movesSections = !m_carried.intersected(headings).isEmpty();
    for (const int section : SlotSet(std::move(touched)).toVector()) {
        const int heading = headings.nth(section);
        const int weight = m_unnumberedBefore[section + 1] - m_unnumberedBefore[section];
        Change change{heading, weight, shownSlotOf(heading), weight};
        if (!movesSections) {
            if (!m_model.board().tiles[heading]->excluded || section + 1 == headings.size())
                continue;
            change.shownWeight = shownSlotOf(headings.nth(section + 1)) - change.shownSlot;
        }
        m_changes.push_back(change);
    }
}

int ShownNumbers::shownSlotOf(int row) const {
    return m_view.shownSlot(m_model.index(row));
}

int ShownNumbers::shownHeadingOf(int row) const {
    return m_view.shownHeading(m_model.index(row)).row();
}

} // namespace swapgrid
