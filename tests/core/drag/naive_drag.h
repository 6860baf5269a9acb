#pragma once

#include "core/layout/naive_board.h"
#include "drag/replay.h"
#include "layout/flow/span_target_finder.h"

#include <QLineF>

#include <cmath>
#include <map>
#include <optional>

namespace swapgrid::naive {

/// The rules of a drag in their plainest form: it tries every slot, and copies the board to drop.
/// Only a spanning tile's choice among nearby targets is the product's, made afresh each time; that
/// has tests of its own. Ids are the slots that the tiles had at first.
class Player {
public:
    Player(Items items, const GridMetrics& grid, const DragOptions& options)
        : m_items(std::move(items)), m_grid(grid), m_options(options) {}

    void play(const DragEvent& event) {
        while (m_held && m_held->opensAt && *m_held->opensAt <= event.time)
            evaluate(*std::exchange(m_held->opensAt, std::nullopt));
        std::visit([&](const auto& input) { take(input, event.time); }, event.input);
    }

    [[nodiscard]] const Items& items() const { return m_items; }
    [[nodiscard]] const std::vector<Replay::Change>& changes() const { return m_changes; }

private:
    struct Held {
        int home = 0;
        int wish = 0;
        int shown = 0;
        std::vector<int> carried;
        std::vector<QRect> cells;
        QPointF offset;
        QPointF pointer;
        bool byKeyboard = false;
        std::optional<int> barred = {};
        std::optional<QPointF> hold = {};
        std::optional<Millis> opensAt = {};
    };

    void take(const DragEvent::Press& press, Millis) {
        if (std::exchange(m_isPressed, true))
            return;
        std::vector<int> selection;
        for (const int id : press.selection.toVector())
            selection.push_back(slotOf(m_items, id));
        const std::vector<QRect> cells = flowed(m_items, m_grid.columns);
        for (const int slot : unpinnedSlots(m_items)) {
            const QRectF rect = rectOf(cells[slot], m_grid);
            if (!m_items[slot].empty && isInside(press.position, rect)) {
                m_held = Held{slot,          slot,
                              slot,          carriedOf(m_items, selection, slot),
                              cells,         press.position - rect.topLeft(),
                              press.position};
            }
        }
    }
    void take(const DragEvent::Move& move, Millis now) {
        if (!m_held)
            return;
        m_held->pointer = move.position;
        m_held->byKeyboard = false;
        evaluate(now);
    }
    void take(const DragEvent::Target& target, Millis now) {
        if (!m_held || m_items[target.slot].pinned)
            return;
        m_held->wish = target.slot;
        m_held->byKeyboard = true;
        m_held->hold.reset();
        evaluate(now);
    }
    void take(const DragOptionsChange& change, Millis now) {
        const DragOptions was = std::exchange(m_options, change.appliedTo(m_options));
        if (m_held && (was.strategy != m_options.strategy || was.guard != m_options.guard ||
                       was.mode != m_options.mode)) {
            m_held->hold.reset();
            m_held->opensAt.reset();
            evaluate(now);
        }
    }
    void take(const DragEvent::Release& release, Millis now) {
        if (m_held && release.position && *release.position != m_held->pointer)
            take(DragEvent::Move{*release.position}, now);
        if (m_held)
            m_items = dropped(m_items, m_held->carried, m_held->home, m_held->wish, m_options.mode);
        take(DragEvent::Cancel{}, now);
    }
    void take(const DragEvent::Cancel&, Millis) {
        m_held.reset();
        m_isPressed = false;
    }

    static bool isInside(QPointF point, const QRectF& rect) {
        return rect.contains(point) && point.x() != rect.right() && point.y() != rect.bottom();
    }
    static double areaOf(const QRectF& rect) { return rect.width() * rect.height(); }
    [[nodiscard]] QRectF slotRect(int slot) const { return rectOf(m_held->cells[slot], m_grid); }
    [[nodiscard]] QRectF dragged() const {
        return {m_held->pointer - m_held->offset, slotRect(m_held->home).size()};
    }
    [[nodiscard]] bool spans() const { return m_held->cells[m_held->home].size() != QSize(1, 1); }

