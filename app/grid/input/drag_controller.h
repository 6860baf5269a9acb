#pragma once

#include "drag/drag_machine.h"
#include "grid/input/auto_scroll.h"
#include "grid/model/committer.h"
#include "grid/scene/scene.h"

namespace swapgrid {

/// Feeds the drag state machine for every kind of input, shows what it decides, and commits the
/// drop.
///
/// A drag goes through the layout's phases. In Lifting the machine has grabbed the tile, but the
/// host has not been told. In Previewing each input goes to the machine, and publish() shows the
/// result. In Committing the machine is idle again while the model changes. A Qt slot of the host's
/// may end the drag during any signal, so the code asks for drag() again after each.
class DragController : public QObject {
    Q_OBJECT

public:
    DragController(GridScene& scene, Selection& selection, Committer& committer, FrameClock& clock);

    [[nodiscard]] const DragOptions& options() const { return m_options; }
    void setOptions(const DragOptions& options);
    /// Exchanges swap and insert mode, for the rest of this drag or until it is turned off.
    void setModeFlipped(bool flipped);
    void setCustomStrategy(CollisionStrategy strategy) {
        m_machine.setCustomStrategy(std::move(strategy));
    }
    void setTargetFilter(std::function<bool(const SlotSet&, int)> filter) {
        m_targetFilter = std::move(filter);
    }
    /// Asked before each lift. A reason that is not empty refuses it, and comes with refused().
    void setRefusalFunction(std::function<QString()> refusal) { m_refusal = std::move(refusal); }
    /// Asked at each lift. A tile that cannot leave the view keeps to the axis of a list.
    void setMayLeaveFunction(std::function<bool()> mayLeave) { m_mayLeave = std::move(mayLeave); }
    [[nodiscard]] bool isEnabled() const { return m_isEnabled; }
    void setEnabled(bool enabled) { m_isEnabled = enabled; }
    [[nodiscard]] bool insertsAtEnd() const { return m_insertsAtEnd; }
    void setInsertsAtEnd(bool inserts) { m_insertsAtEnd = inserts; }

    /// The drag in progress, or null.
    [[nodiscard]] const Drag* drag() const { return m_machine.drag(); }
    [[nodiscard]] bool followsPointer() const { return m_steering != Steering::Keyboard; }
    /// Whether the dragged tiles come from another view or program.
    [[nodiscard]] bool isIncoming() const { return m_steering == Steering::Incoming; }

    /// Whether the host's filter forbids a drop here. For incoming tiles, home is a place too.
    [[nodiscard]] bool isVetoed() const;
    /// Why no tile can be lifted just now; empty if one can.
    [[nodiscard]] QString refusal() const { return m_refusal ? m_refusal() : QString(); }

    /// These return false if the tile cannot be grabbed. Pointers are in the viewport.
    bool liftByPointer(QPointF grabPoint, QPointF pointer);
    bool liftByKey(int row);
    void movePointer(QPointF pointer);
    void aimAt(int target);
    /// Shows the board as it was at the lift, without the dragged tiles, until the pointer is back.
    void leaveView();
    /// Whether a drag is in progress that rows appended to the model need not end.
    [[nodiscard]] bool canTakeAppendedRows() const;
    /// Carries the drag on with the model's new attributes after such rows, or with the same ones
    /// when more sizes have been measured.
    void extendDrag(std::shared_ptr<const SlotAttributes> attributes);
    void drop(std::optional<QPointF> pointer = {});
    void cancel();

    /// Previews tiles that the model lacks as yet. `layout` has them as its last slots, `tiles`.
    /// Their drag tells the host nothing but its evaluations.
    void beginIncoming(std::shared_ptr<const Layout> layout, const SlotSet& tiles, int grabbed,
                       QPointF grabOffset, QPointF pointer);
    /// `insert` is given the previewed change, and adds the tiles to the model.
    bool dropIncoming(QPointF pointer, const std::function<bool(const LayoutChange&)>& insert);

Q_SIGNALS:
    /// The user has tried to lift a pinned tile.
    void pinHeld(int row);
    void lifted(int row, int carriedCount);
    void input(const swapgrid::DragEvent& event);
    void started(int row);
    void pointerMoved(QPointF pointer);
    void previewChanged(const swapgrid::LayoutChange& change, int grabbed);
    void evaluated(const swapgrid::Evaluation& evaluation);
    /// The drag is over, and the tiles are settling. If started() was emitted, dropped(), refused()
    /// or cancelled() follows.
    void ended();
    void dropped(const swapgrid::LayoutChange& change, int row);
    void refused(const QString& reason, int row);
    void cancelled(int row);
    /// Incoming tiles have been added, the grabbed one in this row.
    void received(int row);

private:
    enum class Steering { Keyboard, Pointer, Incoming };

    struct Shown {
        int target = 0;
        Mode mode = Mode::Swap;
        Sizes sizes = Sizes::Travel;

        bool operator==(const Shown&) const = default;
    };

    bool lift(QPointF grabPoint, Steering steering);
    void grab(int row, const DragEvent::Press& press);
    void followPointer();
    void moveOnBoard(QPointF point);
    [[nodiscard]] bool isAfterLastTile(QPointF point) const;
    void applyOptions();
    std::optional<DragMachine::Drop> send(decltype(DragEvent::input) event);
    void openDueLocks(Millis now);
    void publish();
    [[nodiscard]] std::optional<DragMachine::Drop> release(std::optional<QPointF> pointer);
    [[nodiscard]] Transitions::Departure endGesture();
    [[nodiscard]] QPointF onBoard(QPointF pointer) const;
    void reveal(int row);

    GridScene& m_scene;
    Selection& m_selection;
    Committer& m_committer;
    FrameClock& m_clock;
    AutoScroll m_autoScroll;
    DragMachine m_machine;
    DragOptions m_options;
    std::function<bool(const SlotSet&, int)> m_targetFilter;
    std::function<QString()> m_refusal;
    std::function<bool()> m_mayLeave;
    bool m_isEnabled = true;
    bool m_insertsAtEnd = false;
    bool m_isModeFlipped = false;
    bool m_isAfterLastTile = false;
    Steering m_steering = Steering::Keyboard;
    std::optional<QPointF> m_pointer;
    std::optional<double> m_axis; // the x on the board that the pointer is taken to stay at
    Shown m_shown;
};

} // namespace swapgrid
