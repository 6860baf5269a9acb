#include "drag/drag_machine.h"

#include "drag/strategies.h"

namespace swapgrid {
namespace {

template <typename... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <typename... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace

std::optional<DragMachine::Drop> DragMachine::handle(const DragEvent& event) {
    Drag* active = std::get_if<Drag>(&m_state);
    std::optional<Drop> drop;
    const Overloaded handlers{
        [&](const DragEvent::Press& input) { press(input); },
        [&](const DragEvent::Move& input) {
            if (active)
                active->moveTo(input.position, event.time);
        },
        [&](const DragEvent::Target& input) {
            if (active)
                active->aimAt(input.slot, event.time);
        },
        [&](const DragOptionsChange& input) {
            m_options = input.appliedTo(m_options);
            if (active)
                active->setRules(rules(), event.time);
        },
        [&](const DragEvent::Release& input) {
            if (active) {
                const Reorder reorder = active->release(input.position, event.time);
                drop = Drop{active->grabbed(), reorder, active->evaluation().shown};
            }
            m_state = Idle{};
        },
        [&](const DragEvent::Cancel&) { m_state = Idle{}; }};
    std::visit(handlers, event.input);
    return drop;
}

bool DragMachine::openLockDueBy(Millis time) {
    Drag* active = std::get_if<Drag>(&m_state);
    const std::optional<Millis> due = active ? active->lock().opensAt() : std::nullopt;
    if (!due || *due > time)
        return false;
    active->openLock();
    return true;
}

void DragMachine::press(const DragEvent::Press& press) {
    if (!std::holds_alternative<Idle>(m_state))
        return;
    m_customStrategy = m_nextStrategy;
    const int slot = m_layout->slotAt(press.position);
    if (m_layout->attributes().canGrab(slot))
        m_state.emplace<Drag>(m_layout, rules(), slot, press);
    else
        m_state = Ignoring{};
}

DragRules DragMachine::rules() const {
    return {m_options, m_customStrategy ? m_customStrategy : builtInStrategy(m_options.strategy)};
}

} // namespace swapgrid
