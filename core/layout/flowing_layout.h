#pragma once

#include "layout/layout.h"

namespace swapgrid {

/// A layout in which a tile's place follows from its order. Sections stack these.
class FlowingLayout : public Layout {
public:
    /// How a preview rearranges the slots that this layout shows, which may be one section's.
    struct Rearrangement {
        const OrderChange& change;
        const SlotSet& carried;
        int firstBefore = 0; ///< the board's slot that is this layout's first
        int firstAfter = 0;  ///< the same after the change
    };

    /// The room near `area` that no tile takes. Each part has the first slot that follows it.
    [[nodiscard]] virtual std::vector<Placement> bareRoomNear(const QRectF& area) const = 0;
    /// The tiles that a strategy is tried on for a tile dragged to `area`.
    [[nodiscard]] std::vector<Placement> tilesNear(const QRectF& area) const {
        return placementsIn(metrics().around(area));
    }
    /// The height of the line that is kept open in a section with no tiles, with its gap.
    [[nodiscard]] virtual double emptyLineHeight() const = 0;
    /// This layout as a preview shows it, with `tiles` in place of its own.
    [[nodiscard]] virtual std::unique_ptr<const FlowingLayout>
    rearranged(SlotAttributes tiles, const Rearrangement& how) const = 0;

protected:
    using Layout::Layout;
};

/// The layout of `metrics`, taking no notice of headings.
[[nodiscard]] std::unique_ptr<const FlowingLayout>
makeFlowingLayout(const GridMetrics& metrics, std::shared_ptr<const SlotAttributes> attributes);

/// The targets of a flowing layout: every slot that is not pinned, by its number.
class SlotTargets : public Targets {
public:
    SlotTargets(const FlowingLayout& layout, int grabbed, const SlotSet& carried);

    [[nodiscard]] int home() const override { return m_grabbed; }
    [[nodiscard]] bool contains(int target, const DragOptions& options) const override;
    [[nodiscard]] std::vector<Area> areasNear(const QRectF& dragged,
                                              const DragOptions& options) const override;
    [[nodiscard]] int afterMiss(int target, const QRectF& dragged,
                                const DragOptions& options) override;
    [[nodiscard]] int afterStep(int target, Step step, double pageHeight,
                                const DragOptions& options) const override;
    [[nodiscard]] LayoutChange changeFor(int target, const DragOptions& options) const override;

private:
    const FlowingLayout& m_layout;
    int m_grabbed;
    SlotSet m_carried;
    Reorder m_lifted;
};

/// The first number from 0 to `count` for which `isBefore` is false. It is true of all lower ones.
template <typename IsBefore>
[[nodiscard]] int partitionPoint(int count, IsBefore isBefore) {
    int low = 0;
    while (low < count) {
        const int middle = low + (count - low) / 2;
        if (isBefore(middle))
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

} // namespace swapgrid
