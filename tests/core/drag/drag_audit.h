#pragma once

#include "core/layout/naive_board.h"
#include "drag/drag_machine.h"

#include <QLineF>

#include <map>
#include <optional>

namespace swapgrid::naive {

/// Watches the real state machine, and holds every step against the sentences of
/// docs/strategies.md. It decides nothing itself: it finds hits and landing places by trying every
/// slot, and asks only whether what the machine did is allowed.
class DragAudit {
public:
    DragAudit(Items items, const GridMetrics& grid, const DragOptions& options)
        : m_items(std::move(items)), m_grid(grid) {
        m_machine.handle({0, DragOptionsChange::between({}, options)});
    }

    /// A press names its selection by the tiles' ids.
    void play(DragEvent event) {
        while (m_machine.drag() &&
               m_machine.drag()->lock().opensAt().value_or(event.time + 1) <= event.time) {
            const Millis due = *m_machine.drag()->lock().opensAt();
            m_machine.openLockDueBy(due);
            audit(due);
        }
        if (auto* press = std::get_if<DragEvent::Press>(&event.input)) {
            lift(*press);
            return;
        }
        if (const auto* release = std::get_if<DragEvent::Release>(&event.input)) {
            drop(*release, event.time);
            return;
        }
        const DragOptions was = m_machine.options();
        m_machine.handle(event);
        if (!m_machine.drag())
            return;
        if (const auto* target = std::get_if<DragEvent::Target>(&event.input)) {
            if (m_items[target->slot].pinned) {
                require(state().wish == m_last.wish, "a pin is no target");
                return;
            }
            require(state().wish == target->slot, "a key names the target outright");
            m_followsPointer = false;
            m_holdFrom.reset();
        } else if (std::holds_alternative<DragEvent::Move>(event.input)) {
            m_followsPointer = true;
        } else if (was.strategy != options().strategy || was.guard != options().guard ||
                   was.mode != options().mode) {
            m_holdFrom.reset();
            m_lockedUntil.reset();
        } else {
            require(state().wish == m_last.wish, "other options move nothing");
            return;
        }
        audit(event.time);
    }

    [[nodiscard]] const Items& items() const { return m_items; }
    /// When the preview changed, and to which slot.
    [[nodiscard]] const std::vector<std::pair<Millis, int>>& changes() const { return m_changes; }
    /// The first rule that was broken, if any.
    [[nodiscard]] const QString& broken() const { return m_broken; }

private:
    [[nodiscard]] const Evaluation& state() const { return m_machine.drag()->evaluation(); }
    [[nodiscard]] const DragOptions& options() const { return m_machine.options(); }

    void require(bool holds, const char* rule) {
        if (!holds && m_broken.isEmpty())
            m_broken = rule;
    }

    void lift(DragEvent::Press press) {
        std::vector<int> selection = press.selection.toVector();
        for (int& id : selection)
            id = slotOf(m_items, id);
        press.selection = SlotSet::of(selection);
        m_cells = flowed(m_items, m_grid.columns);
        m_machine.setLayout(layoutOf(m_items, m_grid));
        m_machine.handle({0, press});
        if (!m_machine.drag())
            return;
        m_home = m_machine.drag()->grabbed();
        require(slotRect(m_home).contains(press.position) && !m_items[m_home].pinned &&
                    !m_items[m_home].empty,
                "a press grabs the tile under it");
        m_carried = carriedOf(m_items, selection, m_home);
        m_last = state();
        m_followsPointer = true;
        m_holdFrom.reset();
        m_lockedUntil.reset();
        m_justLeft.reset();
    }

    void drop(const DragEvent::Release& release, Millis now) {
        if (m_machine.drag() && release.position && *release.position != state().probe.pointer)
            play({now, DragEvent::Move{*release.position}});
        if (const auto done = m_machine.handle({now, release})) {
            const Items expected = dragged(m_items, m_carried, m_home, m_last.wish, options().mode);
            reorderOf(done->change).apply(m_items);
            require(m_items == expected, "a release lands on the wish, whatever the lock");
        }
    }

    void audit(Millis now) {
        const std::map<int, double> scores =
            m_followsPointer ? hitsOfEverySlot() : std::map<int, double>();
        if (m_followsPointer)
            auditWish(scores);
        const bool isLocked = m_lockedUntil && now < *m_lockedUntil;
        require(state().shown == (isLocked ? m_last.shown : state().wish),
                "the preview follows the wish just when the lock is open");
        if (state().shown != m_last.shown) {
            m_changes.emplace_back(now, state().shown);
            m_lockedUntil = now + options().lockMs;
            m_justLeft = m_last.shown;
        }
        if (m_justLeft && !scores.contains(*m_justLeft))
            m_justLeft.reset();
        m_last = state();
    }

