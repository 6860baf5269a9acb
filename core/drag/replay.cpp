#include "drag/replay.h"

#include "drag/drag_machine.h"

namespace swapgrid {
namespace {

class Replayer {
public:
    explicit Replayer(const Recording& recording)
        : m_metrics(recording.metrics), m_attributes(recording.attributes) {
        m_machine.setLayout(std::make_shared<const GridLayout>(m_metrics, m_attributes));
        m_machine.handle({0, DragOptionsChange::between({}, recording.options)});
    }

    /// False once there have been too many changes.
    bool play(DragEvent event, std::size_t maxChanges) {
        while (const Drag* drag = m_machine.drag()) {
            const Millis due = drag->lock().opensAt().value_or(event.time);
            if (!m_machine.openLockDueBy(event.time))
                break;
            noteShown(due, drag->evaluation().shown);
            if (m_result.changes.size() > maxChanges)
                return false;
        }
        auto* press = std::get_if<DragEvent::Press>(&event.input);
        if (press && !press->selection.isEmpty()) {
            for (const Reorder& earlier : m_result.reorders)
                press->selection = earlier.destinationsOf(press->selection);
        }

        const bool wasDragging = m_machine.drag() != nullptr;
        if (const auto drop = m_machine.handle(event)) {
            noteShown(event.time, drop->shown);
            commit(*drop);
        } else if (const Drag* drag = m_machine.drag()) {
            if (!wasDragging)
                m_shown = drag->grabbed();
            noteShown(event.time, drag->evaluation().shown);
        }
        return true;
    }

    [[nodiscard]] const Replay& result() const { return m_result; }

private:
    void noteShown(Millis time, int slot) {
        if (slot != m_shown)
            m_result.changes.push_back({time, slot});
        m_shown = slot;
    }

    void commit(const DragMachine::Drop& drop) {
        m_result.reorders.push_back(drop.reorder);
        m_result.landings.push_back(drop.reorder.destinationOf(drop.grabbed));
        m_attributes =
            std::make_shared<const SlotAttributes>(reordered(*m_attributes, drop.reorder));
        m_machine.setLayout(std::make_shared<const GridLayout>(m_metrics, m_attributes));
    }

    GridMetrics m_metrics;
    std::shared_ptr<const SlotAttributes> m_attributes;
    DragMachine m_machine;
    int m_shown = 0;
    Replay m_result;
};

} // namespace

std::optional<Replay> replay(const Recording& recording, std::size_t maxChanges) {
    Replayer replayer(recording);
    for (const DragEvent& event : recording.events) {
        if (!replayer.play(event, maxChanges))
            return std::nullopt;
    }
    return replayer.result();
}

std::vector<ComparisonRow> compareRules(Recording recording) {
    for (DragEvent& event : recording.events) {
        if (auto* change = std::get_if<DragOptionsChange>(&event.input)) {
            change->strategy.reset();
            change->guard.reset();
        }
    }
    std::vector<ComparisonRow> rows;
    for (const auto strategy :
         {Strategy::Rectangle, Strategy::NearestCorner, Strategy::PointerInside}) {
        for (const auto guard : {Guard::Steady, Guard::RepeatLock, Guard::Off}) {
            recording.options.strategy = strategy;
            recording.options.guard = guard;
            rows.push_back({strategy, guard, replay(recording)});
        }
    }
    return rows;
}

} // namespace swapgrid
