#include "grid/transfer/drag_source.h"

#include "grid/transfer/dragged_shape.h"

#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>

namespace swapgrid {

namespace {

/// Four arrows. QDrag takes a cursor only as a pixmap, which Qt's own cursors do not give.
QPixmap moveCursorImage(double pixelRatio) {
    QPolygonF outline;
    QTransform turn;
    for (int arrow = 0; arrow < 4; ++arrow, turn.rotate(90))
        outline << turn.map(QPolygonF({{-2, -2}, {-2, -7}, {-5, -7}, {0, -12}, {5, -7}, {2, -7}}));
    QPixmap image(QSize(26, 26) * pixelRatio);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::white);
    painter.setBrush(Qt::black);
    painter.drawPolygon(outline.translated(13, 13));
    painter.end();
    return image;
}

} // namespace

DragSource::DragSource(QAbstractItemView& view, ModelObserver& model, GridScene& scene,
                       DragController& drag, std::function<QPixmap(int, int)> imageOf)
    : QObject(&view), m_view(view), m_model(model), m_scene(scene), m_controller(drag),
      m_imageOf(std::move(imageOf)) {
    connect(&drag, &DragController::pointerMoved, this, [this](QPointF pointer) {
        m_pointer = pointer;
        // QDrag::exec() runs an event loop, in which the view may be deleted. So it is called with
        // none of the view's event handlers on the stack.
        if (shouldLeave())
            QMetaObject::invokeMethod(this, &DragSource::run, Qt::QueuedConnection);
    });
    // The QDrag is cancelled if a dragged row leaves the model, or it would arrive all the same.
    connect(&model, &ModelObserver::changed, this, [this] {
        if (!m_isDropped && std::ranges::any_of(m_rows, [this](const QModelIndex& row) {
                return m_model.rowOf(row) < 0;
            }))
            cancel();
    });
}

DragSource* DragSource::of(const QDropEvent& event) {
    auto* source = event.source()
                       ? event.source()->findChild<DragSource*>({}, Qt::FindDirectChildrenOnly)
                       : nullptr;
    return source && source->isActive() ? source : nullptr;
}

bool DragSource::isEnabled() const {
    const QAbstractItemView::DragDropMode mode = m_view.dragDropMode();
    return mode == QAbstractItemView::DragOnly || mode == QAbstractItemView::DragDrop;
}

void DragSource::noteInput(const QEvent& event) {
    const QEvent::Type type = event.type();
    if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick ||
        type == QEvent::TouchBegin)
        m_hasKeySincePress = false;
    else if (const auto* key = dynamic_cast<const QKeyEvent*>(&event); key && !key->isAutoRepeat())
        m_hasKeySincePress = true;
}

bool DragSource::proposesPrivateMove(Qt::KeyboardModifiers modifiers) const {
    if (!m_view.model() || m_drag->supportedActions() != Qt::CopyAction ||
        !m_view.model()->supportedDragActions().testFlag(Qt::MoveAction))
        return false;
    return !modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
           (modifiers.testFlag(Qt::ShiftModifier) || m_view.defaultDropAction() == Qt::MoveAction);
}

void DragSource::setPrivateMove(bool isMove) {
    if (std::exchange(m_isPrivateMove, isMove) != isMove && m_drag)
        m_drag->setDragCursor(isMove ? moveCursorImage(m_view.devicePixelRatio()) : QPixmap(),
                              Qt::CopyAction);
}

bool DragSource::shouldLeave() const {
    // Qt starts a QDrag with the serial number of the last input, and a Wayland compositor ignores
    // any but the press's. The drag would be lost, so after a key it stays in the view.
    if (m_hasKeySincePress && QGuiApplication::platformName().startsWith(u"wayland"))
        return false;
    return isEnabled() && !isActive() && m_controller.drag() && m_controller.followsPointer() &&
           !m_controller.isIncoming() &&
           !m_view.rect().contains(m_view.viewport()->mapTo(&m_view, m_pointer.toPoint()));
}

void DragSource::cancel() {
    m_rows.clear();
    if (isActive())
        QDrag::cancel();
}

