#include "layout/cells/cell_preview.h"

namespace swapgrid {

namespace {

using Moves = std::vector<CellChange::Move>;
using MoveEnd = QRect CellChange::Move::*;

Moves inReadingOrder(Moves moves, MoveEnd end) {
    std::ranges::sort(moves, [end](const CellChange::Move& a, const CellChange::Move& b) {
        return readsBefore((a.*end).topLeft(), (b.*end).topLeft());
    });
    return moves;
}

int movesBefore(const Moves& moves, MoveEnd end, QPoint cell) {
    const auto found = std::ranges::partition_point(moves, [=](const CellChange::Move& move) {
        return readsBefore((move.*end).topLeft(), cell);
    });
    return static_cast<int>(found - moves.begin());
}

} // namespace

void CellPreview::show(const LayoutChange& change, Mode /*mode*/) {
    m_change = std::get<CellChange>(change);
    m_leaving = inReadingOrder(m_change.moves, &CellChange::Move::from);
    m_arriving = inReadingOrder(m_change.moves, &CellChange::Move::to);
    m_rowCount = m_layout.rowCount();
    for (const CellChange::Move& move : m_arriving)
        m_rowCount = std::max(m_rowCount, move.to.bottom() + 1);
    // Tiles that only trade places leave the others' numbers, and the free cells, as they were.
    m_isLocal = std::ranges::equal(m_leaving, m_arriving, [](const auto& left, const auto& taken) {
        return left.from == taken.to;
    });
}

QSizeF CellPreview::size() const {
    return m_layout.grid().boardSize(std::max(m_rowCount, m_layout.rowCount() + 1));
}

QRect CellPreview::cellsOf(int slot) const {
    const CellChange::Move* move = m_change.moveOf(slot);
    return move ? move->to : m_layout.cellsOf(slot);
}

QRectF CellPreview::rectOf(int slot) const {
    return m_layout.grid().rectOf(cellsOf(slot));
}

std::vector<Placement> CellPreview::placementsIn(const QRectF& area) const {
    const QRect cells = m_layout.grid().cellsIn(area);
    std::vector<Placement> found = m_layout.placementsIn(area);
    std::erase_if(found, [this](const Placement& placed) { return m_change.moveOf(placed.slot); });
    auto move = m_arriving.begin() +
                movesBefore(m_arriving, &CellChange::Move::to, {0, cells.top() - maxSpan});
    for (; move != m_arriving.end() && move->to.y() <= cells.bottom(); ++move) {
        if (!cells.isEmpty() && move->to.intersects(cells))
            found.push_back({move->row, m_layout.grid().rectOf(move->to)});
    }
    std::ranges::sort(found, [](const Placement& a, const Placement& b) {
        return std::pair(a.rect.y(), a.rect.x()) < std::pair(b.rect.y(), b.rect.x());
    });
    return found;
}

int CellPreview::positionOf(int slot) const {
    const QPoint cell = cellsOf(slot).topLeft();
    return m_layout.countBefore(cell) - movesBefore(m_leaving, &CellChange::Move::from, cell) +
           movesBefore(m_arriving, &CellChange::Move::to, cell);
}

std::vector<QRectF> CellPreview::freeCellsIn(const QRectF& area) const {
    return m_layout.freeCellsOf(*this, area, std::max(m_rowCount, m_layout.rowCount() + 1));
}

} // namespace swapgrid
