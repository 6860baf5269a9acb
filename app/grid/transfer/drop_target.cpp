#include "grid/transfer/drop_target.h"

#include "grid/transfer/dragged_shape.h"
#include "layout/cells/cell_packing.h"

#include <QDropEvent>

namespace swapgrid {

namespace {

/// `layout` with more tiles after its last. In the cell layout they stand below all the others.
std::shared_ptr<const Layout> withExtraTiles(const Layout& layout, const DraggedShape& shape,
                                             Qt::Orientation orientation) {
    SlotAttributes attributes = layout.attributes();
    if (hasOwnSizes(layout.metrics().kind)) {
        // Tiles of unknown size are taken to be like the last one here.
        std::vector<QSize> sizes(shape.spans.size(), layout.count() > 0
                                                         ? attributes.sizes.at(layout.count() - 1)
                                                         : layout.metrics().tile);
        for (size_t n = 0; n < shape.sizes.size(); ++n)
            sizes[n] = turned(shape.sizes[n], orientation);
        attributes.sizes =
            attributes.sizes.replaced(layout.count(), layout.count(), TileSizes(sizes));
    }
    std::vector<QRect> extra;
    for (const QSize span : shape.spans) {
        extra.emplace_back(noCell, span);
        if (span != QSize(1, 1))
            attributes.spans.push_back({attributes.count, span});
        ++attributes.count;
        ++attributes.incomingCount;
    }
    if (const CellLayout* cellLayout = asCellLayout(layout)) {
        for (const QRect& cells :
             settleCells(extra, layout.metrics().columns, {0, cellLayout->rowCount()}))
            attributes.cells.push_back(cells.topLeft());
    }
    return makeLayout(layout.metrics(),
                      std::make_shared<const SlotAttributes>(std::move(attributes)));
}

IncomingDrop incomingDropOf(const Layout& previewed, const LayoutChange& change, int rowCount) {
    if (const auto* order = std::get_if<OrderChange>(&change))
        return {order->reorder.destinationOf(rowCount)};
    IncomingDrop drop{rowCount, {}, std::get<CellChange>(change)};
    for (int slot = rowCount; slot < previewed.count(); ++slot) {
        const CellChange::Move* move = drop.pushed.moveOf(slot);
        drop.cells.push_back(move ? move->to : asCellLayout(previewed)->cellsOf(slot));
    }
    std::erase_if(drop.pushed.moves,
                  [=](const CellChange::Move& move) { return move.row >= rowCount; });
    return drop;
}

} // namespace

DropTarget::~DropTarget() {
    if (m_visitor)
        m_visitor->setPrivateMove(false);
}

bool DropTarget::isOwn(const QDropEvent& event) const {
    return m_source.isActive() && event.source() == &m_view;
}

Qt::DropAction DropTarget::actionFor(const QDropEvent& event) const {
    const QAbstractItemView::DragDropMode mode = m_view.dragDropMode();
    const QAbstractItemModel* model = m_view.model();
    if (!model || !m_drag.isEnabled() ||
        (mode != QAbstractItemView::DropOnly && mode != QAbstractItemView::DragDrop))
        return Qt::IgnoreAction;
    const auto takes = [&](Qt::DropAction action) {
        return model->supportedDropActions().testFlag(action) &&
               model->canDropMimeData(event.mimeData(), action, model->rowCount(m_view.rootIndex()),
                                      0, m_view.rootIndex());
    };
    if (const DragSource* source = DragSource::of(event);
        source && source->proposesPrivateMove(event.modifiers()) && takes(Qt::MoveAction))
        return Qt::MoveAction;
    // A copy may stand in for a move, but never the reverse.
    for (const Qt::DropAction action : {event.proposedAction(), Qt::CopyAction}) {
        if (event.possibleActions().testFlag(action) && takes(action))
            return action;
    }
    return Qt::IgnoreAction;
}

bool DropTarget::preview(const QDropEvent& event) {
    if (!isOwn(event)) {
        if (actionFor(event) == Qt::IgnoreAction) {
            leave();
            return false;
        }
        if (m_scene.layout.phase() == Phase::Idle)
            beginPreview(event);
        if (!m_drag.isIncoming())
            return false;
    }
    m_drag.movePointer(event.position());
    return m_drag.drag() && !m_drag.isVetoed();
}

QSize DropTarget::namedSpanOf(const QMimeData& data) const {
    return m_spanOf ? m_spanOf(data).boundedTo({maxSpan, maxSpan}) : QSize();
}

void DropTarget::beginPreview(const QDropEvent& event) {
    m_scene.transitions.prepareForGesture();
    DraggedShape shape = readDraggedShape(*event.mimeData());
    if (const QSize span = namedSpanOf(*event.mimeData()); !span.isEmpty())
        std::ranges::fill(shape.spans, span);
    const int first = m_scene.layout.committed()->count();
    const Qt::Orientation orientation = m_scene.layout.request().orientation;
    const std::shared_ptr<const Layout> layout =
        withExtraTiles(*m_scene.layout.committed(), shape, orientation);
    const QPointF share = turned(shape.grabShare, orientation);
    const QSizeF size = layout->rectOf(first + shape.grabbed).size();
    m_drag.beginIncoming(layout, SlotSet::range(first, layout->count()), first + shape.grabbed,
                         {size.width() * share.x(), size.height() * share.y()}, event.position());
}

void DropTarget::answer(QDropEvent& event, Qt::DropAction action) {
    const bool isPrivateMove =
        action == Qt::MoveAction && !event.possibleActions().testFlag(action);
    event.setDropAction(isPrivateMove ? Qt::CopyAction : action);
    m_visitor = DragSource::of(event);
    if (m_visitor)
        m_visitor->setPrivateMove(isPrivateMove);
}

void DropTarget::move(QDragMoveEvent& event) {
    const bool isTaken = preview(event);
    if (isTaken && !isOwn(event))
        answer(event, actionFor(event));
    // The enter event is accepted even on a vetoed target, or Qt would send no moves after it.
    event.setAccepted(isTaken || (event.type() == QEvent::DragEnter && m_drag.drag() != nullptr));
}

void DropTarget::leave() {
    if (DragSource* visitor = std::exchange(m_visitor, nullptr))
        visitor->setPrivateMove(false);
    if (m_drag.isIncoming())
        m_drag.cancel();
    else if (m_source.isActive())
        m_drag.leaveView();
}

void DropTarget::drop(QDropEvent& event) {
    event.ignore();
    if (!preview(event)) {
        leave();
    } else if (isOwn(event)) {
        event.accept();
        m_source.noteDroppedAtHome();
        m_drag.drop(event.position());
    } else {
        takeDrop(event);
    }
}

void DropTarget::takeDrop(QDropEvent& event) {
    const QPointer<DropTarget> alive(this);
    const Qt::DropAction action = actionFor(event);
    const std::shared_ptr<const Layout> previewed = m_scene.layout.committed();
    answer(event, action);
    if (DragSource* visitor = std::exchange(m_visitor, nullptr))
        visitor->noteDroppedElsewhere();
    std::optional<Rows> added;
    m_drag.dropIncoming(event.position(), [&](const LayoutChange& change) {
        added = insert(*event.mimeData(), action, *previewed, change);
        return added.has_value();
    });
    if (!added)
        event.setDropAction(Qt::IgnoreAction);
    // Qt would offer an ignored event to the parent of a view that has been deleted meanwhile.
    event.setAccepted(added || !alive);
    if (!added || !alive)
        return;

    std::vector<int> rows;
    for (const QPersistentModelIndex& index : *added)
        rows.push_back(m_model.rowOf(index));
    std::erase(rows, -1);
    Q_EMIT received(SlotSet::of(rows), action);
}

std::optional<DropTarget::Rows> DropTarget::rowsAddedBy(const std::function<bool()>& add) const {
    const QPointer<const DropTarget> alive(this);
    const QPersistentModelIndex root = m_view.rootIndex();
    Rows added;
    const QObject listener;
    connect(m_view.model(), &QAbstractItemModel::rowsInserted, &listener,
            [&](const QModelIndex& parent, int first, int last) {
                for (int row = first; alive && root == parent && row <= last; ++row)
                    added.append(m_model.indexOf(row));
            });
    const int before = m_view.model()->rowCount(root);
    if (!add())
        return std::nullopt;
    if (!alive || !m_view.model())
        return Rows();
    // A model that resets itself does not say where its new rows are; they are taken to be last.
    added.removeIf([](const QPersistentModelIndex& index) { return !index.isValid(); });
    const int after = m_view.model()->rowCount(root);
    for (int row = before + static_cast<int>(added.size()); row < after; ++row)
        added.append(m_model.indexOf(row));
    return added;
}

std::optional<DropTarget::Rows> DropTarget::insert(const QMimeData& data, Qt::DropAction action,
                                                   const Layout& previewed,
                                                   const LayoutChange& change) {
    QAbstractItemModel& model = *m_view.model();
    const QPersistentModelIndex root = m_view.rootIndex();
    const int before = model.rowCount(root);
    const IncomingDrop drop = incomingDropOf(previewed, change, before);
    if (const DropFunction hostFunction = m_dropFunction)
        return rowsAddedBy([&] { return hostFunction(data, action, drop); });

    // Inserting would shift the pins that the preview kept still, so then the rows are appended
    // and moved.
    const SlotSet& pinned = previewed.attributes().pinned;
    const bool passesPins = pinned.countBelow(drop.row) < pinned.size() &&
                            reorderOf(change).destinationsOf(pinned) == pinned;
    // The pushed tiles are followed by index, because a model that sorts renumbers its rows.
    std::vector<std::pair<QPersistentModelIndex, CellChange::Move>> moves;
    moves.reserve(drop.pushed.moves.size() + drop.cells.size());
    for (const CellChange::Move& move : drop.pushed.moves)
        moves.emplace_back(m_model.indexOf(move.row), move);
    const std::optional<Rows> added = rowsAddedBy(
        [&] { return model.dropMimeData(&data, action, passesPins ? before : drop.row, 0, root); });
    // A filter may hide the new rows, or the model may add them later. The drop counts all the
    // same, as it does if they cannot be placed.
    if (!added || added->isEmpty())
        return added;

    const QSize namedSpan = namedSpanOf(data);
    for (qsizetype n = 0; n < added->size(); ++n) {
        const QRect from(noCell, added->at(n).data(SpanRole).toSize().expandedTo({1, 1}));
        if (n < std::ssize(drop.cells))
            moves.emplace_back(added->at(n), CellChange::Move{0, from, drop.cells[n]});
        else if (drop.cells.empty() && !namedSpan.isEmpty())
            moves.emplace_back(added->at(n), CellChange::Move{0, from, {noCell, namedSpan}});
    }
    CellChange cells;
    for (const auto& [index, move] : moves)
        cells.moves.push_back({index.row(), move.from, move.to});
    std::ranges::sort(cells.moves, {}, &CellChange::Move::row);
    const QPointer<DropTarget> alive(this);
    if (!cells.isIdentity())
        std::ignore = m_committer.apply(cells);
    if (!alive || !passesPins || !drop.cells.empty())
        return added;
    const int after = model.rowCount(root);
    const Reorder pastPins =
        Reorder(after, pinned, SlotSet::range(before, after)).gatheredAt(drop.row);
    if (!pastPins.isIdentity())
        std::ignore = m_committer.apply(OrderChange{pastPins});
    return added;
}

} // namespace swapgrid
