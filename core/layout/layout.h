#pragma once

#include "layout/grid_metrics.h"
#include "layout/preview.h"
#include "layout/slot_attributes.h"
#include "layout/targets.h"

#include <memory>
#include <optional>

namespace swapgrid {

/// Where the tiles stand in the model's own state, and what a drag or a resize can do to that. The
/// view, the drag, replay and the exports all ask it. A layout never changes.
class Layout : public Arrangement {
public:
    /// A scroll position, measured from a tile, so that it can be found again in another layout.
    struct Anchor {
        int slot = -1;
        double rowsDown = 0;
    };

    [[nodiscard]] const GridMetrics& metrics() const { return m_metrics; }
    [[nodiscard]] const SlotAttributes& attributes() const { return *m_attributes; }
    [[nodiscard]] const std::shared_ptr<const SlotAttributes>& sharedAttributes() const {
        return m_attributes;
    }
    [[nodiscard]] int count() const { return m_attributes->count; }

    /// How many grid rows there are. Every section has at least one.
    [[nodiscard]] virtual int rowCount() const = 0;
    /// A heading, or a hidden tile, counts as being in the first cell of its section.
    [[nodiscard]] virtual QRect cellsOf(int slot) const = 0;
    /// The inverse of positionOf().
    [[nodiscard]] virtual int slotAtPosition(int position) const { return position; }
    /// The slots that `area` overlaps.
    [[nodiscard]] virtual SlotSet slotsUnder(const QRectF& area) const;
    /// The slot that an arrow key finds in `cell`, or -1 if it should pass on.
    [[nodiscard]] virtual int slotForKeyAt(QPoint cell) const = 0;
    /// The slot before which something new at `point` belongs; count() after the last.
    [[nodiscard]] virtual int insertionSlotAt(QPointF point) const = 0;

    [[nodiscard]] Anchor anchorAt(double y) const;
    [[nodiscard]] double heightOf(const Anchor& anchor) const;

    /// The tiles that a drag of `grabbed` takes along.
    [[nodiscard]] virtual SlotSet carriedWith(int grabbed, const SlotSet& selection) const;
    [[nodiscard]] virtual std::unique_ptr<Targets> targetsFor(int grabbed,
                                                              const SlotSet& carried) const = 0;
    /// At first it shows the tiles at home.
    [[nodiscard]] virtual std::unique_ptr<Preview> previewFor(int grabbed,
                                                              const SlotSet& carried) const = 0;

    /// What it takes to give a tile these cells; nothing if it cannot have them.
    [[nodiscard]] virtual std::optional<CellChange> changeForResize(int slot,
                                                                    const QRect& cells) const;
    /// The board after a change from changeForResize(). The layout must outlive it.
    [[nodiscard]] virtual std::unique_ptr<const Arrangement>
    previewOfResize(const CellChange& change) const;

    /// Adds the tiles that are shown elsewhere than in their stored cells, which would otherwise
    /// jump into the room that `change` frees.
    [[nodiscard]] virtual CellChange withRelocatedTiles(CellChange change) const { return change; }

protected:
    Layout(const GridMetrics& metrics, std::shared_ptr<const SlotAttributes> attributes)
        : m_metrics(metrics), m_attributes(std::move(attributes)) {}

private:
    GridMetrics m_metrics;
    std::shared_ptr<const SlotAttributes> m_attributes;
};

/// The cell layout if `metrics` asks for it; otherwise the flow layout, in sections if there are
/// headings.
[[nodiscard]] std::unique_ptr<const Layout>
makeLayout(const GridMetrics& metrics, std::shared_ptr<const SlotAttributes> attributes);

} // namespace swapgrid
