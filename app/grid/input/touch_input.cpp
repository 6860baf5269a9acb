#include "grid/input/touch_input.h"

#include "geometry/shapes.h"

#include <QApplication>
#include <QTouchEvent>

#include <utility>

namespace swapgrid {
namespace {

constexpr Millis longPressMs = 400;
/// A swipe starts no kinetic scrolling if the finger has rested for this long before it lifts.
constexpr Millis restMs = 80;

} // namespace

TouchInput::TouchInput(TileGridView& view, GridScene& scene, Selection& selection,
                       const DragHandle& handle, DragController& drag, ResizeController& resize,
                       FrameClock& clock)
    : m_view(view), m_scene(scene), m_selection(selection), m_handle(handle), m_drag(drag),
      m_resize(resize), m_clock(clock) {
    connect(&clock, &FrameClock::ticked, this, &TouchInput::tick);
}

void TouchInput::handle(const QTouchEvent& event) {
    if (event.type() == QEvent::TouchCancel || event.points().isEmpty()) {
        restore();
        return;
    }
    if (event.type() == QEvent::TouchBegin) {
        m_drag.cancel();
        m_resize.cancel();
        m_scene.camera.stop();
        m_view.setFocus(Qt::MouseFocusReason);
        m_firstFinger = event.points().front().id();
        const QPointF point = event.points().front().position();
        const ResizeController::Handle handle = m_resize.handleAt(point);
        if (m_selection.rows().contains(handle.row) && m_resize.beginByPointer(handle, point))
            m_state = Resizing{};
        else
            m_state = Waiting{point, m_clock.now()};
        m_clock.requestFrame();
    }
    update(event);
}

void TouchInput::update(const QTouchEvent& event) {
    const QList<QEventPoint>& points = event.points();
    const auto first = std::ranges::find_if(
        points, [this](const QEventPoint& p) { return p.id() == m_firstFinger; });
    if (first == points.end() || std::holds_alternative<Idle>(m_state))
        return;
    const QPointF point = first->position();
    if (first->state() == QEventPoint::Released) {
        end(point);
    } else if (std::holds_alternative<Dragging>(m_state)) {
        m_drag.movePointer(point);
    } else if (std::holds_alternative<Resizing>(m_state)) {
        m_resize.movePointer(point);
    } else if (points.size() > 1) {
        // A finger put down again starts a new pinch, from wherever it is.
        if (event.touchPointStates().testFlag(QEventPoint::Pressed))
            m_state = Swiping{point, m_clock.now()};
        pinch(points[0].position(), points[1].position());
    } else if (const auto* waiting = std::get_if<Waiting>(&m_state)) {
        if ((point - waiting->point).manhattanLength() >= QApplication::startDragDistance()) {
            const Swiping begun{waiting->point, waiting->since};
            swipe(m_state.emplace<Swiping>(begun), point);
        }
    } else if (auto* swiping = std::get_if<Swiping>(&m_state)) {
        swipe(*swiping, point);
    }
}

void TouchInput::swipe(Swiping& swiping, QPointF point) {
    const QPointF moved = point - swiping.point;
    const Millis now = m_clock.now();
    const QPointF velocity = moved / std::max(now - swiping.time, Millis{4});
    swiping = {point, now, (swiping.velocity + velocity * 2) / 3};
    m_scene.camera.scrollBy(-moved);
}

void TouchInput::pinch(QPointF a, QPointF b) {
    const double spread = std::max(1.0, distance(a, b));
    if (const auto* pinching = std::get_if<Pinching>(&m_state)) {
        const double zoom = pinching->startZoom * spread / pinching->spread;
        Q_EMIT zoomRequested(zoom, m_scene.camera.viewpoint().depthOf((a + b) / 2));
    } else if (m_view.isZoomEnabled()) {
        m_state = Pinching{spread, m_view.zoom()};
    }
}

void TouchInput::end(QPointF point) {
    const auto ended = std::exchange(m_state, Idle{});
    if (std::holds_alternative<Dragging>(ended)) {
        m_drag.drop(point);
    } else if (std::holds_alternative<Resizing>(ended)) {
        m_resize.movePointer(point);
        m_resize.finish();
    } else if (std::holds_alternative<Waiting>(ended)) {
        Q_EMIT tappedAt(point);
        tap(point);
    } else if (const auto* swiping = std::get_if<Swiping>(&ended)) {
        if (m_clock.now() - swiping->time < restMs && m_view.animationMs() > 0) {
            m_scene.camera.fling(-swiping->velocity, m_clock.now());
            m_clock.requestFrame();
        }
    }
}

void TouchInput::tap(QPointF point) {
    const int row = m_scene.rowAt(point);
    const Tap last = std::exchange(m_lastTap, {row, m_clock.now()});
    if (row < 0) {
        m_selection.pickNothing();
        return;
    }
    m_selection.pick(row, {});
    if (m_selection.current() != row)
        return;
    const QPersistentModelIndex index = m_view.currentIndex();
    if (last.row == row && m_lastTap.time - last.time <= QApplication::doubleClickInterval()) {
        m_lastTap = {};
        Q_EMIT doubleTapped(index);
    } else {
        Q_EMIT tapped(index);
    }
}

void TouchInput::restore() {
    const auto ended = std::exchange(m_state, Idle{});
    if (std::holds_alternative<Dragging>(ended))
        m_drag.cancel();
    else if (std::holds_alternative<Resizing>(ended))
        m_resize.cancel();
    else if (const auto* pinching = std::get_if<Pinching>(&ended))
        m_view.setZoom(pinching->startZoom);
}

void TouchInput::tick(Millis now) {
    const auto* waiting = std::get_if<Waiting>(&m_state);
    if (!waiting)
        return;
    if (now - waiting->since < longPressMs) {
        m_clock.requestFrame();
        return;
    }
    const QPointF point = waiting->point;
    const int row = m_scene.rowAt(point);
    m_state = Swiping{point, now};
    if (row < 0)
        return;
    const QPointF grabPoint = m_scene.grabPoint(point);
    if (!m_selection.rows().contains(row))
        m_selection.pick(row, {});
    if (m_handle.allowsLiftAt(point) && m_drag.liftByPointer(grabPoint, point))
        m_state = Dragging{};
}

} // namespace swapgrid
