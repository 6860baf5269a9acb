#include "drag/drag_machine.h"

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
        [&](const DragEvent::Press& input) { grab(m_layout->slotAt(input.position), input); },
        [&](const DragEvent::Move& input) {
            if (active)
                active->moveTo(input.position, event.time);
        },
        [&](const DragEvent::Target& input) {
            if (active)
                active->aimAt(input.slot, event.time);
        },
        [&](const DragOptionsChange& input) {
            m_rules.options = input.appliedTo(m_rules.options);
            if (active)
                active->setOptions(m_rules.options, event.time);
        },
        [&](const DragEvent::Release& input) {
            if (active) {
                LayoutChange change = active->release(input.position, event.time);
                drop = Drop{active->grabbed(), std::move(change), active->evaluation().shown};
            }
            m_state = Idle{};
        },
        [&](const DragEvent::Cancel&) { m_state = Idle{}; }};
    std::visit(handlers, event.input);
    return drop;
}

void DragMachine::extendLayout(std::shared_ptr<const Layout> layout) {
    m_layout = std::move(layout);
    if (Drag* active = std::get_if<Drag>(&m_state))
        active->extendLayout(m_layout);
}

bool DragMachine::openLockDueBy(Millis time) {
    Drag* active = std::get_if<Drag>(&m_state);
    const std::optional<Millis> due = active ? active->lock().opensAt() : std::nullopt;
    if (!due || *due > time)
        return false;
    active->openLock();
    return true;
}

void DragMachine::grab(int slot, const DragEvent::Press& press) {
    if (!std::holds_alternative<Idle>(m_state))
        return;
    if (m_layout->attributes().canGrab(slot))
        m_state.emplace<Drag>(m_layout, m_rules, slot, press);
    else
        m_state = Ignoring{};
}

} // namespace swapgrid