void DragSource::run() {
    if (!shouldLeave())
        return;
    m_drag = makeDrag();
    if (!m_drag)
        return;
    connect(m_view.model(), &QAbstractItemModel::dataChanged, m_drag,
            [this] { refreshMimeData(); });
    const Qt::DropActions offered = m_view.model()->supportedDragActions() & m_externalActions;
    const Qt::DropAction usual =
        offered.testFlag(m_view.defaultDropAction()) ? m_view.defaultDropAction() : Qt::CopyAction;
    // A view that takes no drops must still hear of its own drag coming back.
    const bool acceptedDrops = m_view.viewport()->acceptDrops();
    m_view.viewport()->setAcceptDrops(true);
    m_controller.leaveView();

    const QPointer<DragSource> alive(this);
    Qt::DropAction action =
        m_drag->exec(offered, offered.testFlag(usual) ? usual : Qt::IgnoreAction);
    if (!alive)
        return;

    m_view.viewport()->setAcceptDrops(acceptedDrops);
    // Qt deletes the QDrag, but only once the other program has fetched its data.
    m_drag.clear();
    m_isDropped = false;
    const bool isTaken = !m_rows.isEmpty();
    if (std::exchange(m_isPrivateMove, false) && action == Qt::CopyAction)
        action = Qt::MoveAction;
    m_controller.cancel();
    if (action == Qt::MoveAction && !removeRows())
        action = Qt::CopyAction;
    if (!alive)
        return;
    m_rows.clear();
    Q_EMIT finished(isTaken ? action : Qt::IgnoreAction);
}

QDrag* DragSource::makeDrag() {
    const Drag& drag = *m_controller.drag();
    const Layout& layout = *m_scene.layout.committed();
    const QRectF held = drag.evaluation().probe.dragged;
    const QPointF offset = drag.evaluation().probe.pointer - held.topLeft();
    const Qt::Orientation orientation = m_scene.layout.request().orientation;
    DraggedShape shape{
        {}, 0, turned(QPointF(offset.x() / held.width(), offset.y() / held.height()), orientation)};
    for (const int row : drag.carried().toVector()) {
        m_rows.append(m_model.indexOf(row));
        if (std::ssize(shape.spans) == DraggedShape::mostTiles)
            continue;
        if (row == drag.grabbed())
            shape.grabbed = static_cast<int>(shape.spans.size());
        shape.spans.push_back(layout.attributes().spanOf(row));
        shape.sizes.push_back(turned(layout.estimatedRectOf(row).size().toSize(), orientation));
    }
    QMimeData* data = mimeDataOfRows();
    if (!data) {
        m_rows.clear();
        return nullptr;
    }
    writeDraggedShape(*data, shape);
    auto* made = new QDrag(&m_view);
    made->setMimeData(data);
    made->setPixmap(m_imageOf(drag.grabbed(), drag.carried().size()));
    made->setHotSpot(Mirror(m_view.layoutDirection(), turned(held, orientation).width())
                         .pixel(turned(offset, orientation))
                         .toPoint());
    return made;
}

/// The data has every column, so that a row which moves arrives whole.
QMimeData* DragSource::mimeDataOfRows() const {
    const int columns = m_view.model()->columnCount(m_view.rootIndex());
    QModelIndexList indexes;
    for (const QPersistentModelIndex& row : m_rows) {
        for (int column = 0; column < columns; ++column)
            indexes.append(row.sibling(row.row(), column));
    }
    return indexes.isEmpty() ? nullptr : m_view.model()->mimeData(indexes);
}

/// Keeps the QDrag's data up to date, or a move would lose an edit that was made on the way.
void DragSource::refreshMimeData() {
    const std::unique_ptr<QMimeData> fresh(mimeDataOfRows());
    if (!fresh || !m_drag)
        return;
    for (const QString& format : fresh->formats())
        m_drag->mimeData()->setData(format, fresh->data(format));
}

bool DragSource::removeRows() {
    std::vector<int> rows;
    for (const QPersistentModelIndex& row : std::exchange(m_rows, {}))
        rows.push_back(m_model.rowOf(row));
    std::erase(rows, -1);
    const SlotSet moved = SlotSet::of(rows);
    if (const RemoveFunction hostFunction = m_remove; hostFunction && !moved.isEmpty())
        return hostFunction(moved);
    return std::all_of(moved.ranges().rbegin(), moved.ranges().rend(), [this](SlotSet::Range run) {
        return m_view.model() &&
               m_view.model()->removeRows(run.begin, run.end - run.begin, m_view.rootIndex());
    });
}

} // namespace swapgrid
