#include <swapgrid/tile_box.h>

#include "grid/accessibility/announcements.h"
#include "grid/box/box_view.h"

#include <QApplication>
#include <QDataStream>
#include <QIODevice>
#include <QTimer>
#include <QVBoxLayout>

namespace swapgrid {

namespace {

constexpr quint32 boxStateMagic = 0x53474231; // "SGB1"

/// What saveState() keeps of one widget. An invalid span is 1 by 1.
struct SavedWidget {
    QString name;
    std::optional<QPoint> cell = {};
    QSize span = {};
};

std::optional<std::vector<SavedWidget>> readBoxState(const QByteArray& state) {
    QDataStream stream(state);
    stream.setVersion(QDataStream::Qt_6_0);
    quint32 magic = 0;
    quint32 count = 0;
    stream >> magic >> count;
    if (magic != boxStateMagic)
        return std::nullopt;
    std::vector<SavedWidget> saved;
    while (saved.size() < count && stream.status() == QDataStream::Ok) {
        SavedWidget& one = saved.emplace_back();
        bool hasCell = false;
        QPoint cell;
        stream >> one.name >> hasCell >> cell >> one.span;
        if (hasCell)
            one.cell = cell;
    }
    return stream.status() == QDataStream::Ok ? std::optional(saved) : std::nullopt;
}

TileBox* boxHolding(const BoxFrame& frame) {
    QWidget* ancestor = frame.parentWidget();
    while (ancestor && !qobject_cast<TileBox*>(ancestor))
        ancestor = ancestor->parentWidget();
    return qobject_cast<TileBox*>(ancestor);
}

} // namespace

/// The model's items are the box's only list of widgets. However a widget is removed, it goes by
/// one path: its frame notices that it has gone, and the model then removes its item.
struct TileBox::Parts {
    explicit Parts(TileBox& owner);

    [[nodiscard]] BoxFrame* frameAt(int index) {
        return BoxModel::frameOf(model.items().index(index, 0));
    }
    [[nodiscard]] QModelIndex tileAt(int index) {
        return model.mapFromSource(model.items().index(index, 0));
    }
    /// The index of the widget that the view has in `row`; the count after its last row.
    [[nodiscard]] int indexAtRow(int row) {
        return row < model.rowCount() ? model.mapToSource(model.index(row, 0)).row() : box.count();
    }

    bool move(int from, int to);
    /// Puts these widgets, in this order, at the indexes that they have between them. Returns
    /// whether any moved.
    bool arrange(const QWidgetList& widgets);
    [[nodiscard]] QWidgetList widgetsOnScreen() const;
    void followDrop(const Reorder& reorder);
    void chainTabOrder() const;

    [[nodiscard]] bool takes(const BoxFrame& frame) const;
    /// Takes a widget from another box of the group, with its handle and its span.
    void take(BoxFrame& frame, const IncomingDrop& drop);
    void reportTransfer();
    [[nodiscard]] TileBox* neighbour(const BoxFrame& frame, QPoint direction) const;
    void sendCurrent(QPoint direction);

