#pragma once

#include "layout/flow/section_layout.h"

namespace swapgrid {

/// The targets of a whole section that is dragged by its heading: every section, by its heading's
/// slot. The dragged section takes that one's place in the order, in either mode.
class HeadingTargets final : public Targets {
public:
    HeadingTargets(const SectionLayout& layout, int grabbed, const SlotSet& carried);

    [[nodiscard]] int home() const override { return m_grabbed; }
    [[nodiscard]] bool contains(int target, const DragOptions& options) const override;
    [[nodiscard]] std::vector<Area> areasNear(const QRectF& dragged,
                                              const DragOptions& options) const override;
    [[nodiscard]] bool survivesMiss(int target, const QRectF& dragged,
                                    const DragOptions& options) override;
    [[nodiscard]] int afterStep(int target, Step step, double pageHeight,
                                const DragOptions& options) const override;
    [[nodiscard]] LayoutChange changeFor(int target, const DragOptions& options) const override;

private:
    const SectionLayout& m_layout;
    int m_grabbed;
    int m_length;
    Reorder m_lifted;
};

} // namespace swapgrid
