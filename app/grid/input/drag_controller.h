#pragma once

#include "drag/drag_machine.h"
#include "grid/accessibility.h"
#include "grid/input/auto_scroll.h"
#include "grid/model/selection.h"
#include "grid/stage.h"

#include <swapgrid/tile_grid_view.h>

namespace swapgrid {

/// Feeds the drag state machine for every kind of input, shows what it decides on the stage,
/// commits the drop and emits the view's signals. A host's slot may end the drag during any of
/// them.
class DragController : public QObject {
public:
    DragController(TileGridView& view, Stage& stage, Selection& selection, FrameClock& clock);

    [[nodiscard]] const DragOptions& options() const { return m_options; }
    void setOptions(const DragOptions& options);
    /// Gives the other mode, for the rest of this drag or until it is turned off.
    void setModeFlipped(bool flipped);
    void setCustomStrategy(CollisionStrategy strategy);
    void setCommitFunction(std::function<bool(const Reorder&)> commit);

    /// The drag in progress, or null.
    [[nodiscard]] const Drag* drag() const { return m_machine.drag(); }
    [[nodiscard]] bool followsPointer() const { return m_pointer.has_value(); }

    /// Where on the board a pointer at `pointer` holds the tile in `row`: on its slot, at the spot
    /// where it is seen, even if the tile is still on its way there.
    [[nodiscard]] QPointF grabPoint(int row, QPointF pointer);
    /// These return false if the tile cannot be grabbed. Pointers are in the viewport.
    bool liftByPointer(QPointF grabPoint, QPointF pointer);
    bool liftByKey(int row);
    void movePointer(QPointF pointer);
    void aimAt(int slot);
    void drop(std::optional<QPointF> pointer = {});
    void cancel();

private:
    enum class Commit { Done, Refused, Outdated };
    struct Shown {
        int slot = 0;
        Mode mode = Mode::Swap;
        bool operator==(const Shown&) const = default;
    };

    bool lift(QPointF grabPoint);
    void followPointer();
    void applyOptions();
    std::optional<DragMachine::Drop> send(decltype(DragEvent::input) input);
    void openDueLocks(Millis now);
    void publish();
    void letGo();
    Commit commit(const DragMachine::Drop& drop);
    void showRefusal(int row);

    TileGridView& m_view;
    Stage& m_stage;
    Selection& m_selection;
    FrameClock& m_clock;
    AutoScroll m_autoScroll;
    DragMachine m_machine;
    DragOptions m_options;
    bool m_isModeFlipped = false;
    bool m_hasStarted = false; // as far as the host has been told
    std::function<bool(const Reorder&)> m_commit;
    std::optional<QPointF> m_pointer;
    Shown m_shown;
};

} // namespace swapgrid