    void auditWish(std::map<int, double> scores) {
        const Evaluation& now = state();
        require(std::ranges::all_of(
                    now.hits, [&](const SlotHit& hit) { return scores.contains(hit.slot); }) &&
                    std::ranges::all_of(scores,
                                        [&](const auto& hit) {
                                            return std::ranges::count(now.hits, hit.first,
                                                                      &SlotHit::slot) > 0;
                                        }),
                "the hits are those of the strategy");
        if (m_holdFrom && QLineF(*m_holdFrom, now.probe.pointer).length() <= 8) {
            require(now.wish == m_last.wish, "the steady guard holds for 8 pixels");
            return;
        }
        m_holdFrom.reset();
        if (now.wish != m_last.wish && options().guard == Guard::Steady)
            m_holdFrom = now.probe.pointer;

        std::erase_if(scores, [&](const auto& hit) {
            return (options().guard != Guard::Steady && hit.first == m_last.shown) ||
                   (options().guard == Guard::RepeatLock && hit.first == m_justLeft);
        });
        if (scores.empty()) {
            const bool isOver = now.probe.dragged.intersects(slotRect(m_last.wish)) ||
                                (spans() && now.probe.dragged.intersects(landingOf(m_last.wish)));
            require(now.wish == (options().mode == Mode::Insert || isOver ? m_last.wish : m_home),
                    "with no hit the wish stays, or a swap that has left it goes home");
            return;
        }
        const auto best = std::ranges::max_element(scores, {}, [&](const auto& hit) {
            return std::pair(hit.second, hit.first == m_last.wish);
        });
        const auto missOf = [&](int target) {
            return QLineF(landingOf(target).topLeft(), now.probe.dragged.topLeft()).length();
        };
        if (spans())
            require(missOf(now.wish) <= missOf(best->first),
                    "a spanning tile lands no further off than its best hit would put it");
        else
            require(now.wish == best->first, "the wish is the best hit that the guard allows");
    }

    [[nodiscard]] QRectF slotRect(int slot) const { return rectOf(m_cells[slot], m_grid); }
    [[nodiscard]] bool spans() const { return m_cells[m_home].size() != QSize(1, 1); }
    [[nodiscard]] QRectF landingOf(int target) const {
        const bool aimsAlone = options().mode == Mode::Insert;
        return landing(m_items, m_grid, aimsAlone ? std::vector{m_home} : m_carried, m_home, target,
                       options().mode);
    }

    [[nodiscard]] std::optional<double> score(const QRectF& slot) const {
        const auto areaOf = [](const QRectF& rect) { return rect.width() * rect.height(); };
        const auto when = [](bool isHit, double value) {
            return isHit ? std::optional(value) : std::nullopt;
        };
        const QRectF dragged = state().probe.dragged;
        const QPointF pointer = state().probe.pointer;
        const double shared = areaOf(dragged & slot);
        const QPointF apart = dragged.topLeft() - slot.topLeft();
        if (options().strategy == Strategy::PointerInside)
            return when(slot.contains(pointer) && pointer.x() != slot.right() &&
                            pointer.y() != slot.bottom(),
                        0);
        if (options().strategy == Strategy::NearestCorner)
            return when(shared > 0, -QPointF::dotProduct(apart, apart));
        return when(shared > options().overlap * std::min(areaOf(dragged), areaOf(slot)), shared);
    }

    /// A bare cell counts for the last target before it; after the last slot, only in an insert.
    [[nodiscard]] std::map<int, double> hitsOfEverySlot() const {
        std::map<int, double> found;
        const auto test = [&](int slot, const QRectF& rect) {
            if (const std::optional<double> value = score(rect))
                found[slot] = found.contains(slot) ? std::max(found[slot], *value) : *value;
        };
        const std::vector<int> targets = unpinnedSlots(m_items);
        for (const int slot : targets)
            test(slot, slotRect(slot));
        const int last = m_cells.back().y() * m_grid.columns + m_cells.back().x();
        int before = -1;
        for (int n = 0; options().mode == Mode::Insert || n < last; ++n) {
            const QRect cell(n % m_grid.columns, n / m_grid.columns, 1, 1);
            if (rectOf(cell, m_grid).top() > state().probe.dragged.bottom())
                break;
            for (const int slot : targets)
                before = m_cells[slot].topLeft() == cell.topLeft() ? slot : before;
            if (before >= 0 &&
                std::ranges::none_of(m_cells, [&](QRect c) { return c.contains(cell); }))
                test(before, rectOf(cell, m_grid));
        }
        return found;
    }

    Items m_items;
    GridMetrics m_grid;
    DragMachine m_machine;
    QString m_broken;
    std::vector<std::pair<Millis, int>> m_changes;
    // What has been seen of the drag in progress.
    std::vector<QRect> m_cells;
    std::vector<int> m_carried;
    int m_home = 0;
    Evaluation m_last;
    bool m_followsPointer = true;
    std::optional<QPointF> m_holdFrom;
    std::optional<Millis> m_lockedUntil;
    std::optional<int> m_justLeft;
};

} // namespace swapgrid::naive
