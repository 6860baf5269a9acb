#include "drag/drag.h"

#include "drag/gathering.h"
#include "drag/strategies.h"
#include "geometry/shapes.h"

namespace swapgrid {

Drag::Drag(std::shared_ptr<const Layout> layout, DragRules rules, int grabbed,
           const DragEvent::Press& press)
    : m_layout(std::move(layout)), m_rules(std::move(rules)), m_grabbed(grabbed),
      m_carried(m_layout->carriedWith(grabbed, press.selection)),
      m_targets(targetsOfDrag(*m_layout, grabbed, m_carried)),
      m_grabOffset(press.position - m_layout->rectOf(grabbed).topLeft()) {
    m_evaluation.probe = {press.position, m_layout->rectOf(grabbed), m_rules.options.overlap};
    m_evaluation.wish = m_evaluation.shown = home();
}

void Drag::moveTo(QPointF pointer, Millis now) {
    m_aim = Aim::ByPointer;
    m_evaluation.probe.pointer = pointer;
    m_evaluation.probe.dragged.moveTopLeft(pointer - m_grabOffset);
    evaluate(now);
}

void Drag::aimAt(int target, Millis now) {
    if (!m_targets->contains(target, m_rules.options) || !isAllowed(target))
        return;
    m_aim = Aim::ByTarget;
    m_evaluation.hits.clear();
    m_evaluation.nearMisses.clear();
    m_evaluation.vetoed.reset();
    m_evaluation.wish = target;
    m_guard.clearHold();
    evaluate(now);
}

void Drag::setOptions(const DragOptions& options, Millis now) {
    const DragOptionsChange change = DragOptionsChange::between(m_rules.options, options);
    m_rules.options = options;
    m_evaluation.probe.overlap = options.overlap;
    if (!change.strategy && !change.guard && !change.mode && !change.sizes)
        return;
    if (!m_targets->contains(m_evaluation.wish, options))
        m_evaluation.wish = home();
    m_guard.clearHold();
    m_lock.open();
    evaluate(now);
}

void Drag::extendLayout(std::shared_ptr<const Layout> layout) {
    const int oldCount = m_layout->count();
    m_targets = targetsOfDrag(*layout, m_grabbed, m_carried);
    m_layout = std::move(layout);
    for (int* target : {&m_evaluation.wish, &m_evaluation.shown}) {
        *target = m_targets->renumbered(*target, oldCount);
        if (!m_targets->contains(*target, m_rules.options))
            *target = home();
    }
}

void Drag::openLock() {
    if (const std::optional<Millis> due = m_lock.opensAt()) {
        m_lock.open();
        evaluate(*due);
    }
}

LayoutChange Drag::release(std::optional<QPointF> pointer, Millis now) {
    if (pointer && distance(*pointer, m_evaluation.probe.pointer) > 0)
        moveTo(*pointer, now);
    return m_targets->dropFor(m_evaluation.wish, m_rules.options);
}

LayoutChange Drag::shownChange() const {
    return m_targets->changeFor(m_evaluation.shown, m_rules.options);
}

int Drag::targetAfter(Step step, double pageHeight) const {
    for (int target = m_evaluation.wish;;) {
        const int next = m_targets->afterStep(target, step, pageHeight, m_rules.options);
        if (isAllowed(next))
            return next;
        if (std::exchange(target, next) == next)
            return m_evaluation.wish;
    }
}

void Drag::evaluate(Millis now) {
    const DragOptions& options = m_rules.options;
    Evaluation& state = m_evaluation;
    if (m_aim == Aim::ByPointer) {
        findHits();
        const int wish = m_guard.holdsAt(state.probe.pointer) ? state.wish : wishFromHits();
        if (wish != state.wish)
            m_guard.wishChanged(options.guard, state.probe.pointer);
        state.wish = wish;
    }
    if (state.wish != state.shown && !m_lock.isClosed()) {
        m_guard.targetLeft(state.shown);
        state.shown = state.wish;
        m_lock.close(now, options.lockMs);
    }
    m_guard.forgetUnlessHit(state.hits);
    state.locked = m_lock.isClosed();
    state.hold = m_guard.hold();
}

void Drag::findHits() {
    Evaluation& state = m_evaluation;
    const CollisionStrategy strategy =
        m_rules.customStrategy ? m_rules.customStrategy : builtInStrategy(m_rules.options.strategy);
    const bool hasThreshold =
        !m_rules.customStrategy && m_rules.options.strategy == Strategy::Rectangle;
    const Probe withoutThreshold{state.probe.pointer, state.probe.dragged, 0};
    state.hits.clear();
    state.nearMisses.clear();
    for (const auto& [target, rect] : m_targets->areasNear(state.probe.dragged, m_rules.options)) {
        if (const std::optional<Hit> hit = strategy(state.probe, rect))
            state.hits.push_back({target, rect, *hit});
        else if (const auto miss = hasThreshold ? strategy(withoutThreshold, rect) : std::nullopt)
            state.nearMisses.push_back({target, rect, *miss});
    }
}

int Drag::wishFromHits() {
    const DragOptions& options = m_rules.options;
    Evaluation& state = m_evaluation;
    state.vetoed.reset();
    const SlotHit* best = m_guard.pick(options.guard, state, m_targets->breaksTiesByDistance());
    if (!best) {
        const int target = m_targets->afterMiss(state.wish, state.probe.dragged, options);
        return target == state.wish || isAllowed(target) ? target : home();
    }
    const int target = m_targets->afterHit(best->slot, state.probe.dragged, options.mode);
    if (isAllowed(target))
        return target;
    state.vetoed = best->rect;
    return home();
}

bool Drag::isAllowed(int target) const {
    return target == home() || !m_rules.allowsTarget ||
           m_rules.allowsTarget(m_carried, m_targets->numberForHost(target));
}

} // namespace swapgrid
