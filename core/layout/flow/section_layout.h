#pragma once

#include "layout/flow/section_stack.h"

#include <map>

namespace swapgrid {

/// Makes and owns the flow layouts of sections. Sections of one length without spans share one.
class SectionFlows {
public:
    explicit SectionFlows(const GridMetrics& metrics) : m_metrics(metrics) {}

    /// For the slots from `begin` to before `end`, given a board's spans in order of slot.
    [[nodiscard]] const FlowLayout& flowOf(int begin, int end,
                                           const std::vector<SlotAttributes::Span>& spans);

private:
    GridMetrics m_metrics;
    std::map<int, std::unique_ptr<FlowLayout>> m_uniform; // by length
    std::vector<std::unique_ptr<FlowLayout>> m_withSpans;
};

/// The flow layout of a board that has headings: each section flows by itself, from a new line.
class SectionLayout final : public Layout {
public:
    SectionLayout(const GridMetrics& metrics, std::shared_ptr<const SlotAttributes> attributes);

    [[nodiscard]] const std::vector<PlacedSection>& sections() const { return m_sections; }
    [[nodiscard]] const SectionStack& stack() const { return m_stack; }
    [[nodiscard]] const PlacedSection& sectionAtRow(int row) const;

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

    [[nodiscard]] int rowCount() const override;
    [[nodiscard]] QRect cellsOf(int slot) const override;
    /// A rubber band takes tiles, and passes over headings.
    [[nodiscard]] SlotSet slotsUnder(const QRectF& area) const override;
    [[nodiscard]] int slotForKeyAt(QPoint cell) const override;
    [[nodiscard]] int insertionSlotAt(QPointF point) const override;
    /// A heading carries its section. Tiles carry neither headings nor hidden tiles.
    [[nodiscard]] SlotSet carriedWith(int grabbed, const SlotSet& selection) const override;
    [[nodiscard]] std::unique_ptr<Targets> targetsFor(int grabbed,
                                                      const SlotSet& carried) const override;
    [[nodiscard]] std::unique_ptr<Preview> previewFor(int grabbed,
                                                      const SlotSet& carried) const override;
    [[nodiscard]] std::optional<CellChange> changeForResize(int slot,
                                                            const QRect& cells) const override;

private:
    SectionFlows m_flows;
    std::vector<PlacedSection> m_sections;
    SectionStack m_stack{m_sections};
    SlotSet m_hidden;
};

} // namespace swapgrid
