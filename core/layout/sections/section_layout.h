#pragma once

#include "layout/sections/section_stack.h"

namespace swapgrid {

/// A board that has headings: each section flows by itself, from a new line.
class SectionLayout final : public Layout {
public:
    SectionLayout(const GridMetrics& metrics, std::shared_ptr<const SlotAttributes> attributes);

    [[nodiscard]] const std::vector<PlacedSection>& sections() const { return m_sections; }
    [[nodiscard]] const SectionStack& stack() const { return m_stack; }
    [[nodiscard]] const PlacedSection& sectionAt(double y) const {
        return m_sections[m_stack.indexAt(y)];
    }

    [[nodiscard]] QSizeF size() const override { return m_stack.size(); }
    [[nodiscard]] QRectF rectOf(int slot) const override;
    [[nodiscard]] std::vector<Placement> placementsIn(const QRectF& area) const override {
        return m_stack.placementsIn(area);
    }
    [[nodiscard]] int headingOf(int slot) const override { return m_stack.sectionOf(slot).heading; }
    [[nodiscard]] int tileCountOf(int heading) const override;
    [[nodiscard]] bool isHidden(int slot) const override { return m_stack.isHidden(slot); }
    [[nodiscard]] Placement stickyHeadingIn(const QRectF& area) const override {
        return m_stack.stickyHeadingIn(area);
    }

    /// A rubber band takes tiles, and passes over headings.
    [[nodiscard]] SlotSet slotsUnder(const QRectF& area) const override;
    [[nodiscard]] Line lineAt(double y) const override;
    /// A short line gives its last tile, and a section with no tile on show gives its heading.
    [[nodiscard]] int slotForKeyAt(QPointF point) const override;
    [[nodiscard]] int insertionSlotAt(QPointF point) const override;
    /// A heading carries its section. Tiles carry neither headings nor hidden tiles.
    [[nodiscard]] SlotSet carriedWith(int grabbed, const SlotSet& selection) const override;
    [[nodiscard]] std::unique_ptr<Targets> targetsFor(int grabbed,
                                                      const SlotSet& carried) const override;
    [[nodiscard]] std::unique_ptr<Preview> previewFor(int grabbed,
                                                      const SlotSet& carried) const override;

private:
    std::vector<std::unique_ptr<const FlowingLayout>> m_flows; // which sections may share
    std::vector<PlacedSection> m_sections;
    SectionStack m_stack{m_sections};
    SlotSet m_hidden;
};

} // namespace swapgrid
