#pragma once

#include "layout/grid_metrics.h"

#include "layout/slot_attributes.h"
#include "layout/targets.h"

#include <functional>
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
        double tilesDown = 0; ///< in heights of that tile
    };
    /// The heights that one line of tiles takes, with the gap above it. Lines follow each other
    /// without a break, and a heading belongs to the first line of its section.
    struct Line {
        double top = 0;
        double bottom = 0;
    };

    [[nodiscard]] const GridMetrics& metrics() const { return m_metrics; }
    [[nodiscard]] const SlotAttributes& attributes() const { return *m_attributes; }
    [[nodiscard]] const std::shared_ptr<const SlotAttributes>& sharedAttributes() const {
        return m_attributes;
    }
    [[nodiscard]] int count() const { return m_attributes->count; }

    /// The inverse of positionOf().
    [[nodiscard]] virtual int slotAtPosition(int position) const { return position; }
    /// The slots that `area` overlaps.
    [[nodiscard]] virtual SlotSet slotsUnder(const QRectF& area) const;
    /// The line nearest a height on the board.
    [[nodiscard]] virtual Line lineAt(double y) const = 0;
    /// The slot that an arrow key finds at `point`, or -1 if it should pass on to the next line.
    [[nodiscard]] virtual int slotForKeyAt(QPointF point) const = 0;
    /// The slot before which something new at `point` belongs; count() after the last.
    [[nodiscard]] virtual int insertionSlotAt(QPointF point) const = 0;

    [[nodiscard]] Anchor anchorAt(double y) const;
    [[nodiscard]] double heightOf(const Anchor& anchor) const;

    /// The tiles that a drag of `grabbed` takes along.
    [[nodiscard]] virtual SlotSet carriedWith(int grabbed, const SlotSet& selection) const;
    [[nodiscard]] virtual std::unique_ptr<Targets> targetsFor(int grabbed,
                                                              const SlotSet& carried) const = 0;
    /// A new preview shows the tiles at home.
    [[nodiscard]] virtual std::unique_ptr<Preview> previewFor(int grabbed,
                                                              const SlotSet& carried) const = 0;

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

[[nodiscard]] inline bool crossesLines(Step step) {
    return step == Step::Up || step == Step::Down || step == Step::PageUp || step == Step::PageDown;
}

/// Follows a step that crosses lines, from the tile at `from`. `pick` is given a point in each line
/// in turn, straight above or below the tile, until it returns a number other than -1.
[[nodiscard]] int searchLines(const Layout& layout, const QRectF& from, Step step,
                              double pageHeight, const std::function<int(QPointF)>& pick);

/// The slot that a key leads to from `slot`, passing over those that `accepts` turns down; `slot`
/// itself if there is none that way.
[[nodiscard]] int stepFrom(const Layout& layout, int slot, Step step, double pageHeight,
                           const std::function<bool(int)>& accepts);

} // namespace swapgrid
