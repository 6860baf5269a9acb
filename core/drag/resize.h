#pragma once

#include "layout/layout.h"

namespace swapgrid {

/// The least and the greatest span that resizing gives a tile.
struct SpanLimits {
    QSize least{1, 1};
    QSize greatest{maxSpan, maxSpan};
};

/// One resize in progress. It snaps the dragged edges to cells, and stops where the layout does.
class Resize {
public:
    /// `edges` are those that move, in board coordinates. A tile that is outside its
    /// `limits` already may stay so.
    Resize(std::shared_ptr<const Layout> layout, int slot, Qt::Edges edges, SpanLimits limits);

    /// The edges of a tile that can be moved; none if it cannot be resized.
    [[nodiscard]] static Qt::Edges movableEdges(const Layout& layout, int slot);

    /// `offset` is how far the pointer is from where it began. Returns whether change() changed.
    bool dragBy(QPointF offset);
    /// Moves the edges on by whole cells, as a key does.
    bool stepBy(QPoint cells);

    [[nodiscard]] int slot() const { return m_slot; }
    [[nodiscard]] QSize span() const { return cellsFor(m_steps).size(); }
    [[nodiscard]] const CellChange& change() const { return m_change; }
    /// The board after change(). The layout must outlive it.
    [[nodiscard]] std::unique_ptr<const Arrangement> preview() const;
    /// change(), with any other moves that the model must store along with it.
    [[nodiscard]] CellChange changeToCommit() const;

private:
    [[nodiscard]] QRect cellsFor(QPoint steps) const;
    [[nodiscard]] bool isAllowed(QSize span) const;
    /// What it takes to give the tile these cells; nothing if it cannot have them.
    [[nodiscard]] std::optional<CellChange> changeFor(const QRect& cells) const;
    bool moveEdges(QPoint wanted);

    std::shared_ptr<const Layout> m_layout;
    int m_slot;
    Qt::Edges m_edges;
    QRect m_start;
    SpanLimits m_limits;
    QPoint m_pointerSteps; // where the pointer has the edges, in cells from the start
    QPoint m_steps;        // where they are
    CellChange m_change{{}, CellChange::Kind::Resize};
};

} // namespace swapgrid
