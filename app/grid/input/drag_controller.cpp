#include "grid/input/drag_controller.h"

#include "geometry/shapes.h"

namespace swapgrid {

DragController::DragController(GridScene& scene, Selection& selection, Committer& committer,
                               FrameClock& clock)
    : m_scene(scene), m_selection(selection), m_committer(committer), m_clock(clock),
      m_autoScroll(scene.camera, clock) {
    connect(&clock, &FrameClock::ticked, this, &DragController::openDueLocks);
    // Scrolling moves the board under a resting pointer, which counts as a move.
    connect(&scene.camera, &Camera::moved, this, &DragController::followPointer);
    connect(&scene.transitions, &Transitions::dragNeedsSizes, this,
            [this] { extendDrag(m_scene.layout.committed()->sharedAttributes()); });
    connect(&m_autoScroll, &AutoScroll::viewportMoved, this, &DragController::movePointer);
}

void DragController::setOptions(const DragOptions& options) {
    if (std::exchange(m_options, options) != options)
        applyOptions();
}

void DragController::setModeFlipped(bool flipped) {
    m_isModeFlipped = flipped && drag() != nullptr;
    applyOptions();
}

void DragController::applyOptions() {
    DragOptions wanted = m_options;
    if (m_isModeFlipped)
        wanted.mode = wanted.mode == Mode::Swap ? Mode::Insert : Mode::Swap;
    // Swapping needs a place and a tile on both sides. An incoming tile has no place, and the bare
    // cells after the last tile have no tile.
    if (isIncoming() || m_isAfterLastTile)
        wanted.mode = Mode::Insert;
    if (wanted != m_machine.options())
        send(DragOptionsChange::between(m_machine.options(), wanted));
}

bool DragController::liftByPointer(QPointF grabPoint, QPointF pointer) {
    if (!lift(grabPoint, Steering::Pointer))
        return false;
    m_autoScroll.start(pointer);
    movePointer(pointer);
    return true;
}

bool DragController::liftByKey(int row) {
    const Layout& layout = *m_scene.layout.committed();
    if (row < 0 || row >= layout.count() || layout.isHidden(row) ||
        !lift(layout.rectOf(row).center(), Steering::Keyboard)) {
        return false;
    }
    aimAt(drag()->home());
    return true;
}

bool DragController::lift(QPointF grabPoint, Steering steering) {
    m_scene.transitions.prepareForGesture();
    const Layout& layout = *m_scene.layout.committed();
    const int row = layout.slotAt(grabPoint);
    if (!m_isEnabled || m_scene.layout.phase() != Phase::Idle)
        return false;
    if (!layout.attributes().canGrab(row)) {
        if (layout.attributes().pinned.contains(row))
            Q_EMIT pinHeld(row);
        return false;
    }
    if (const QString reason = refusal(); !reason.isEmpty()) {
        Q_EMIT refused(reason, row);
        return false;
    }
    m_scene.layout.setPhase(Phase::Lifting);
    m_steering = steering;
    if (layout.metrics().kind == LayoutKind::List && !m_mayLeave())
        m_axis = grabPoint.x();
    const DragEvent::Press press{grabPoint, m_selection.rows()};
    grab(row, press);
    Q_EMIT lifted(row, drag()->carried().size());
    Q_EMIT input({m_clock.now(), press});
    if (!drag())
        return false;
    m_scene.layout.setPhase(Phase::Previewing);
    Q_EMIT started(row);
    return drag() != nullptr;
}

void DragController::beginIncoming(std::shared_ptr<const Layout> layout, const SlotSet& tiles,
                                   int grabbed, QPointF grabOffset, QPointF pointer) {
    const DragEvent::Press press{layout->rectOf(grabbed).topLeft() + grabOffset, tiles};
    m_scene.layout.setPhase(Phase::Lifting);
    m_scene.scrolling.holdSizeIfItFits();
    m_scene.layout.substitute(std::move(layout));
    m_steering = Steering::Incoming;
    applyOptions();
    grab(grabbed, press);
    m_scene.layout.setPhase(Phase::Previewing);
    m_scene.dirty.addAll();
    m_autoScroll.start(pointer);
    movePointer(pointer);
}

void DragController::grab(int row, const DragEvent::Press& press) {
    m_machine.setLayout(m_scene.layout.committed());
    // Incoming tiles have no model rows, so the filter gets an empty set.
    if (m_targetFilter && isIncoming())
        m_machine.setTargetFilter(
            [filter = m_targetFilter](const SlotSet&, int target) { return filter({}, target); });
    else
        m_machine.setTargetFilter(m_targetFilter);
    m_machine.grab(row, press);
    m_shown = {drag()->home(), m_machine.options().mode, m_machine.options().sizes};
    m_scene.transitions.beginDrag(row, drag()->carried(), m_shown.mode);
}

void DragController::movePointer(QPointF pointer) {
    if (!drag())
        return;
    m_pointer = pointer;
    m_autoScroll.follow(pointer);
    followPointer();
    if (drag())
        Q_EMIT pointerMoved(pointer);
}

void DragController::followPointer() {
    if (m_pointer)
        moveOnBoard(onBoard(*m_pointer));
}

void DragController::moveOnBoard(QPointF point) {
    // Hysteresis: the pointer must be well inside the bare cells to enter them.
    const double margin = m_isAfterLastTile ? 0 : holdDistance;
    const bool isAfter = m_insertsAtEnd && isAfterLastTile(point - QPointF(margin, margin)) &&
                         isAfterLastTile(point + QPointF(0, margin));
    if (std::exchange(m_isAfterLastTile, isAfter) != isAfter)
        applyOptions();
    if (drag())
        send(DragEvent::Move{point});
}

/// Whether the point is in the bare cells after the last tile. Never with sections or in the cell
/// layout, which have targets of their own there.
bool DragController::isAfterLastTile(QPointF point) const {
    const Layout& layout = *m_scene.layout.committed();
    return layout.metrics().kind != LayoutKind::Cells && layout.attributes().headings.isEmpty() &&
           point.y() < layout.size().height() && layout.insertionSlotAt(point) == layout.count();
}

bool DragController::isVetoed() const {
    const Evaluation& evaluation = drag()->evaluation();
    return evaluation.vetoed || (isIncoming() && evaluation.wish == drag()->home() &&
                                 m_targetFilter && !m_targetFilter({}, evaluation.wish));
}

QPointF DragController::onBoard(QPointF pointer) const {
    const Viewpoint viewpoint = m_scene.camera.viewpoint();
    const QPointF point = viewpoint.toBoard(viewpoint.clamped(pointer));
    return {m_axis.value_or(point.x()), point.y()};
}

void DragController::aimAt(int target) {
    if (drag())
        send(DragEvent::Target{target});
}

void DragController::leaveView() {
    if (!drag())
        return;
    m_pointer.reset();
    m_autoScroll.stop();
    m_scene.animator.hideDraggedTiles();
    m_scene.dirty.flushSoon();
    aimAt(drag()->home());
}

bool DragController::canTakeAppendedRows() const {
    // The new rows would take the slots of incoming tiles, or join a dragged last section.
    const SlotAttributes& attributes = m_scene.layout.committed()->attributes();
    return drag() && !isIncoming() &&
           !(attributes.headings.contains(drag()->grabbed()) &&
             drag()->carried().contains(attributes.count - 1));
}

void DragController::extendDrag(std::shared_ptr<const SlotAttributes> attributes) {
    const std::shared_ptr<const Layout> layout = m_scene.layout.layoutOf(std::move(attributes));
    m_machine.extendLayout(layout);
    m_scene.transitions.extendDrag(layout, drag()->shownChange(), m_machine.options().mode);
    // Restart auto-scrolling, which has stopped at the old end of the board.
    if (m_pointer)
        m_autoScroll.follow(*m_pointer);
}

std::optional<DragMachine::Drop> DragController::send(decltype(DragEvent::input) event) {
    const DragEvent timed{m_clock.now(), std::move(event)};
    openDueLocks(timed.time);
    if (drag() && !isIncoming())
        Q_EMIT input(timed);
    std::optional<DragMachine::Drop> drop = m_machine.handle(timed);
    publish();
    return drop;
}

void DragController::openDueLocks(Millis now) {
    while (m_machine.openLockDueBy(now))
        publish();
    if (drag() && drag()->lock().isClosed())
        m_clock.requestFrame();
}

void DragController::publish() {
    if (!drag())
        return;
    const Evaluation evaluation = drag()->evaluation();
    const int grabbed = drag()->grabbed();
    if (evaluation.locked)
        m_clock.requestFrame();
    if (m_pointer)
        m_scene.transitions.carryTo(evaluation.probe.dragged);
    const Shown shown{evaluation.shown, m_machine.options().mode, m_machine.options().sizes};
    const bool staysHome = m_shown.target == drag()->home() && shown.target == drag()->home();
    const bool hasChanged = std::exchange(m_shown, shown) != shown;
    // At home the mode shows only in whether several tiles are stacked or wait as ghosts.
    if (hasChanged && staysHome && drag()->carried().size() > 1)
        m_scene.transitions.showDragPreview(drag()->shownChange(), shown.mode);
    if (hasChanged && !staysHome) {
        const LayoutChange change = drag()->shownChange();
        m_scene.transitions.showDragPreview(change, shown.mode);
        if (!followsPointer())
            reveal(grabbed);
        if (!isIncoming())
            Q_EMIT previewChanged(change, grabbed);
    }
    if (drag())
        Q_EMIT evaluated(evaluation);
}

void DragController::drop(std::optional<QPointF> pointer) {
    const std::optional<DragMachine::Drop> drop = release(pointer);
    if (!drop)
        return;

    Transitions::Departure departure = endGesture();
    const CommitResult result = m_committer.commit(drop->change, drop->grabbed);
    if (result.outcome == CommitResult::Outcome::ViewDeleted)
        return;
    m_scene.transitions.finishDrop(std::move(departure), result.rows);

    const int landed = result.rows.after(drop->grabbed);
    reveal(landed);
    Q_EMIT ended();
    if (result.outcome == CommitResult::Outcome::Done)
        Q_EMIT dropped(drop->change, landed);
    else
        Q_EMIT refused(result.reason, landed);
}

bool DragController::dropIncoming(QPointF pointer,
                                  const std::function<bool(const LayoutChange&)>& insert) {
    const std::shared_ptr<const Layout> previewed = m_scene.layout.committed();
    const std::optional<DragMachine::Drop> drop = release(pointer);
    if (!drop)
        return false;

    Transitions::Departure departure = endGesture();
    const QPointer<DragController> alive(this);
    const bool isDone = insert(drop->change);
    if (!alive)
        return isDone;
    // The change maps the old rows to the new only if the model gained exactly the previewed tiles.
    const std::shared_ptr<const Layout>& after = m_scene.layout.committed();
    RowMapping rows;
    const bool canFollow = isDone && after->count() == previewed->count();
    if (canFollow)
        rows = RowMapping(drop->change, previewed, after);
    m_scene.transitions.finishDrop(std::move(departure), rows);
    Q_EMIT ended();
    if (canFollow)
        Q_EMIT received(rows.after(drop->grabbed));
    return isDone;
}

std::optional<DragMachine::Drop> DragController::release(std::optional<QPointF> pointer) {
    if (pointer)
        pointer = onBoard(*pointer);
    // Move to the release point first. The release would evaluate it too, but without telling the
    // host.
    if (drag() && pointer && distance(*pointer, drag()->evaluation().probe.pointer) > 0)
        moveOnBoard(*pointer);
    return drag() ? send(DragEvent::Release{pointer}) : std::nullopt;
}

Transitions::Departure DragController::endGesture() {
    m_autoScroll.stop();
    m_pointer.reset();
    m_axis.reset();
    m_steering = Steering::Keyboard;
    m_isModeFlipped = m_isAfterLastTile = false;
    m_machine.handle({m_clock.now(), DragOptionsChange::between(m_machine.options(), m_options)});
    m_machine.setLayout(nullptr);
    return m_scene.transitions.prepareDrop();
}

void DragController::cancel() {
    if (!drag())
        return;
    const int grabbed = drag()->grabbed();
    const Steering steering = m_steering;
    const bool hasStarted = m_scene.layout.phase() == Phase::Previewing;
    // Cancel the machine first, so that a Qt slot which calls cancel() again finds nothing to do.
    const DragEvent event{m_clock.now(), DragEvent::Cancel{}};
    m_machine.handle(event);
    m_scene.transitions.finishDrop(endGesture(), {});

    if (steering == Steering::Keyboard)
        reveal(grabbed);
    Q_EMIT ended();
    if (steering == Steering::Incoming)
        return;
    Q_EMIT input(event);
    if (hasStarted)
        Q_EMIT cancelled(grabbed);
}

void DragController::reveal(int row) {
    m_scene.scrolling.reveal(row, QAbstractItemView::EnsureVisible, m_scene.animator.duration());
}

} // namespace swapgrid