    [[nodiscard]] std::optional<double> score(const QRectF& slot) const {
        const double shared = areaOf(dragged() & slot);
        const QPointF apart = dragged().topLeft() - slot.topLeft();
        const auto when = [](bool isHit, double value) {
            return isHit ? std::optional(value) : std::nullopt;
        };
        if (m_options.strategy == Strategy::PointerInside)
            return when(isInside(m_held->pointer, slot), 0);
        if (m_options.strategy == Strategy::NearestCorner)
            return when(shared > 0, -QPointF::dotProduct(apart, apart));
        return when(shared > m_options.overlap * std::min(areaOf(dragged()), areaOf(slot)), shared);
    }

    [[nodiscard]] std::map<int, double> hits() const {
        std::map<int, double> found;
        const auto test = [&](int slot, const QRectF& rect) {
            if (const std::optional<double> value = score(rect))
                found[slot] = found.contains(slot) ? std::max(found[slot], *value) : *value;
        };
        const std::vector<int> targets = unpinnedSlots(m_items);
        for (const int slot : targets)
            test(slot, slotRect(slot));
        const QPoint last = m_held->cells.back().topLeft();
        int before = -1;
        for (int n = 0;; ++n) {
            const QRect cell(n % m_grid.columns, n / m_grid.columns, 1, 1);
            if (rectOf(cell, m_grid).top() > dragged().bottom() ||
                (m_options.mode == Mode::Swap && n > last.y() * m_grid.columns + last.x()))
                break;
            for (const int slot : targets)
                before = m_held->cells[slot].topLeft() == cell.topLeft() ? slot : before;
            if (before >= 0 &&
                std::ranges::none_of(m_held->cells, [&](QRect c) { return c.contains(cell); }))
                test(before, rectOf(cell, m_grid));
        }
        return found;
    }

    [[nodiscard]] int wishFrom(std::map<int, double> scores) const {
        const Held& held = *m_held;
        if (m_options.guard != Guard::Steady)
            scores.erase(held.shown);
        if (m_options.guard == Guard::RepeatLock && held.barred)
            scores.erase(*held.barred);
        if (scores.empty()) {
            const bool isOver =
                dragged().intersects(slotRect(held.wish)) ||
                (spans() && dragged().intersects(landing(m_items, m_grid, held.carried, held.home,
                                                         held.wish, m_options.mode)));
            return m_options.mode == Mode::Insert || isOver ? held.wish : held.home;
        }
        int best = scores.contains(held.wish) ? held.wish : scores.begin()->first;
        for (const auto& [slot, value] : scores)
            best = value > scores[best] ? slot : best;
        if (!spans())
            return best;
        const auto layout = layoutOf(m_items, m_grid);
        SpanTargetFinder aim(*layout, held.home, SlotSet::of(held.carried));
        return aim.targetNear(best, dragged(), m_options.mode);
    }

    void evaluate(Millis now) {
        Held& held = *m_held;
        const std::map<int, double> scores = held.byKeyboard ? std::map<int, double>() : hits();
        if (held.hold && QLineF(*held.hold, held.pointer).length() > 8)
            held.hold.reset();
        if (!held.byKeyboard && !held.hold) {
            const int was = std::exchange(held.wish, wishFrom(scores));
            if (was != held.wish && m_options.guard == Guard::Steady)
                held.hold = held.pointer;
        }
        if (held.wish != held.shown && !held.opensAt) {
            held.barred = std::exchange(held.shown, held.wish);
            m_changes.push_back({now, held.shown});
            if (m_options.lockMs > 0)
                held.opensAt = now + m_options.lockMs;
        }
        if (held.barred && !scores.contains(*held.barred))
            held.barred.reset();
    }

    Items m_items;
    GridMetrics m_grid;
    DragOptions m_options;
    bool m_isPressed = false;
    std::optional<Held> m_held;
    std::vector<Replay::Change> m_changes;
};

} // namespace swapgrid::naive
