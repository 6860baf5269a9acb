#pragma once

#include "layout/flow/span_target_finder.h"

namespace swapgrid {

/// The targets of the flow layout: every slot that is not pinned, by its number.
class FlowTargets final : public Targets {
public:
    FlowTargets(const FlowLayout& layout, int grabbed, const SlotSet& carried);

    [[nodiscard]] int home() const override { return m_grabbed; }
    [[nodiscard]] bool contains(int target, const DragOptions& options) const override;
    [[nodiscard]] std::vector<Area> areasNear(const QRectF& dragged,
                                              const DragOptions& options) const override;
    [[nodiscard]] int afterHit(int hit, const QRectF& dragged, Mode mode) override;
    [[nodiscard]] bool survivesMiss(int target, const QRectF& dragged,
                                    const DragOptions& options) override;
    [[nodiscard]] int afterStep(int target, Step step, double pageHeight,
                                const DragOptions& options) const override;
    [[nodiscard]] LayoutChange changeFor(int target, const DragOptions& options) const override;

private:
    const FlowLayout& m_layout;
    int m_grabbed;
    SlotSet m_carried;
    Reorder m_lifted;
    std::optional<SpanTargetFinder> m_spanFinder; // only for a tile larger than one cell
};

} // namespace swapgrid
