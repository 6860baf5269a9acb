#pragma once

#include "layout/sections/section_layout.h"

namespace swapgrid {

/// Sections through a reorder. Only those that lose or gain a tile are flowed again.
///
/// A section above the landing place keeps its height until the drop. Were it to lose a line, all
/// below would rise, and the tile would land a line away from where it is held. A list closes up at
/// once, because its targets allow for that.
class SectionPreview final : public Preview {
public:
    SectionPreview(const SectionLayout& layout, int grabbed, const SlotSet& carried);

    void show(const LayoutChange& change, Mode mode) override;

    [[nodiscard]] QSizeF size() const override { return m_stack.size(); }
    [[nodiscard]] QRectF rectOf(int slot) const override;
    [[nodiscard]] std::vector<Placement> placementsIn(const QRectF& area) const override;
    [[nodiscard]] int positionOf(int slot) const override { return m_reorder.destinationOf(slot); }
    [[nodiscard]] int headingOf(int slot) const override;
    [[nodiscard]] int tileCountOf(int heading) const override;
    [[nodiscard]] bool isHidden(int slot) const override;
    [[nodiscard]] Placement stickyHeadingIn(const QRectF& area) const override;

private:
    void stackWithSectionMoved();
    void stackWithTilesMoved(const OrderChange& change);
    /// Where a section's tiles begin after the reorder; for the one after the last, one past the
    /// end.
    [[nodiscard]] int shownFirstTile(int index) const;
    /// The shapes of the tiles in those sections, by their slots after the reorder.
    [[nodiscard]] SlotAttributes shownShapes(const SlotSet& sections) const;

    const SectionLayout& m_layout;
    int m_grabbed;
    SlotSet m_carried;
    SlotSet m_sourceSections; // the indexes of those that the carried tiles come from
    Reorder m_reorder;
    std::vector<std::unique_ptr<const FlowingLayout>> m_changedFlows;
    SectionStack m_stack;
};

} // namespace swapgrid
