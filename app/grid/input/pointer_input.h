#pragma once

#include "grid/input/drag_controller.h"

#include <variant>

class QMouseEvent;
class QWheelEvent;

namespace swapgrid {

/// Turns the mouse into clicks, drags, rubber bands, scrolling and zooming.
///
///     Idle ── press on a tile ──▶ Pressed ── drag distance ──▶ Dragging ── release ──▶ Idle
///     Idle ── press elsewhere ──▶ Banding ── release ──▶ Idle
///     any  ── cancel, another button ──▶ IgnoringUntilRelease ── all buttons up ──▶ Idle
///
/// The handlers return true if the event is used up, and false if it is still a click that
/// QAbstractItemView should see, for its signals and editors.
class PointerInput : public QObject {
public:
    enum class Release { Used, Click, SelectingClick, DoubleClick };

    PointerInput(TileGridView& view, Stage& stage, Selection& selection, DragController& drag,
                 FrameClock& clock);

    bool press(const QMouseEvent& event);
    bool move(const QMouseEvent& event);
    /// The press just handled was the second of two.
    void markDoubleClick();
    Release release(const QMouseEvent& event);
    bool wheel(const QWheelEvent& event);
    /// Shift gives the other mode, if it was pressed after the lift.
    void shiftChanged(bool isDown);
    /// Ignores the mouse until its buttons are up, and undoes a rubber band.
    void cancel();

    [[nodiscard]] bool isIdle() const { return std::holds_alternative<Idle>(m_state); }
    /// Whether there is a press, a drag or a rubber band to cancel.
    [[nodiscard]] bool isBusy() const {
        return !isIdle() && !std::holds_alternative<IgnoringUntilRelease>(m_state);
    }
    /// In board coordinates.
    [[nodiscard]] std::optional<QRectF> rubberBand() const;

private:
    struct Idle {};
    struct Pressed {
        int row = 0;
        QPointF pointer;
        QPointF grabPoint;
        GridMetrics metrics; // that `grabPoint` was taken in
        /// A press on a selected tile may begin a drag of them all, so its click waits.
        std::optional<Qt::KeyboardModifiers> deferredPick;
        Release click = Release::Click;
    };
    struct Dragging {
        bool isShiftFromBefore = false;
    };
    struct Banding {
        QPointF origin; // on the board
        QPointF pointer;
        SlotSet kept;
    };
    struct IgnoringUntilRelease {};

    void beginBand(const QMouseEvent& event);
    void selectBand();
    void liftIfFarEnough(const QMouseEvent& event);

    TileGridView& m_view;
    Stage& m_stage;
    Selection& m_selection;
    DragController& m_drag;
    AutoScroll m_bandScroll;
    std::variant<Idle, Pressed, Dragging, Banding, IgnoringUntilRelease> m_state;
};

} // namespace swapgrid
