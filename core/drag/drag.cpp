#include "drag/drag.h"

#include "drag/strategies.h"
#include "geometry/shapes.h"

#include <utility>

namespace swapgrid {
namespace {

SlotSet carriedWith(int grabbed, const SlotSet& selection, const SlotAttributes& attributes) {
    if (!selection.contains(grabbed))
        return SlotSet::range(grabbed, grabbed + 1);
    return selection.without(attributes.pinned).without(attributes.undraggable);
}

} // namespace

Drag::Drag(const std::shared_ptr<const GridLayout>& layout, DragRules rules, int grabbed,
           const DragEvent::Press& press)
    : m_layout(layout), m_rules(std::move(rules)), m_grabbed(grabbed),
      m_carried(carriedWith(grabbed, press.selection, layout->attributes())),
      m_grabOffset(press.position - layout->rectOf(grabbed).topLeft()) {
    m_evaluation.probe = {press.position, layout->rectOf(grabbed), m_rules.options.overlap};
    m_evaluation.wish = m_evaluation.shown = grabbed;
    if (layout->cellsOf(grabbed).size() != QSize(1, 1))
        m_aim.emplace(Preview(layout, grabbed, m_carried));
}

void Drag::moveTo(QPointF pointer, Millis now) {
    m_steering = Steering::Pointer;
    m_evaluation.probe.pointer = pointer;
    m_evaluation.probe.dragged.moveTopLeft(pointer - m_grabOffset);
    evaluate(now);
}

void Drag::aimAt(int slot, Millis now) {
    if (!m_layout->attributes().isTarget(slot))
        return;
    m_steering = Steering::Target;
    m_evaluation.hits.clear();
    m_evaluation.wish = slot;
    m_guard.clearHold();
    evaluate(now);
}

void Drag::setRules(DragRules rules, Millis now) {
    const DragOptionsChange change = DragOptionsChange::between(m_rules.options, rules.options);
    m_rules = std::move(rules);
    m_evaluation.probe.overlap = m_rules.options.overlap;
    if (!change.strategy && !change.guard && !change.mode)
        return;
    m_guard.clearHold();
    m_lock.open();
    evaluate(now);
}

void Drag::openLock() {
    if (const std::optional<Millis> due = m_lock.opensAt()) {
        m_lock.open();
        evaluate(*due);
    }
}

Reorder Drag::release(std::optional<QPointF> pointer, Millis now) {
    if (pointer && distance(*pointer, m_evaluation.probe.pointer) > 0)
        moveTo(*pointer, now);
    return Reorder(m_layout->count(), m_layout->attributes().pinned, m_carried)
        .droppedOn(m_evaluation.wish, m_grabbed, m_rules.options.mode);
}

void Drag::evaluate(Millis now) {
    const DragOptions& options = m_rules.options;
    Evaluation& state = m_evaluation;
    if (m_steering == Steering::Pointer) {
        state.hits = findHits(*m_layout, state.probe, options.mode, m_rules.strategy);
        const int wish = m_guard.holdsAt(state.probe.pointer) ? state.wish : wishFromHits();
        if (wish != state.wish)
            m_guard.wishChanged(options.guard, state.probe.pointer);
        state.wish = wish;
    }
    if (state.wish != state.shown && !m_lock.isClosed()) {
        m_guard.slotLeft(state.shown);
        state.shown = state.wish;
        m_lock.close(now, options.lockMs);
    }
    m_guard.forgetUnlessHit(state.hits);
    state.locked = m_lock.isClosed();
    state.hold = m_guard.hold();
}

int Drag::wishFromHits() {
    const DragOptions& options = m_rules.options;
    const Evaluation& state = m_evaluation;
    if (const auto picked = m_guard.pick(options.guard, state.hits, state.wish, state.shown))
        return m_aim ? m_aim->targetNear(*picked, state.probe.dragged, options.mode) : *picked;
    if (options.mode == Mode::Insert || overlaps(state.probe.dragged, m_layout->rectOf(state.wish)))
        return state.wish;
    // A spanning tile can land well away from the slot that it wishes for.
    const bool isOverLanding =
        m_aim && overlaps(state.probe.dragged, m_aim->landingRect(state.wish, options.mode));
    return isOverLanding ? state.wish : m_grabbed;
}

} // namespace swapgrid
