#include "grid/transfer/drop_target.h"

#include "grid/transfer/dragged_shape.h"
#include "layout/cells/cell_packing.h"

#include <QDropEvent>

namespace swapgrid {

namespace {

/// `layout` with more tiles after its last. In the cell layout they stand below all the others.
std::shared_ptr<const Layout> withExtraTiles(const Layout& layout,
                                             const std::vector<QSize>& spans) {
    SlotAttributes attributes = layout.attributes();
    std::vector<QRect> extra;
    for (const QSize span : spans) {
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

/// Calls dropMimeData(), and returns the rows that it added; nothing if the model refused.
std::optional<QList<QPersistentModelIndex>> dropRows(QAbstractItemModel& model,
                                                     const QMimeData& data, Qt::DropAction action,
                                                     int row, const QPersistentModelIndex& root) {
    QList<QPersistentModelIndex> added;
    const QObject listener;
    QObject::connect(&model, &QAbstractItemModel::rowsInserted, &listener,
                     [&](const QModelIndex& parent, int first, int last) {
                         for (int n = first; root == parent && n <= last; ++n)
                             added.append(model.index(n, 0, parent));
                     });
    const int before = model.rowCount(root);
    if (!model.dropMimeData(&data, action, row, 0, root))
        return std::nullopt;
    // A model that resets itself does not say where its new rows are; they are taken to be last.
    added.removeAll(QPersistentModelIndex());
    for (int n = before + static_cast<int>(added.size()); n < model.rowCount(root); ++n)
        added.append(model.index(n, 0, root));
    return added;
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

void DropTarget::beginPreview(const QDropEvent& event) {
    m_scene.transitions.applyPendingChanges();
    const DraggedShape shape = readDraggedShape(*event.mimeData());
    const int first = m_scene.layout.committed()->count();
    const std::shared_ptr<const Layout> layout =
        withExtraTiles(*m_scene.layout.committed(), shape.spans);
    const QSizeF size = layout->rectOf(first + shape.grabbed).size();
    m_drag.beginIncoming(layout, SlotSet::range(first, layout->count()), first + shape.grabbed,
                         {size.width() * shape.grabShare.x(), size.height() * shape.grabShare.y()},
                         event.position());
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
    // A drag that is turned away as it enters sends no moves, and a veto holds only for one place.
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
        const Qt::DropAction action = actionFor(event);
        const std::shared_ptr<const Layout> previewed = m_scene.layout.committed();
        const bool isDone = m_drag.dropIncoming(event.position(), [&](const LayoutChange& change) {
            return insert(*event.mimeData(), action, *previewed, change);
        });
        answer(event, isDone ? action : Qt::IgnoreAction);
        m_visitor.clear();
        event.setAccepted(isDone);
    }
}

bool DropTarget::insert(const QMimeData& data, Qt::DropAction action, const Layout& previewed,
                        const LayoutChange& change) {
    QAbstractItemModel& model = *m_view.model();
    const QPersistentModelIndex root = m_view.rootIndex();
    const int before = model.rowCount(root);
    const IncomingDrop drop = incomingDropOf(previewed, change, before);
    if (const DropFunction hostFunction = m_dropFunction)
        return hostFunction(data, action, drop);

    // Inserting would shift the pins that the preview kept still. Appending and reordering does
    // not.
    const SlotSet& pinned = previewed.attributes().pinned;
    const bool passesPins = pinned.countBelow(drop.row) < pinned.size() &&
                            reorderOf(change).destinationsOf(pinned) == pinned;
    // A model that sorts its rows renumbers them as the new ones arrive.
    std::vector<std::pair<QPersistentModelIndex, CellChange::Move>> moves;
    moves.reserve(drop.pushed.moves.size() + drop.cells.size());
    for (const CellChange::Move& move : drop.pushed.moves)
        moves.emplace_back(model.index(move.row, 0, root), move);
    const std::optional<QList<QPersistentModelIndex>> added =
        dropRows(model, data, action, passesPins ? before : drop.row, root);
    // The source of a move deletes its rows, so they must have arrived.
    if (!added || added->isEmpty())
        return added && action != Qt::MoveAction;

    // From here on the rows are in the model, so the drop counts even if they cannot be placed.
    for (qsizetype n = 0; n < std::min<qsizetype>(added->size(), std::ssize(drop.cells)); ++n)
        moves.emplace_back(added->at(n),
                           CellChange::Move{0, {noCell, drop.cells[n].size()}, drop.cells[n]});
    CellChange cells;
    for (const auto& [index, move] : moves)
        cells.moves.push_back({index.row(), move.from, move.to});
    std::ranges::sort(cells.moves, {}, &CellChange::Move::row);
    LayoutChange placing = cells;
    if (const int after = model.rowCount(root); passesPins && drop.cells.empty())
        placing =
            OrderChange{Reorder(after, pinned, SlotSet::range(before, after)).gatheredAt(drop.row)};
    if (!isIdentity(placing))
        std::ignore = m_committer.apply(placing);
    return true;
}

} // namespace swapgrid
