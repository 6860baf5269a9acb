#include "drag/gathering.h"

namespace swapgrid {
namespace {

/// A heading carries its section as one block, and cell tiles keep their shape.
bool canGather(const Layout& layout, int grabbed, const SlotSet& carried) {
    return carried.size() > 1 && layout.metrics().kind != LayoutKind::Cells &&
           !layout.attributes().headings.contains(grabbed);
}

SlotSet slotAlone(int slot) {
    return SlotSet::range(slot, slot + 1);
}

class GatheringTargets final : public Targets {
public:
    GatheringTargets(const Layout& layout, int grabbed, const SlotSet& carried)
        : m_attributes(layout.attributes()), m_grabbed(grabbed), m_carried(carried),
          m_alone(layout.targetsFor(grabbed, slotAlone(grabbed))),
          m_together(layout.targetsFor(grabbed, carried)),
          m_withPinsHeld(layout.count(), m_attributes.pinned, carried),
          m_withPinsShifting(layout.count(), {}, carried) {}

    [[nodiscard]] int home() const override { return m_alone->home(); }
    [[nodiscard]] bool contains(int target, const DragOptions& options) const override {
        return in(options.mode).contains(target, options);
    }
    [[nodiscard]] std::vector<Area> areasNear(const QRectF& dragged,
                                              const DragOptions& options) const override {
        return in(options.mode).areasNear(dragged, options);
    }
    [[nodiscard]] bool breaksTiesByDistance() const override {
        return m_alone->breaksTiesByDistance();
    }
    [[nodiscard]] int afterHit(int hit, const QRectF& dragged, Mode mode) override {
        return in(mode).afterHit(hit, dragged, mode);
    }
    [[nodiscard]] int afterMiss(int target, const QRectF& dragged,
                                const DragOptions& options) override {
        return in(options.mode).afterMiss(target, dragged, options);
    }
    [[nodiscard]] int afterStep(int target, Step step, double pageHeight,
                                const DragOptions& options) const override {
        return in(options.mode).afterStep(target, step, pageHeight, options);
    }
    [[nodiscard]] int renumbered(int target, int oldCount) const override {
        return m_alone->renumbered(target, oldCount);
    }
    [[nodiscard]] int numberForHost(int target) const override {
        return m_alone->numberForHost(target);
    }

    [[nodiscard]] LayoutChange changeFor(int target, const DragOptions& options) const override {
        if (options.mode == Mode::Swap)
            return m_together->changeFor(target, options);
        auto change = std::get<OrderChange>(m_alone->changeFor(target, options));
        change.ofGrabbedAlone = change.reorder;
        change.reorder = target == home() ? m_withPinsHeld : gatheredInGapOf(change.reorder);
        return change;
    }

private:
    [[nodiscard]] Targets& in(Mode mode) const {
        return mode == Mode::Insert ? *m_alone : *m_together;
    }

    /// Pins hold their places unless a tile changes section.
    [[nodiscard]] Reorder gatheredInGapOf(const Reorder& alone) const {
        const int landing = alone.destinationOf(m_grabbed);
        const int afterGap = landing > m_grabbed ? landing + 1 : landing;
        const int start = afterGap - m_carried.countBelow(afterGap);
        const SlotSet& headings = m_attributes.headings;
        const int section = headings.countBelow(afterGap);
        if (headings.countBelow(m_carried.nth(0)) != section ||
            headings.countBelow(m_carried.ranges().back().end) != section) {
            return m_withPinsShifting.gatheredAt(start);
        }
        const SlotSet& pinned = m_attributes.pinned;
        return m_withPinsHeld.gatheredAt(pinned.nthAbsent(start - pinned.countBelow(afterGap)));
    }

    const SlotAttributes& m_attributes;
    int m_grabbed;
    SlotSet m_carried;
    std::unique_ptr<Targets> m_alone;
    std::unique_ptr<Targets> m_together;
    Reorder m_withPinsHeld;
    Reorder m_withPinsShifting;
};

/// In insert mode its rectangles are those of the grabbed tile's move alone, while positions and
/// sections are those after the drop, so that tiles show the numbers that they will take.
class GatheringPreview final : public Preview {
public:
    GatheringPreview(const Layout& layout, int grabbed, const SlotSet& carried, Mode mode)
        : m_layout(layout), m_grabbed(grabbed), m_carried(carried),
          m_others(carried.without(slotAlone(grabbed))),
          m_alone(layout.previewFor(grabbed, slotAlone(grabbed))),
          m_together(layout.previewFor(grabbed, carried)), m_mode(mode) {}

    void show(const LayoutChange& change, Mode mode) override {
        auto order = std::get<OrderChange>(change);
        m_mode = mode;
        m_dropped = order.reorder;
        if (mode == Mode::Insert)
            order.reorder = order.ofGrabbedAlone;
        shown().show(order, mode);
    }
    [[nodiscard]] SlotSet ghosts() const override {
        return m_mode == Mode::Insert ? m_others : SlotSet();
    }

    [[nodiscard]] QSizeF size() const override { return shown().size(); }
    [[nodiscard]] QRectF rectOf(int slot) const override { return shown().rectOf(slot); }
    [[nodiscard]] QRectF estimatedRectOf(int slot) const override {
        return shown().estimatedRectOf(slot);
    }
    [[nodiscard]] std::vector<Placement> placementsIn(const QRectF& area) const override {
        return shown().placementsIn(area);
    }
    [[nodiscard]] bool isHidden(int slot) const override { return shown().isHidden(slot); }
    [[nodiscard]] Placement stickyHeadingIn(const QRectF& area) const override {
        return shown().stickyHeadingIn(area);
    }

    [[nodiscard]] int positionOf(int slot) const override { return m_dropped.destinationOf(slot); }
    [[nodiscard]] int headingOf(int slot) const override {
        return shown().headingOf(isGathering() && m_carried.contains(slot) ? m_grabbed : slot);
    }
    [[nodiscard]] int tileCountOf(int heading) const override {
        if (!isGathering())
            return shown().tileCountOf(heading);
        const int resting = m_layout.tileCountOf(heading);
        const int leaving =
            m_carried.countBelow(heading + 1 + resting) - m_carried.countBelow(heading);
        return resting - leaving + (headingOf(m_grabbed) == heading ? m_carried.size() : 0);
    }

private:
    [[nodiscard]] Preview& shown() const { return m_mode == Mode::Insert ? *m_alone : *m_together; }
    [[nodiscard]] bool isGathering() const {
        return m_mode == Mode::Insert && !m_dropped.isIdentity();
    }

    const Layout& m_layout;
    int m_grabbed;
    SlotSet m_carried;
    SlotSet m_others;
    std::unique_ptr<Preview> m_alone;
    std::unique_ptr<Preview> m_together;
    Mode m_mode;
    Reorder m_dropped;
};

} // namespace

std::unique_ptr<Targets> targetsOfDrag(const Layout& layout, int grabbed, const SlotSet& carried) {
    if (canGather(layout, grabbed, carried))
        return std::make_unique<GatheringTargets>(layout, grabbed, carried);
    return layout.targetsFor(grabbed, carried);
}

std::unique_ptr<Preview> previewOfDrag(const Layout& layout, int grabbed, const SlotSet& carried,
                                       Mode mode) {
    if (canGather(layout, grabbed, carried))
        return std::make_unique<GatheringPreview>(layout, grabbed, carried, mode);
    return layout.previewFor(grabbed, carried);
}

} // namespace swapgrid
