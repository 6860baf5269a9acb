#include "layout/cells/cell_targets.h"

#include "geometry/shapes.h"
#include "layout/cells/cell_packing.h"
#include "layout/cells/make_room.h"

namespace swapgrid {

namespace {

/// The grid rows that a step goes down by: negative for up, and 0 for a step along a row.
int rowsOfStep(Step step, double rowsInPage) {
    if (!crossesLines(step))
        return 0;
    const bool isPage = step == Step::PageUp || step == Step::PageDown;
    const int rows = isPage ? std::max(1, static_cast<int>(rowsInPage)) : 1;
    return step == Step::Up || step == Step::PageUp ? -rows : rows;
}

} // namespace

CellTargets::CellTargets(const CellLayout& layout, int grabbed, const SlotSet& carried)
    : m_layout(layout), m_grabbed(grabbed), m_carried(carried), m_home(layout.cellsOf(grabbed)) {
    QRect shape = m_home;
    for (const int slot : carried.toVector())
        shape |= layout.cellsOf(slot);
    const int columns = layout.metrics().columns;
    const int lastTop = std::min(layout.rowCount(), rowLimit(columns) - shape.height());
    m_corners = QRect(QPoint(0, 0), QPoint(columns - shape.width(), lastTop))
                    .translated(m_home.topLeft() - shape.topLeft());
}

int CellTargets::targetAt(QPoint cell) const {
    return cell.y() * m_layout.metrics().columns + cell.x();
}

QPoint CellTargets::cellOf(int target) const {
    return {target % m_layout.metrics().columns, target / m_layout.metrics().columns};
}

bool CellTargets::sizesStay(const DragOptions& options) const {
    return options.sizes == Sizes::Stay && options.mode == Mode::Swap && m_carried.size() == 1;
}

int CellTargets::partnerAt(QPoint corner, const DragOptions& options) const {
    const int slot = sizesStay(options) ? m_layout.slotInCell(corner) : -1;
    const bool isPartner = slot != m_grabbed && m_layout.attributes().isTarget(slot) &&
                           m_layout.cellsOf(slot).topLeft() == corner;
    return isPartner ? slot : -1;
}

std::optional<QRect> CellTargets::landingAt(QPoint corner, const DragOptions& options) const {
    if (const int partner = partnerAt(corner, options); partner >= 0)
        return m_layout.cellsOf(partner);
    if (!m_corners.contains(corner) || coversPin(corner - m_home.topLeft()))
        return std::nullopt;
    const QRect cells(corner, m_home.size());
    // With Sizes::Stay, a landing whose corner is inside a tile must cover no second tile.
    if (sizesStay(options) && m_layout.slotInCell(corner) >= 0 &&
        m_layout.slotsIn(cells) != std::vector{m_grabbed}) {
        return std::nullopt;
    }
    return cells;
}

bool CellTargets::coversPin(QPoint shift) const {
    const SlotSet& pinned = m_layout.attributes().pinned;
    if (pinned.isEmpty())
        return false;
    if (const auto known = m_coversPin.constFind(shift); known != m_coversPin.cend())
        return *known;
    const auto anyMeets = [this](const SlotSet& moved, QPoint by, const SlotSet& others) {
        return std::ranges::any_of(moved.toVector(), [&](int slot) {
            return std::ranges::any_of(m_layout.slotsIn(m_layout.cellsOf(slot).translated(by)),
                                       [&](int other) { return others.contains(other); });
        });
    };
    // Loop over the carried tiles or over the pins, whichever are fewer.
    return m_coversPin[shift] = m_carried.size() <= pinned.size()
                                    ? anyMeets(m_carried, shift, pinned)
                                    : anyMeets(pinned, -shift, m_carried);
}

bool CellTargets::contains(int target, const DragOptions& options) const {
    return target >= 0 && landingAt(cellOf(target), options).has_value();
}

std::vector<Targets::Area> CellTargets::areasNear(const QRectF& dragged,
                                                  const DragOptions& options) const {
    const CellGrid grid = m_layout.grid();
    const QRect near = grid.cellsIn(m_layout.metrics().around(dragged));
    std::vector<Area> areas;
    if (near.isEmpty())
        return areas;
    const QSize reach =
        (sizesStay(options) ? QSize(maxSpan, maxSpan) : m_home.size()) - QSize(1, 1);
    for (int row = std::max(0, near.top() - reach.height()); row <= near.bottom(); ++row) {
        for (int column = std::max(0, near.left() - reach.width()); column <= near.right();
             ++column) {
            const std::optional<QRect> cells = landingAt({column, row}, options);
            if (cells && cells->intersects(near))
                areas.push_back({targetAt({column, row}), grid.rectOf(*cells)});
        }
    }
    return areas;
}

int CellTargets::afterMiss(int target, const QRectF& dragged, const DragOptions& options) {
    const std::optional<QRect> cells = landingAt(cellOf(target), options);
    return cells && overlaps(dragged, m_layout.grid().rectOf(*cells)) ? target : home();
}

/// With Sizes::Stay, a key that reaches any cell of a tile aims at that tile.
std::optional<int> CellTargets::targetForKeyAt(QPoint cell, const DragOptions& options) const {
    const int slot = sizesStay(options) ? m_layout.slotInCell(cell) : -1;
    const QPoint corner = slot < 0 ? cell : m_layout.cellsOf(slot).topLeft();
    return landingAt(corner, options) ? std::optional(targetAt(corner)) : std::nullopt;
}

int CellTargets::afterStep(int target, Step step, double pageHeight,
                           const DragOptions& options) const {
    const QRect board(0, 0, m_layout.metrics().columns, m_corners.bottom() + 1);
    if (step == Step::First || step == Step::Last) {
        const int end = targetAt({0, m_layout.rowCount() - m_home.height() + 1});
        for (int n = 0; n < end; ++n) {
            if (const auto found =
                    targetForKeyAt(cellOf(step == Step::First ? n : end - 1 - n), options))
                return *found;
        }
        return target;
    }
    const int rows = rowsOfStep(step, pageHeight / m_layout.grid().rowPitch());
    const QPoint direction =
        rows != 0 ? QPoint(0, rows < 0 ? -1 : 1) : QPoint(step == Step::Next ? 1 : -1, 0);
    QPoint cell = cellOf(target);
    cell.setY(std::clamp(cell.y() + rows, m_corners.top(), m_corners.bottom()));
    for (; board.contains(cell); cell += direction) {
        if (const std::optional<int> found = targetForKeyAt(cell, options);
            found && *found != target)
            return *found;
    }
    return target;
}

LayoutChange CellTargets::changeFor(int target, const DragOptions& options) const {
    const QPoint corner = cellOf(target);
    if (target == home() || !contains(target, options))
        return CellChange();
    std::vector<CellChange::Move> moves;
    if (const int partner = partnerAt(corner, options); partner >= 0) {
        const QRect place = m_layout.cellsOf(partner);
        moves = {{m_grabbed, m_home, place}, {partner, place, m_home}};
    } else {
        for (const int slot : m_carried.toVector()) {
            const QRect cells = m_layout.cellsOf(slot);
            moves.push_back({slot, cells, cells.translated(corner - m_home.topLeft())});
        }
    }
    return options.mode == Mode::Swap ? makeRoomForSwap(m_layout, moves)
                                      : makeRoomForInsert(m_layout, moves);
}

} // namespace swapgrid
