#include "layout/cells/cell_layout.h"

#include "layout/cells/cell_packing.h"
#include "layout/cells/cell_preview.h"
#include "layout/cells/cell_targets.h"
#include "layout/cells/make_room.h"

namespace swapgrid {

namespace {

std::vector<QRect> wantedCells(const SlotAttributes& attributes) {
    std::vector<QRect> tiles(attributes.count, QRect(noCell, QSize(1, 1)));
    for (size_t slot = 0; slot < std::min(tiles.size(), attributes.cells.size()); ++slot)
        tiles[slot].moveTopLeft(attributes.cells[slot]);
    for (const SlotAttributes::Span& span : attributes.spans)
        tiles[span.slot].setSize(span.cells);
    return tiles;
}

} // namespace

CellLayout::CellLayout(const GridMetrics& metrics, std::shared_ptr<const SlotAttributes> attributes)
    : Layout(metrics, std::move(attributes)), m_rowCount(metrics.minimumRows) {
    const std::vector<QPoint>& wanted = this->attributes().cells;
    const std::vector<QRect> tiles = settleCells(wantedCells(this->attributes()), metrics.columns);
    std::vector<int> relocated;
    m_cells.reserve(tiles.size());
    for (int slot = 0; slot < count(); ++slot) {
        const QRect& cells = tiles[slot];
        m_cells.emplace_back(cells);
        m_largest = m_largest.expandedTo(cells.size());
        m_rowCount = std::max(m_rowCount, cells.bottom() + 1);
        if (slot >= std::ssize(wanted) || wanted[slot] != cells.topLeft())
            relocated.push_back(slot);
    }
    m_order = readingOrder(tiles);
    m_relocated = SlotSet::of(relocated);
}

QRect CellLayout::cellsOf(int slot) const {
    return m_cells[slot].rect();
}

int CellLayout::countBefore(QPoint cell) const {
    const auto found = std::ranges::partition_point(
        m_order, [&](int slot) { return readsBefore(cellsOf(slot).topLeft(), cell); });
    return static_cast<int>(found - m_order.begin());
}

int CellLayout::positionOf(int slot) const {
    return countBefore(cellsOf(slot).topLeft());
}

std::vector<int> CellLayout::slotsIn(const QRect& cells) const {
    std::vector<int> found;
    if (cells.isEmpty())
        return found;
    // Only tiles that begin within the largest tile's reach can cover any of the cells.
    const int left = cells.left() - m_largest.width() + 1;
    int position = countBefore({left, cells.top() - m_largest.height() + 1});
    while (position < count()) {
        const int slot = m_order[position];
        const QRect tile = cellsOf(slot);
        if (tile.y() > cells.bottom())
            break;
        if (tile.intersects(cells))
            found.push_back(slot);
        // On a wide board a search is cheaper than a walk to the next tile within reach.
        constexpr int longWalk = 16;
        if (tile.x() < left - longWalk)
            position = countBefore({left, tile.y()});
        else if (tile.x() > cells.right() + longWalk)
            position = countBefore({left, tile.y() + 1});
        else
            ++position;
    }
    return found;
}

int CellLayout::slotInCell(QPoint cell) const {
    const std::vector<int> found = slotsIn({cell, cell});
    return found.empty() ? -1 : found.front();
}

std::vector<Placement> CellLayout::placementsIn(const QRectF& area) const {
    std::vector<Placement> placements;
    for (const int slot : slotsIn(grid().cellsIn(area)))
        placements.push_back({slot, rectOf(slot)});
    return placements;
}

std::vector<QRectF> CellLayout::freeCellsIn(const QRectF& area) const {
    return metrics().minimumRows > 0 ? freeCellsOf(*this, area, m_rowCount) : std::vector<QRectF>();
}

std::vector<QRectF> CellLayout::freeCellsOf(const Arrangement& shown, const QRectF& area,
                                            int rows) const {
    std::vector<QRect> taken;
    for (const Placement& placed : shown.placementsIn(area))
        taken.push_back(grid().cellsOf(placed.rect));
    QRect cells = grid().cellsIn(area);
    cells.setBottom(std::min(cells.bottom(), rows - 1));
    std::vector<QRectF> free;
    for (const QPoint cell : cellsNotIn(cells, taken))
        free.push_back(grid().rectOf({cell, cell}));
    return free;
}

Layout::Line CellLayout::lineAt(double y) const {
    const int row = grid().rowAt(y, m_rowCount);
    return {row * grid().rowPitch(), (row + 1) * grid().rowPitch()};
}

int CellLayout::slotForKeyAt(QPointF point) const {
    const QPoint cell = grid().cellNearest(point);
    const auto distanceOf = [&](int slot) {
        const QRect cells = cellsOf(slot);
        return std::max({0, cells.left() - cell.x(), cell.x() - cells.right()});
    };
    const std::vector<int> row = slotsIn({0, cell.y(), metrics().columns, 1});
    const auto nearest =
        std::ranges::min_element(row, [&](int a, int b) { return distanceOf(a) < distanceOf(b); });
    return nearest == row.end() ? -1 : *nearest;
}

int CellLayout::insertionSlotAt(QPointF point) const {
    const QPoint cell = grid().cellNearest(point);
    if (const int covering = slotInCell(cell); covering >= 0)
        return covering;
    const int position = countBefore(cell);
    return position < count() ? m_order[position] : count();
}

std::unique_ptr<Targets> CellLayout::targetsFor(int grabbed, const SlotSet& carried) const {
    return std::make_unique<CellTargets>(*this, grabbed, carried);
}

std::unique_ptr<Preview> CellLayout::previewFor(int /*grabbed*/, const SlotSet& /*carried*/) const {
    return std::make_unique<CellPreview>(*this);
}

std::optional<CellChange> CellLayout::changeForResize(int slot, const QRect& cells) const {
    const auto isOtherPin = [&](int other) {
        return other != slot && attributes().pinned.contains(other);
    };
    if (!QRect(0, 0, metrics().columns, rowLimit(metrics().columns)).contains(cells) ||
        std::ranges::any_of(slotsIn(cells), isOtherPin)) {
        return std::nullopt;
    }
    return makeRoomForInsert(*this, {{slot, cellsOf(slot), cells}});
}

CellChange CellLayout::withRelocatedTiles(CellChange change) const {
    if (change.isIdentity())
        return change;
    std::vector<CellChange::Move> stays;
    for (const int slot : m_relocated.toVector()) {
        if (!change.moveOf(slot))
            stays.push_back({slot, cellsOf(slot), cellsOf(slot)});
    }
    CellChange whole{{}, change.kind};
    std::ranges::merge(change.moves, stays, std::back_inserter(whole.moves),
                       [](const auto& a, const auto& b) { return a.row < b.row; });
    return whole;
}

} // namespace swapgrid
