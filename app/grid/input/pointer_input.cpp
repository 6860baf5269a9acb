#include "grid/input/pointer_input.h"

#include "geometry/shapes.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>
#include <utility>

namespace swapgrid {

QRect DragHandle::rectNear(QPointF pointer) const {
    if (!m_handleOf)
        return {};
    const Sprite sprite = m_scene.spriteAt(pointer);
    const QModelIndex index = m_model.indexOf(sprite.row);
    const QRect tile = m_scene.camera.viewpoint().toViewport(sprite.rect);
    return index.isValid() ? m_handleOf(index, tile.size()).translated(tile.topLeft()) & tile
                           : QRect();
}

bool DragHandle::isCoveredBy(const QWidget& widget, QPointF pointer) const {
    const QRect handle = rectNear(pointer);
    return handle.contains(pointer.toPoint()) &&
           QRect(widget.mapTo(&m_scene.camera.viewport(), QPoint()), widget.size())
               .contains(handle);
}

bool DragHandle::isControlAt(QPointF pointer) const {
    const QWidget& viewport = m_scene.camera.viewport();
    for (const QWidget* widget = viewport.childAt(pointer.toPoint()); widget && widget != &viewport;
         widget = widget->parentWidget()) {
        if (widget->focusPolicy() != Qt::NoFocus)
            return !isCoveredBy(*widget, pointer);
    }
    return false;
}

PointerInput::PointerInput(TileGridView& view, GridScene& scene, Selection& selection,
                           const DragHandle& handle, DragController& drag, ResizeController& resize,
                           FrameClock& clock)
    : m_view(view), m_scene(scene), m_selection(selection), m_handle(handle), m_drag(drag),
      m_resize(resize), m_bandScroll(scene.camera, clock) {
    connect(&scene.camera, &Camera::moved, this, &PointerInput::selectBand);
    connect(&scene.camera, &Camera::boardShifted, this, [this](double distance) {
        if (auto* band = std::get_if<Banding>(&m_state))
            band->origin.ry() += distance;
        if (auto* pressed = std::get_if<Pressed>(&m_state))
            pressed->grabPoint.ry() += distance;
    });
    // After a lift has been refused with a message, the press must not turn into a rubber band.
    connect(&drag, &DragController::refused, this, &PointerInput::cancel);
    connect(&drag, &DragController::pinHeld, this, &PointerInput::cancel);
    connect(&m_bandScroll, &AutoScroll::viewportMoved, this, [this](QPointF pointer) {
        if (auto* band = std::get_if<Banding>(&m_state))
            band->pointer = pointer;
        selectBand();
    });
}

bool PointerInput::press(const QMouseEvent& event) {
    const bool isOnlyButton = event.buttons() == event.button();
    if (m_drag.drag() || m_resize.isActive() || (!isIdle() && !isOnlyButton)) {
        m_drag.cancel();
        m_resize.cancel();
        cancel();
        m_state = IgnoringUntilRelease{};
        return true;
    }
    m_state = Idle{};
    if (event.button() == Qt::LeftButton &&
        m_resize.beginByPointer(m_resize.handleAt(event.position()), event.position())) {
        m_state = Resizing{};
        return true;
    }
    const int row = m_scene.rowAt(event.position());
    const bool isSelected = m_selection.rows().contains(row);
    if (event.button() != Qt::LeftButton) {
        if (row < 0)
            m_selection.pickNothing();
        else if (!isSelected)
            m_selection.pick(row, {});
        return false;
    }
    if (row < 0) {
        beginBand(event);
        return false;
    }
    Pressed pressed{
        row, event.position(), m_scene.grabPoint(event.position()), m_scene.layout.metrics(), {}};
    pressed.selectedBefore = m_selection.rows();
    pressed.isOnHandle = m_handle.allowsLiftAt(event.position());
    if (isSelected)
        pressed.deferredPick = event.modifiers();
    else
        pressed.click = Release::SelectingClick;
    m_state = pressed;
    if (!isSelected)
        m_selection.pick(row, event.modifiers());
    return false;
}

bool PointerInput::move(const QMouseEvent& event) {
    // The release went elsewhere, as when another window grabs the mouse.
    if (!isIdle() && !event.buttons().testFlag(Qt::LeftButton)) {
        if (std::holds_alternative<Dragging>(m_state))
            m_drag.cancel();
        if (std::holds_alternative<Resizing>(m_state))
            m_resize.cancel();
        cancel();
        m_state = Idle{};
    }
    if (std::holds_alternative<Pressed>(m_state)) {
        liftIfFarEnough(event);
    } else if (std::holds_alternative<Dragging>(m_state)) {
        shiftChanged(event.modifiers().testFlag(Qt::ShiftModifier));
        if (m_drag.followsPointer())
            m_drag.movePointer(event.position());
    } else if (std::holds_alternative<Resizing>(m_state)) {
        m_resize.movePointer(event.position());
    } else if (auto* band = std::get_if<Banding>(&m_state)) {
        band->pointer = event.position();
        m_bandScroll.follow(band->pointer);
        selectBand();
    }
    return event.buttons() != Qt::NoButton;
}

void PointerInput::liftIfFarEnough(const QMouseEvent& event) {
    const auto* pressed = std::get_if<Pressed>(&m_state);
    if (!pressed ||
        (event.position() - pressed->pointer).manhattanLength() < QApplication::startDragDistance())
        return;
    const Layout& layout = *m_scene.layout.committed();
    const QPointF grabPoint = layout.metrics() == pressed->metrics
                                  ? pressed->grabPoint
                                  : layout.rectOf(pressed->row).center();
    const bool isOnHandle = pressed->isOnHandle;
    const bool toggles = m_selection.toggles(event.modifiers());
    const SlotSet kept = toggles ? pressed->selectedBefore : m_selection.rows();
    m_state = Dragging{event.modifiers().testFlag(Qt::ShiftModifier)};
    if (isOnHandle && m_drag.liftByPointer(grabPoint, event.position()))
        return;
    if (!std::holds_alternative<Dragging>(m_state))
        return;
    // A full board has little space between its tiles, so a rubber band may also begin on a tile
    // that cannot be lifted.
    m_state = IgnoringUntilRelease{};
    if (m_selection.allowsSeveral()) {
        m_state = Banding{grabPoint, event.position(), kept, toggles};
        m_bandScroll.start(event.position());
        selectBand();
    }
}

void PointerInput::markDoubleClick() {
    if (auto* pressed = std::get_if<Pressed>(&m_state))
        pressed->click = Release::DoubleClick;
}

PointerInput::Release PointerInput::release(const QMouseEvent& event) {
    if (isIdle())
        return Release::Click;
    if (std::holds_alternative<IgnoringUntilRelease>(m_state) || event.button() != Qt::LeftButton) {
        if (event.buttons() == Qt::NoButton)
            m_state = Idle{};
        return Release::Used;
    }
    // A flick may have no move between its press and its release.
    liftIfFarEnough(event);
    const auto ended = std::exchange(m_state, Idle{});
    if (const auto* pressed = std::get_if<Pressed>(&ended)) {
        if (pressed->deferredPick)
            m_selection.pick(pressed->row, *pressed->deferredPick);
        return pressed->click;
    }
    m_bandScroll.stop();
    m_view.viewport()->update();
    if (const auto* band = std::get_if<Banding>(&ended))
        finishBand(*band);
    if (std::holds_alternative<Resizing>(ended)) {
        m_resize.movePointer(event.position());
        m_resize.finish();
    }
    // The drop comes last, because the host's Qt slots run during the drop and may change anything.
    if (std::holds_alternative<Dragging>(ended) && m_drag.followsPointer())
        m_drag.drop(event.position());
    return Release::Used;
}

bool PointerInput::wheel(const QWheelEvent& event) {
    constexpr double anglePerNotch = 120;
    const QPointF notches = QPointF(event.angleDelta()) / anglePerNotch;
    if (event.modifiers().testFlag(Qt::ControlModifier) && m_view.isZoomEnabled() &&
        m_scene.layout.phase() == Phase::Idle) {
        Q_EMIT zoomRequested(m_view.zoom() * std::pow(1.15, notches.y()),
                             m_scene.camera.viewpoint().depthOf(event.position()));
        return true;
    }
    QPointF pixels = event.pixelDelta().isNull()
                         ? notches * QApplication::wheelScrollLines() * Camera::lineStep
                         : QPointF(event.pixelDelta());
    if (event.modifiers().testFlag(Qt::ShiftModifier) && !m_drag.drag() && pixels.x() == 0)
        pixels = pixels.transposed();
    return m_scene.camera.scrollByWheel(-pixels) || m_drag.drag() != nullptr;
}

void PointerInput::shiftChanged(bool isDown) {
    if (auto* dragging = std::get_if<Dragging>(&m_state)) {
        dragging->isShiftFromBefore = dragging->isShiftFromBefore && isDown;
        isDown = isDown && !dragging->isShiftFromBefore;
    }
    m_drag.setModeFlipped(isDown);
}

void PointerInput::cancel() {
    if (isIdle())
        return;
    m_bandScroll.stop();
    const auto ended = std::exchange(m_state, IgnoringUntilRelease{});
    if (const auto* band = std::get_if<Banding>(&ended)) {
        m_selection.select(band->kept);
        m_view.viewport()->update();
    }
}

void PointerInput::beginBand(const QMouseEvent& event) {
    const bool adds = event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    if (!adds)
        m_selection.pickNothing();
    if (!m_selection.allowsSeveral())
        return;
    m_state = Banding{m_scene.camera.viewpoint().toBoard(event.position()), event.position(),
                      m_selection.rows(), m_selection.toggles(event.modifiers())};
    m_bandScroll.start(event.position());
}

std::optional<QRectF> PointerInput::rubberBand() const {
    const auto* band = std::get_if<Banding>(&m_state);
    return band ? std::optional(areaOf(*band)) : std::nullopt;
}

QRectF PointerInput::areaOf(const Banding& band) const {
    const Viewpoint viewpoint = m_scene.camera.viewpoint();
    const QPointF corner = viewpoint.toBoard(viewpoint.clamped(band.pointer));
    return QRectF(band.origin, corner).normalized().adjusted(0, 0, 1, 1);
}

void PointerInput::selectBand() {
    const auto* band = std::get_if<Banding>(&m_state);
    if (!band)
        return;
    const SlotSet covered = m_scene.layout.committed()->slotsUnder(areaOf(*band));
    const SlotSet toggledOff = band->toggles ? band->kept.intersected(covered) : SlotSet();
    m_selection.select(band->kept.united(covered).without(toggledOff));
    m_view.viewport()->update();
}

/// The focus goes to the tile where the band ended, and Shift extends from where it began.
void PointerInput::finishBand(const Banding& band) {
    const Layout& layout = *m_scene.layout.committed();
    const SlotSet covered = layout.slotsUnder(areaOf(band));
    if (covered.isEmpty())
        return;
    int first = covered.nth(0);
    int last = covered.nth(covered.size() - 1);
    if (distance(layout.rectOf(last).center(), band.origin) <
        distance(layout.rectOf(first).center(), band.origin))
        std::swap(first, last);
    m_selection.setAnchor(first);
    m_selection.setCurrent(last);
}

} // namespace swapgrid
