#include "grid/input/drag_controller.h"

#include "geometry/shapes.h"
#include "grid/model/model_commit.h"

#include <QToolTip>

#include <utility>

namespace swapgrid {

DragController::DragController(TileGridView& view, Stage& stage, Selection& selection,
                               FrameClock& clock)
    : m_view(view), m_stage(stage), m_selection(selection), m_clock(clock),
      m_autoScroll(*view.viewport(), stage.camera(), clock) {
    connect(&clock, &FrameClock::ticked, this, &DragController::openDueLocks);
    connect(&stage.camera(), &Camera::moved, this, &DragController::followPointer);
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
    if (wanted != m_machine.options())
        send(DragOptionsChange::between(m_machine.options(), wanted));
}

void DragController::setCustomStrategy(CollisionStrategy strategy) {
    m_machine.setCustomStrategy(std::move(strategy));
}

void DragController::setCommitFunction(std::function<bool(const Reorder&)> commit) {
    m_commit = std::move(commit);
}

QPointF DragController::grabPoint(int row, QPointF pointer) {
    const QRectF slot = m_stage.layout()->rectOf(row);
    const QPointF point = m_stage.camera().toBoard(pointer);
    for (const Sprite& sprite : m_stage.animator().moving(m_stage.shown())) {
        if (sprite.row == row && holds(sprite.rect, point))
            return slot.topLeft() + (point - sprite.rect.topLeft());
    }
    return point;
}

bool DragController::liftByPointer(QPointF grabPoint, QPointF pointer) {
    if (!lift(grabPoint))
        return false;
    m_view.viewport()->setCursor(Qt::ClosedHandCursor);
    m_autoScroll.start(pointer);
    movePointer(pointer);
    return true;
}

bool DragController::liftByKey(int row) {
    if (!m_stage.layout()->attributes().canGrab(row) ||
        !lift(m_stage.layout()->rectOf(row).center()))
        return false;
    aimAt(row);
    return true;
}

bool DragController::lift(QPointF grabPoint) {
    const std::shared_ptr<const GridLayout> layout = m_stage.layout();
    const int row = layout->slotAt(grabPoint);
    if (drag() || !layout->attributes().canGrab(row))
        return false;
    const DragEvent press{m_clock.now(), DragEvent::Press{grabPoint, m_selection.rows()}};
    m_machine.setLayout(layout);
    m_machine.handle(press);
    m_shown = {row, m_machine.options().mode};
    m_stage.beginDrag(row, drag()->carried());
    announceLift(m_view, row, drag()->carried().size());
    m_hasStarted = false;
    Q_EMIT m_view.dragInput(press);
    m_hasStarted = drag() != nullptr;
    if (m_hasStarted)
        Q_EMIT m_view.dragStarted(m_view.model()->index(row, 0, m_view.rootIndex()));
    return drag() != nullptr;
}

void DragController::movePointer(QPointF pointer) {
    if (!drag())
        return;
    m_pointer = pointer;
    m_autoScroll.follow(pointer);
    followPointer();
}

void DragController::followPointer() {
    if (m_pointer)
        send(DragEvent::Move{m_stage.camera().toBoard(m_autoScroll.clamped(*m_pointer))});
}

void DragController::aimAt(int slot) {
    if (drag())
        send(DragEvent::Target{slot});
}

std::optional<DragMachine::Drop> DragController::send(decltype(DragEvent::input) input) {
    const Millis now = m_clock.now();
    openDueLocks(now);
    const DragEvent event{now, std::move(input)};
    if (drag())
        Q_EMIT m_view.dragInput(event);
    std::optional<DragMachine::Drop> dropped = m_machine.handle(event);
    publish();
    return dropped;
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
        m_stage.carryTo(evaluation.probe.dragged);

    const Shown shown{evaluation.shown, m_machine.options().mode};
    const bool staysHome = m_shown.slot == grabbed && shown.slot == grabbed;
    if (std::exchange(m_shown, shown) != shown && !staysHome) {
        m_stage.showPreview(shown.slot, shown.mode);
        const Reorder preview = m_stage.shown().reorder();
        const int landing = preview.destinationOf(grabbed);
        if (!m_pointer)
            m_stage.reveal(landing, QAbstractItemView::EnsureVisible,
                           m_stage.animator().duration());
        announceMove(m_view, grabbed, landing);
        Q_EMIT m_view.previewChanged(preview);
    }
    if (drag())
        Q_EMIT m_view.evaluated(evaluation);
}

void DragController::letGo() {
    m_autoScroll.stop();
    if (std::exchange(m_pointer, std::nullopt))
        m_view.viewport()->unsetCursor();
    m_isModeFlipped = false;
    m_machine.handle({m_clock.now(), DragOptionsChange::between(m_machine.options(), m_options)});
}

void DragController::drop(std::optional<QPointF> pointer) {
    if (pointer)
        pointer = m_stage.camera().toBoard(m_autoScroll.clamped(*pointer));
    // The release would evaluate there too, but unseen by the host.
    if (drag() && pointer && distance(*pointer, drag()->evaluation().probe.pointer) > 0)
        send(DragEvent::Move{*pointer});
    const std::optional<DragMachine::Drop> dropped =
        drag() ? send(DragEvent::Release{pointer}) : std::nullopt;
    if (!dropped)
        return;
    letGo();
    Commit outcome = Commit::Done;
    Reorder done;
    m_stage.endDrag([&] {
        if (!dropped->reorder.isIdentity())
            outcome = commit(*dropped);
        if (outcome == Commit::Done)
            done = dropped->reorder;
        return done;
    });
    const int landed = done.destinationOf(dropped->grabbed);
    m_stage.reveal(landed, QAbstractItemView::EnsureVisible, m_stage.animator().duration());
    notifyRowsChanged(m_view);
    notifyFocus(m_view);
    switch (outcome) {
    case Commit::Done:
        announceDrop(m_view, landed);
        Q_EMIT m_view.dropped(done);
        break;
    case Commit::Refused:
        showRefusal(landed);
        break;
    case Commit::Outdated:
        announceCancel(m_view, landed);
        Q_EMIT m_view.dragCancelled();
        break;
    }
}

void DragController::showRefusal(int row) {
    const QString refusal = TileGridView::tr("This move is not possible here.");
    const QRect home = m_view.visualRect(m_view.currentIndex()) & m_view.viewport()->rect();
    QToolTip::showText(m_view.viewport()->mapToGlobal(home.center()), refusal, &m_view);
    announce(m_view, row, refusal);
    Q_EMIT m_view.dropRefused(
        m_commit
            ? TileGridView::tr("The commit function refused the move.")
            : TileGridView::tr("The model did not move the rows. Implement moveRows(), or give "
                               "the view a commit function."));
}

DragController::Commit DragController::commit(const DragMachine::Drop& drop) {
    const std::shared_ptr<const GridLayout> layout = m_stage.layout();
    // A model tracks every selected row through every move, so the selection sits this one out.
    const SlotSet selected = m_selection.rows();
    m_selection.select({});
    // Whoever heard of that may have changed the rows, which the reorder then no longer fits.
    if (m_stage.layout() != layout)
        return Commit::Outdated;
    const std::function<bool(const Reorder&)> hosts = m_commit; // which may replace itself
    const bool isDone = hosts ? hosts(drop.reorder)
                              : commitToModel(*m_view.model(), m_view.rootIndex(), drop.reorder);
    const Reorder done = isDone ? drop.reorder : Reorder();
    m_selection.select(done.destinationsOf(selected));
    m_selection.setCurrent(done.destinationOf(drop.grabbed));
    return isDone ? Commit::Done : Commit::Refused;
}

void DragController::cancel() {
    if (!drag())
        return;
    const int grabbed = drag()->grabbed();
    const bool wasByKey = !m_pointer;
    // The machine first, so that a slot which cancels in turn finds nothing left to do.
    const DragEvent event{m_clock.now(), DragEvent::Cancel{}};
    m_machine.handle(event);
    letGo();
    m_stage.endDrag([] { return Reorder(); });
    if (wasByKey)
        m_stage.reveal(grabbed, QAbstractItemView::EnsureVisible, m_stage.animator().duration());
    announceCancel(m_view, grabbed);
    Q_EMIT m_view.dragInput(event);
    if (m_hasStarted)
        Q_EMIT m_view.dragCancelled();
}

} // namespace swapgrid