    TileBox& box;
    QString group;
    BoxModel model;
    BoxView view;
    QWidget shelf;           // hidden, the parent of the removed widgets
    QTimer tabOrderTimer;    // so that many new widgets are chained once
    QPointer<TileBox> giver; // of the widget last taken
};

TileBox::Parts::Parts(TileBox& owner)
    : box(owner), model([this](const BoxFrame& frame) { return takes(frame); }),
      view(model, &owner), shelf(&owner) {
    shelf.hide();
    tabOrderTimer.setSingleShot(true);
    tabOrderTimer.callOnTimeout([this] { chainTabOrder(); });
    view.setDropFunction([this](const QMimeData& data, Qt::DropAction, const IncomingDrop& drop) {
        BoxFrame* frame = DraggedWidget::frameIn(data);
        if (frame)
            take(*frame, drop);
        return frame != nullptr;
    });
    connect(&view, &BoxView::draggedIn, &box, [this] { reportTransfer(); });
    connect(&view, &BoxView::sendRequested, &box, [this](QPoint way) { sendCurrent(way); });
    connect(&view, &BoxView::dropped, &box, [this](const Reorder& order) { followDrop(order); });
    connect(&view, &BoxView::cellsChanged, &box, [this](const CellChange& change) {
        if (change.kind == CellChange::Kind::Resize)
            followDrop({});
    });
    connect(&view, &BoxView::layoutKindChanged, &box, &TileBox::layoutKindChanged);
    connect(&view, &BoxView::orientationChanged, &box, &TileBox::orientationChanged);
}

bool TileBox::Parts::move(int from, int to) {
    const Reorder reorder = Reorder(box.count(), {}, SlotSet::of({from})).gatheredAt(to);
    return from != to && commitToModel(model.items(), {}, reorder);
}

bool TileBox::Parts::arrange(const QWidgetList& widgets) {
    QWidgetList wanted;
    auto next = widgets.begin();
    for (int index = 0; index < box.count(); ++index)
        wanted.append(widgets.contains(box.widget(index)) ? *next++ : box.widget(index));
    bool hasMoved = false;
    for (int index = 0; index < wanted.size(); ++index) {
        if (box.widget(index) != wanted[index])
            hasMoved = move(box.indexOf(wanted[index]), index);
    }
    return hasMoved;
}

QWidgetList TileBox::Parts::widgetsOnScreen() const {
    QWidgetList widgets;
    for (int position = 0; position < model.rowCount(); ++position)
        widgets.append(BoxModel::frameOf(view.indexAtPosition(position))->widget());
    return widgets;
}

void TileBox::Parts::followDrop(const Reorder& reorder) {
    // The cell layout moves no rows, so the widgets are put in reading order here.
    if (!arrange(widgetsOnScreen()) && reorder.isIdentity())
        return;
    chainTabOrder();
    Q_EMIT box.orderChanged();
}

void TileBox::Parts::chainTabOrder() const {
    if (!box.isVisible())
        return;
    QHash<const QWidget*, QWidgetList> controls; // by frame, each list in its present order
    for (QWidget* next = view.nextInFocusChain(); next != &view; next = next->nextInFocusChain()) {
        const QWidget* frame = next;
        while (frame && frame->parentWidget() != view.viewport())
            frame = frame->parentWidget();
        if (frame && (next->focusPolicy() & Qt::TabFocus) != 0 && !next->focusProxy() &&
            next->window() == box.window())
            controls[frame].append(next);
    }
    QWidget* previous = box.view();
    for (const QWidget* widget : widgetsOnScreen()) {
        for (QWidget* control : controls.value(widget->parentWidget()))
            setTabOrder(std::exchange(previous, control), control);
    }
}

bool TileBox::Parts::takes(const BoxFrame& frame) const {
    const TileBox* from = boxHolding(frame);
    return from != &box && !group.isEmpty() && from->group() == group && !frame.isAncestorOf(&box);
}

void TileBox::Parts::take(BoxFrame& frame, const IncomingDrop& drop) {
    giver = boxHolding(frame);
    QWidget* widget = frame.widget();
    const QVariant span = giver->m_parts->tileAt(giver->indexOf(widget)).data(SpanRole);
    std::ignore = commitCellsToModel(model, {}, drop.pushed);
    const int index = box.insertWidget(indexAtRow(drop.row), widget);
    box.setHandle(widget, frame.handle());
    model.items().item(index)->setData(span, SpanRole);
    if (!drop.cells.empty())
        box.setCells(widget, drop.cells.front());
}

void TileBox::Parts::reportTransfer() {
    const QPointer<TileBox> from = std::exchange(giver, nullptr);
    arrange(widgetsOnScreen());
    chainTabOrder();
    Q_EMIT box.orderChanged();
    if (from)
        Q_EMIT from->orderChanged();
}

/// The nearest box on screen in that direction that takes the frame's widget, or null.
TileBox* TileBox::Parts::neighbour(const BoxFrame& frame, QPoint direction) const {
    const auto centreOf = [](const QWidget& of) { return of.mapToGlobal(of.rect().center()); };
    TileBox* nearest = nullptr;
    int leastCost = 0;
    for (QWidget* candidate : QApplication::allWidgets()) {
        auto* other = qobject_cast<TileBox*>(candidate);
        if (!other || !other->isVisible() || !other->isEnabled() ||
            !other->view()->isReorderEnabled() || !other->m_parts->takes(frame))
            continue;
        const QPoint way = centreOf(*other) - centreOf(box);
        const int along = QPoint::dotProduct(way, direction);
        const int cost = along + 4 * (way.manhattanLength() - along);
        if (along > 0 && (!nearest || cost < leastCost)) {
            nearest = other;
            leastCost = cost;
        }
    }
    return nearest;
}

void TileBox::Parts::sendCurrent(QPoint direction) {
    BoxFrame* frame = BoxModel::frameOf(view.currentIndex());
    TileBox* target = frame && view.isReorderEnabled() ? neighbour(*frame, direction) : nullptr;
    if (!target)
        return;
    const QWidget* widget = frame->widget();
    Parts& there = *target->m_parts;
    there.take(*frame, {view.shownSlot(view.currentIndex())});
    const QModelIndex tile = there.tileAt(target->indexOf(widget));
    target->activateWindow();
    there.view.setCurrentIndex(tile);
    there.view.setFocus(Qt::OtherFocusReason);
    announceDrop(there.view, tile.row());
    there.reportTransfer();
}

TileBox::TileBox(QWidget* parent) : QWidget(parent), m_parts(std::make_unique<Parts>(*this)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(view());
}

TileBox::~TileBox() {
    // Delete the widgets first, so that a handler of their deletion can still query the box.
    view()->cancelDrag();
    view()->setAnimationMs(0);
    while (count() > 0)
        delete widget(count() - 1);
}

int TileBox::addWidget(QWidget* widget) {
    return insertWidget(count(), widget);
}

int TileBox::insertWidget(int index, QWidget* widget) {
    if (!widget || widget->isAncestorOf(this)) {
        qWarning("TileBox: cannot add a null widget, or one that holds the box");
        return -1;
    }
    if (const int present = indexOf(widget); present >= 0) {
        m_parts->move(present, index < 0 || index >= count() ? count() - 1 : index);
    } else {
        auto* frame = new BoxFrame(*widget, view()->viewport());
        m_parts->model.insertFrame(index < 0 || index > count() ? count() : index, *frame);
    }
    m_parts->tabOrderTimer.start();
    return indexOf(widget);
}

void TileBox::removeWidget(QWidget* widget) {
    if (indexOf(widget) >= 0)
        widget->setParent(&m_parts->shelf);
}

void TileBox::moveWidget(int from, int to) {
    if (!widget(from) || !widget(to) || !m_parts->move(from, to))
        return;
    m_parts->chainTabOrder();
    Q_EMIT orderChanged();
}

int TileBox::count() const {
    return m_parts->model.items().rowCount();
}

QWidget* TileBox::widget(int index) const {
    const BoxFrame* frame = m_parts->frameAt(index);
    return frame ? frame->widget() : nullptr;
}

int TileBox::indexOf(const QWidget* widget) const {
    for (int index = 0; widget && index < count(); ++index) {
        if (this->widget(index) == widget)
            return index;
    }
    return -1;
}

void TileBox::setHandle(QWidget* widget, QWidget* child) {
    if (BoxFrame* frame = m_parts->frameAt(indexOf(widget)))
        frame->setHandle(child);
}

QRect TileBox::cells(const QWidget* widget) const {
    return view()->shownCells(m_parts->tileAt(indexOf(widget)));
}

void TileBox::setCells(QWidget* widget, const QRect& cells) {
    if (QStandardItem* item = m_parts->model.items().item(indexOf(widget))) {
        item->setData(cells.topLeft(), CellRole);
        item->setData(cells.size(), SpanRole);
    }
}

QByteArray TileBox::saveState() const {
    QByteArray state;
    QDataStream stream(&state, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    stream << boxStateMagic << static_cast<quint32>(count());
    for (int index = 0; index < count(); ++index) {
        const QStandardItem& item = *m_parts->model.items().item(index);
        const QString name = widget(index)->objectName();
        if (name.isEmpty())
            qWarning("TileBox::saveState(): widget %d has no objectName", index);
        stream << name << item.data(CellRole).isValid() << item.data(CellRole).toPoint()
               << item.data(SpanRole).toSize();
    }
    return state;
}

bool TileBox::restoreState(const QByteArray& state) {
    const std::optional<std::vector<SavedWidget>> saved = readBoxState(state);
    if (!saved)
        return false;
    QWidgetList found;
    for (const SavedWidget& one : *saved) {
        for (int index = 0; !one.name.isEmpty() && index < count(); ++index) {
            if (widget(index)->objectName() != one.name || found.contains(widget(index)))
                continue;
            found.append(widget(index));
            QStandardItem& item = *m_parts->model.items().item(index);
            item.setData(one.cell ? QVariant(*one.cell) : QVariant(), CellRole);
            item.setData(one.span, SpanRole);
            break;
        }
    }
    m_parts->arrange(found);
    m_parts->chainTabOrder();
    return true;
}

QString TileBox::group() const {
    return m_parts->group;
}

void TileBox::setGroup(const QString& group) {
    if (std::exchange(m_parts->group, group) == group)
        return;
    view()->setDragDropMode(group.isEmpty() ? BoxView::NoDragDrop : BoxView::DragDrop);
    view()->setAccessibleDescription(
        group.isEmpty() ? QString() : tr("Ctrl with an arrow key moves an item to the next box."));
    Q_EMIT groupChanged(group);
}

void TileBox::setLayoutKind(LayoutKind kind) {
    m_parts->view.setLayoutKind(kind);
}

void TileBox::setOrientation(Qt::Orientation orientation) {
    m_parts->view.setOrientation(orientation);
}

TileGridView* TileBox::view() const {
    return &m_parts->view;
}

void TileBox::showEvent(QShowEvent* event) {
    m_parts->chainTabOrder();
    QWidget::showEvent(event);
}

bool TileBox::focusNextPrevChild(bool next) {
    // A widget may have gained controls, which Qt puts last in the window's order.
    m_parts->chainTabOrder();
    return QWidget::focusNextPrevChild(next);
}

} // namespace swapgrid
