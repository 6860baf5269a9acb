#pragma once

#include "layout/sections/section_layout.h"

namespace swapgrid {

/// The targets of tiles among sections. A tile's slot is a target as without sections. A
/// heading's slot means "at the end of that section", and the slot count means the end of the tiles
/// before the first heading.
class SectionTargets final : public Targets {
public:
    SectionTargets(const SectionLayout& layout, int grabbed, const SlotSet& carried);

    [[nodiscard]] int home() const override { return m_grabbed; }
    [[nodiscard]] bool contains(int target, const DragOptions& options) const override;
    [[nodiscard]] std::vector<Area> areasNear(const QRectF& dragged,
                                              const DragOptions& options) const override;
    [[nodiscard]] int afterMiss(int target, const QRectF& dragged,
                                const DragOptions& options) override;
    [[nodiscard]] int afterStep(int target, Step step, double pageHeight,
                                const DragOptions& options) const override;
    [[nodiscard]] LayoutChange changeFor(int target, const DragOptions& options) const override;
    [[nodiscard]] int renumbered(int target, int oldCount) const override {
        return target == oldCount ? m_layout.count() : target;
    }

private:
    [[nodiscard]] int endOf(const PlacedSection& section) const;
    [[nodiscard]] int sectionIndexOf(int target) const;
    [[nodiscard]] bool holdsAllCarried(const PlacedSection& section) const;
    void addAreas(const PlacedSection& section, const QRectF& dragged, Mode mode,
                  std::vector<Area>& areas) const;
    [[nodiscard]] int afterSidewaysStep(int target, int direction) const;
    [[nodiscard]] int afterVerticalStep(int target, Step step, double pageHeight) const;
    [[nodiscard]] Reorder reorderFor(int target, Mode mode) const;

    const SectionLayout& m_layout;
    int m_grabbed;
    SlotSet m_carried;
    // Within a section, and in a swap, the pins keep their slots. When tiles are inserted from
    // another section the headings shift, and the pins must shift with them.
    Reorder m_withPinsHeld;
    Reorder m_withPinsShifting;
};

/// The targets of a whole section that is dragged by its heading: every section, by its heading's
/// slot. The dragged section takes that one's place in the order, in either mode.
class HeadingTargets final : public Targets {
public:
    HeadingTargets(const SectionLayout& layout, int grabbed, const SlotSet& carried);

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
    const SectionLayout& m_layout;
    int m_grabbed;
    int m_length;
    Reorder m_lifted;
};

} // namespace swapgrid
