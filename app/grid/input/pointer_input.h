#pragma once

#include "grid/input/drag_controller.h"
#include "grid/input/resize_controller.h"

#include <swapgrid/tile_grid_view.h>

#include <variant>

class QMouseEvent;
class QWheelEvent;

namespace swapgrid {

/// The part of each tile by which a pointer may lift it.
class DragHandle {
public:
    using Function = std::function<QRect(const QModelIndex&, QSize)>;

    DragHandle(const ModelObserver& model, const GridScene& scene)
        : m_model(model), m_scene(scene) {}

    void setFunction(Function handleOf) { m_handleOf = std::move(handleOf); }

    /// In the viewport, the handle that the host has named for the tile at `pointer`, if any.
    [[nodiscard]] QRect rectNear(QPointF pointer) const;
    [[nodiscard]] bool isAt(QPointF pointer) const {
        return rectNear(pointer).contains(pointer.toPoint());
    }
    /// Whether `widget` covers all of the handle at `pointer`, as a panel or its title bar does. A
    /// smaller control on the handle, such as a close button, keeps its presses.
    [[nodiscard]] bool isCoveredBy(const QWidget& widget, QPointF pointer) const;
    /// Whether input at `pointer` is meant for a control in an index widget.
    [[nodiscard]] bool isControlAt(QPointF pointer) const;
    /// Where the host names no handles, any part of a tile will do.
    [[nodiscard]] bool allowsLiftAt(QPointF pointer) const { return !m_handleOf || isAt(pointer); }

private:
    const ModelObserver& m_model;
    const GridScene& m_scene;
    Function m_handleOf;
};

/// Turns the mouse into clicks, drags, rubber bands, scrolling and zooming.
///
///     Idle ── press on a tile ──▶ Pressed ── drag distance ──▶ Dragging ── release ──▶ Idle
///     Idle ── press on a handle ──▶ Resizing ── release ──▶ Idle
///     Idle ── press elsewhere ──▶ Banding ── release ──▶ Idle
///     any  ── cancel, another button ──▶ IgnoringUntilRelease ── all buttons up ──▶ Idle
///
/// The handlers return true if the event is used up, and false if it is still a click that
/// QAbstractItemView should see, for its signals and editors.
class PointerInput : public QObject {
    Q_OBJECT

public:
    enum class Release { Used, Click, SelectingClick, DoubleClick };

    PointerInput(TileGridView& view, GridScene& scene, Selection& selection,
                 const DragHandle& handle, DragController& drag, ResizeController& resize,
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
    /// Forgets a press whose release has gone elsewhere.
    void reset() { m_state = Idle{}; }

    [[nodiscard]] bool isIdle() const { return std::holds_alternative<Idle>(m_state); }
    /// Whether a tile is pressed, and the pointer has not gone far enough to lift it.
    [[nodiscard]] bool isPressed() const { return std::holds_alternative<Pressed>(m_state); }
    /// Whether there is a press, a drag or a rubber band to cancel.
    [[nodiscard]] bool isBusy() const {
        return !isIdle() && !std::holds_alternative<IgnoringUntilRelease>(m_state);
    }
    /// In board coordinates.
    [[nodiscard]] std::optional<QRectF> rubberBand() const;

Q_SIGNALS:
    void zoomRequested(double zoom, double anchorY);

private:
    struct Idle {};
    struct Pressed {
        int row = 0;
        QPointF pointer;
        QPointF grabPoint;
        GridMetrics metrics; // the grid in which `grabPoint` was measured
        /// A press on a selected tile may begin a drag of the whole selection, so it changes the
        /// selection only at the release, with these keys.
        std::optional<Qt::KeyboardModifiers> deferredPick;
        Release click = Release::Click;
        SlotSet selectedBefore = {};
        bool isOnHandle = true;
    };
    struct Dragging {
        bool isShiftFromBefore = false;
    };
    struct Banding {
        QPointF origin; // on the board
        QPointF pointer;
        SlotSet kept;
        bool toggles = false;
    };
    struct Resizing {};
    struct IgnoringUntilRelease {};

    void beginBand(const QMouseEvent& event);
    [[nodiscard]] QRectF areaOf(const Banding& band) const;
    void selectBand();
    void finishBand(const Banding& band);
    void liftIfFarEnough(const QMouseEvent& event);

    TileGridView& m_view;
    GridScene& m_scene;
    Selection& m_selection;
    const DragHandle& m_handle;
    DragController& m_drag;
    ResizeController& m_resize;
    AutoScroll m_bandScroll;
    std::variant<Idle, Pressed, Dragging, Banding, Resizing, IgnoringUntilRelease> m_state;
};

} // namespace swapgrid
