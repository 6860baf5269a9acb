#pragma once

#include "layout/layout.h"

#include <QHash>

namespace swapgrid {

/// The targets among tiles in their own sizes, with or without sections.
///
/// In swap mode they are the `places` that it is given, with the tiles' own rectangles. In insert
/// mode a target's rectangle is where the grabbed tile would land, found by trying the target on a
/// preview, so the gap is always under the hand, however unequal the neighbours are.
///
/// The end of a justified line and the start of the next are one place in the order, but two on the
/// board. A slot names the one in its own line, and that slot + count + 1 names the other.
class LineTargets final : public Targets {
public:
    LineTargets(const Layout& layout, std::unique_ptr<Targets> places, const SlotSet& carried);

    [[nodiscard]] int home() const override { return m_places->home(); }
    [[nodiscard]] bool contains(int target, const DragOptions& options) const override;
    [[nodiscard]] std::vector<Area> areasNear(const QRectF& dragged,
                                              const DragOptions& options) const override;
    [[nodiscard]] bool breaksTiesByDistance() const override { return true; }
    [[nodiscard]] int afterHit(int hit, const QRectF& dragged, Mode mode) override;
    [[nodiscard]] int afterMiss(int target, const QRectF& dragged,
                                const DragOptions& options) override;
    [[nodiscard]] int afterStep(int target, Step step, double pageHeight,
                                const DragOptions& options) const override;
    [[nodiscard]] LayoutChange changeFor(int target, const DragOptions& options) const override;
    [[nodiscard]] int renumbered(int target, int oldCount) const override;
    [[nodiscard]] int numberForHost(int target) const override {
        return target % (m_layout.count() + 1);
    }

private:
    /// Where an insert at `target` lands the grabbed tile; nothing if that is in a folded section.
    [[nodiscard]] std::optional<QRectF> landingOf(int target) const;
    /// The landings of the targets whose own places are in `region`, each rectangle once.
    [[nodiscard]] std::vector<Area> landingsOf(const QRectF& region, QSizeF tile) const;
    [[nodiscard]] bool isJustified() const {
        return m_layout.metrics().kind == LayoutKind::Justified;
    }

    const Layout& m_layout;
    std::unique_ptr<Targets> m_places;
    std::unique_ptr<Preview> m_preview; // to try targets on
    mutable QHash<int, std::optional<QRectF>> m_landings;
};

} // namespace swapgrid
