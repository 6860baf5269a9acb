#include "drag/replay.h"

#include "drag/drag_machine.h"

#include <numeric>

namespace swapgrid {
namespace {

class Replayer {
public:
    explicit Replayer(const Recording& recording) {
        setLayout(makeLayout(recording.metrics, recording.attributes));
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
        if (press && !press->selection.isEmpty())
            press->selection = presentSlotsOf(press->selection);
        const bool wasDragging = m_machine.drag() != nullptr;
        if (const auto drop = m_machine.handle(event)) {
            noteShown(event.time, drop->shown);
            commit(*drop);
        } else if (const Drag* drag = m_machine.drag()) {
            if (!wasDragging)
                m_shown = drag->home();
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

    void setLayout(std::shared_ptr<const Layout> layout) {
        m_result.layout = layout;
        m_machine.setLayout(std::move(layout));
    }

    void commit(const DragMachine::Drop& drop) {
        const Reorder reorder = reorderOf(drop.change);
        const Layout& layout = *m_result.layout;
        const auto* cells = std::get_if<CellChange>(&drop.change);
        setLayout(
            makeLayout(layout.metrics(), std::make_shared<const SlotAttributes>(
                                             cells ? withCellChange(layout.attributes(), *cells)
                                                   : reordered(layout.attributes(), reorder))));
        m_result.reorders.push_back(reorder);
        m_result.landings.push_back(
            m_result.layout->positionOf(reorder.destinationOf(drop.grabbed)));
    }

    /// The slots that tiles have now, given those that they had before the first drag.
    SlotSet presentSlotsOf(const SlotSet& startingSlots) {
        if (m_startingSlots.empty()) {
            m_startingSlots.resize(m_result.layout->count());
            std::iota(m_startingSlots.begin(), m_startingSlots.end(), 0);
        }
        for (; m_appliedReorders < m_result.reorders.size(); ++m_appliedReorders)
            m_result.reorders[m_appliedReorders].apply(m_startingSlots);
        std::vector<char> isWanted(m_startingSlots.size());
        for (const int slot : startingSlots.toVector())
            isWanted[slot] = 1;
        std::vector<int> found;
        for (int slot = 0; slot < std::ssize(m_startingSlots); ++slot) {
            if (isWanted[m_startingSlots[slot]])
                found.push_back(slot);
        }
        return SlotSet::of(found);
    }

    std::vector<int> m_startingSlots; // by present slot; brought up to date only for a selection
    std::size_t m_appliedReorders = 0;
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
