#include "grid/input/resize_controller.h"

#include "grid/render/resize_handles.h"

namespace swapgrid {

ResizeController::ResizeController(GridScene& scene, Selection& selection, Committer& committer,
                                   FrameClock& clock)
    : m_scene(scene), m_selection(selection), m_committer(committer),
      m_autoScroll(scene.camera, clock) {
    connect(&scene.camera, &Camera::moved, this, &ResizeController::followPointer);
    connect(&m_autoScroll, &AutoScroll::viewportMoved, this, &ResizeController::movePointer);
}

Qt::Edges ResizeController::edgesOf(int row) const {
    return m_isEnabled ? Resize::movableEdges(*m_scene.layout.committed(), row) : Qt::Edges();
}

/// Whether hovering shows a tile's handles. In the flow layout tiles are dragged far more often
/// than resized, so a tile must be selected first, unless the view has no selection.
bool ResizeController::hasHandlesUnderPointer() const {
    return m_scene.layout.metrics().kind == LayoutKind::Cells || !m_selection.allowsAny();
}

std::vector<int> ResizeController::rowsWithHandles() const {
    if (m_resize)
        return {m_resize->slot()};
    std::vector<int> rows;
    if (m_scene.layout.phase() != Phase::Idle)
        return rows;
    if (edgesOf(m_hovered))
        rows.push_back(m_hovered);
    // Handles on each of many selected tiles would only be clutter.
    const int selected = m_selection.rows().size() == 1 ? m_selection.rows().nth(0) : -1;
    if (selected != m_hovered && edgesOf(selected))
        rows.push_back(selected);
    return rows;
}

ResizeController::Handle ResizeController::handleAt(QPointF pointer) const {
    const Viewpoint viewpoint = m_scene.camera.viewpoint();
    const int under = m_scene.rowAt(pointer);
    std::vector<int> rows = rowsWithHandles();
    if (hasHandlesUnderPointer())
        rows.insert(rows.begin(), under);
    // A handle reaches into the gap, but never onto another tile.
    for (const int row : rows) {
        if (!edgesOf(row) || (under >= 0 && row != under))
            continue;
        // Which handles a tile has depends on where its edges are on screen.
        const QRect tile = viewpoint.toViewport(m_scene.layout.shown().rectOf(row));
        if (const Qt::Edges edges =
                resizeHandleAt(tile, viewpoint.edgesInViewport(edgesOf(row)), pointer))
            return {row, viewpoint.edgesOnBoard(edges)};
    }
    return {};
}

void ResizeController::hover(std::optional<QPointF> pointer) {
    int row = -1;
    if (pointer && m_isEnabled && hasHandlesUnderPointer())
        row = std::max(m_scene.rowAt(*pointer), handleAt(*pointer).row);
    if (const int before = std::exchange(m_hovered, row); before != row) {
        Q_EMIT handlesChanged(before);
        Q_EMIT handlesChanged(row);
    }
}

bool ResizeController::begin(Handle handle) {
    m_scene.transitions.prepareForGesture();
    if (m_scene.layout.phase() != Phase::Idle || !edgesOf(handle.row))
        return false;
    m_resize.emplace(m_scene.layout.committed(), handle.row, handle.edges, m_limitsOf(handle.row));
    m_scene.layout.setPhase(Phase::Previewing);
    m_scene.camera.stop();
    m_scene.transitions.showResizePreview(m_resize->preview());
    return true;
}

bool ResizeController::beginByPointer(Handle handle, QPointF pointer) {
    if (!begin(handle))
        return false;
    m_start = m_scene.camera.viewpoint().toBoard(pointer);
    m_pointer = pointer;
    m_autoScroll.start(pointer);
    return true;
}

bool ResizeController::beginByKey(int row) {
    return begin({row, Qt::RightEdge | Qt::BottomEdge});
}

void ResizeController::movePointer(QPointF pointer) {
    if (!m_pointer)
        return;
    m_pointer = pointer;
    m_autoScroll.follow(pointer);
    followPointer();
}

void ResizeController::followPointer() {
    if (m_pointer && m_resize->dragBy(m_scene.camera.viewpoint().toBoard(*m_pointer) - m_start))
        showPreview();
}

void ResizeController::stepBy(QPoint cells) {
    if (!m_resize || !m_resize->stepBy(cells))
        return;
    const int row = m_resize->slot();
    showPreview();
    m_scene.scrolling.reveal(row, QAbstractItemView::EnsureVisible, m_scene.animator.duration());
}

void ResizeController::showPreview() {
    const CellChange change = m_resize->change();
    m_scene.transitions.showResizePreview(m_resize->preview());
    Q_EMIT previewChanged(change, m_resize->slot(), m_resize->span());
}

Transitions::Departure ResizeController::endGesture() {
    m_autoScroll.stop();
    m_pointer.reset();
    m_resize.reset();
    m_hovered = -1;
    return m_scene.transitions.prepareDrop();
}

void ResizeController::finish() {
    if (!m_resize)
        return;
    const int row = m_resize->slot();
    const QSize span = m_resize->span();
    const CellChange change = m_resize->changeToCommit();

    Transitions::Departure departure = endGesture();
    const CommitResult result = m_committer.commit(change, row);
    if (result.outcome == CommitResult::Outcome::ViewDeleted)
        return;
    m_scene.transitions.finishDrop(std::move(departure), result.rows);

    if (result.outcome == CommitResult::Outcome::Refused)
        Q_EMIT refused(result.reason, row);
    else if (change.isIdentity())
        Q_EMIT cancelled(row);
    else
        Q_EMIT finished(change, result.rows.after(row), span);
}

void ResizeController::cancel() {
    if (!m_resize)
        return;
    const int row = m_resize->slot();
    m_scene.transitions.finishDrop(endGesture(), {});
    Q_EMIT cancelled(row);
}

} // namespace swapgrid
