#include "grid/box/box_view.h"

#include "grid/render/decorations.h"

#include <QAbstractButton>
#include <QGroupBox>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTimer>
#include <QVBoxLayout>

namespace swapgrid {

namespace {

enum BoxRole : int { FrameRole = Qt::UserRole, IsHiddenRole };

/// A frame's margin, in which the focus shows.
constexpr int focusRingWidth = 2;

/// Paints what shows under and round a widget: a ground while it is lifted, and the focus.
class GroundDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& /*index*/) const override {
        const bool isLifted = option.state.testFlag(QStyle::State_Raised);
        const bool showsFocus =
            option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
        if (!isLifted && !showsFocus)
            return;
        const double radius = Decorations::cornerRadius(option.rect.size());
        const double inset = showsFocus ? focusRingWidth / 2.0 : 0.5;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(showsFocus ? QPen(option.palette.highlight(), focusRingWidth)
                                   : QPen(option.palette.mid(), 1));
        painter->setBrush(isLifted ? option.palette.window() : Qt::NoBrush);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(inset, inset, -inset, -inset), radius,
                                 radius);
        painter->restore();
    }
};

QString spokenNameOf(const BoxFrame& frame) {
    const QWidget* widget = frame.widget();
    if (!widget)
        return {};
    const QWidget* handle = frame.handle() ? frame.handle() : widget;
    for (const QString& name :
         {widget->accessibleName(), widget->property("title").toString().remove(u'&'),
          handle->property("text").toString().remove(u'&'), widget->windowTitle()}) {
        if (!name.isEmpty())
            return name;
    }
    return widget->objectName();
}

} // namespace

BoxFrame::BoxFrame(QWidget& widget, QWidget* parent) : QWidget(parent), m_widget(&widget) {
    hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(focusRingWidth, focusRingWidth, focusRingWidth, focusRingWidth);
    widget.setParent(this);
    layout->addWidget(&widget);
    widget.installEventFilter(this);
}

bool BoxFrame::isWidgetHidden() const {
    // isHidden() is also true of a widget that was never shown, so test for an explicit hide().
    return m_widget && m_widget->isHidden() &&
           m_widget->testAttribute(Qt::WA_WState_ExplicitShowHide);
}

QRect BoxFrame::handleRect() const {
    const QWidget* handle = m_handle && isAncestorOf(m_handle) ? m_handle.data() : nullptr;
    // Buttons and group boxes accept every press, so make them their own handles. A handle still
    // gets its clicks.
    if (!handle && (qobject_cast<QAbstractButton*>(m_widget) || qobject_cast<QGroupBox*>(m_widget)))
        handle = m_widget;
    if (!handle)
        return rect();
    return handle->isVisibleTo(this) ? QRect(handle->mapTo(this, QPoint()), handle->size())
                                     : QRect();
}

bool BoxFrame::event(QEvent* event) {
    // Refuse deletion: the view deletes the index widget of a row that is filtered out, but the row
    // may come back.
    if (event->type() == QEvent::DeferredDelete && m_widget)
        return true;
    if (event->type() == QEvent::ChildRemoved && m_widget &&
        dynamic_cast<QChildEvent&>(*event).child() == m_widget) {
        m_widget = nullptr;
        QTimer::singleShot(0, this, [this] { delete this; });
        Q_EMIT widgetLeft();
    }
    return QWidget::event(event);
}

bool BoxFrame::eventFilter(QObject* object, QEvent* event) {
    if (object == m_widget &&
        (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent))
        Q_EMIT widgetShownOrHidden();
    return false;
}

DraggedWidget::DraggedWidget(BoxFrame* frame) : m_frame(frame) {
    // A platform may not start a drag that has no format.
    setData(QStringLiteral("application/x-swapgrid-widget"), {});
}

BoxFrame* DraggedWidget::frameIn(const QMimeData& data) {
    const auto* dragged = dynamic_cast<const DraggedWidget*>(&data);
    return dragged && dragged->m_frame && dragged->m_frame->widget() ? dragged->m_frame.data()
                                                                     : nullptr;
}

BoxModel::BoxModel(std::function<bool(const BoxFrame&)> takes) : m_takes(std::move(takes)) {
    setFilterRole(IsHiddenRole);
    QSortFilterProxyModel::setSourceModel(&m_items);
}

BoxFrame* BoxModel::frameOf(const QModelIndex& index) {
    return index.data(FrameRole).value<BoxFrame*>();
}

QStandardItem* BoxModel::insertFrame(int row, BoxFrame& frame) {
    auto* item = new QStandardItem;
    item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsDragEnabled);
    item->setData(QVariant::fromValue(&frame), FrameRole);
    item->setData(frame.isWidgetHidden(), IsHiddenRole);
    connect(&frame, &BoxFrame::widgetShownOrHidden, this,
            [item, &frame] { item->setData(frame.isWidgetHidden(), IsHiddenRole); });
    connect(&frame, &BoxFrame::widgetLeft, this, [this, item] { m_items.removeRow(item->row()); });
    m_items.insertRow(row, item);
    return item;
}

QVariant BoxModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::AccessibleTextRole && index.isValid())
        return spokenNameOf(*frameOf(index));
    return QSortFilterProxyModel::data(index, role);
}

QMimeData* BoxModel::mimeData(const QModelIndexList& indexes) const {
    return new DraggedWidget(frameOf(indexes.value(0)));
}

bool BoxModel::canDropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int /*row*/,
                               int /*column*/, const QModelIndex& /*parent*/) const {
    const BoxFrame* frame = DraggedWidget::frameIn(*data);
    return frame != nullptr && m_takes(*frame);
}

bool BoxModel::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const {
    return !m_items.index(row, 0).data(IsHiddenRole).toBool();
}

BoxView::BoxView(BoxModel& model, QWidget* parent) : TileGridView(parent) {
    setFrameShape(NoFrame);
    viewport()->setBackgroundRole(QPalette::Window);
    viewport()->setAutoFillBackground(false);
    setItemDelegate(new GroundDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizeAdjustPolicy(AdjustToContents);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setDefaultDropAction(Qt::MoveAction);
    setZoomEnabled(false);
    setGap(8);
    setLayoutKind(LayoutKind::List);
    setMode(Mode::Insert);
    setDragHandleFunction(
        [](const QModelIndex& index, QSize) { return BoxModel::frameOf(index)->handleRect(); });
    TileGridView::setModel(&model);
    connect(&model, &BoxModel::rowsInserted, this,
            [this, &model](const QModelIndex&, int first, int last) {
                for (int row = first; row <= last; ++row)
                    setIndexWidget(model.index(row, 0), BoxModel::frameOf(model.index(row, 0)));
            });
}

QSize BoxView::minimumSizeHint() const {
    // An empty box must still be large enough to drop on.
    constexpr int leastSide = 40;
    QSize least(leastSide, leastSide);
    const bool hasOwnSizes = layoutKind() != LayoutKind::Flow && layoutKind() != LayoutKind::Cells;
    for (int row = 0; hasOwnSizes && row < model()->rowCount(); ++row)
        least = least.expandedTo(BoxModel::frameOf(model()->index(row, 0))->minimumSizeHint() +
                                 QSize(2, 2) * shownGap());
    // Without a scroll bar, nothing would reach the widgets that did not fit.
    if (orientation() == Qt::Vertical && verticalScrollBarPolicy() == Qt::ScrollBarAlwaysOff)
        least.setHeight(std::max(leastSide, sizeHint().height()));
    if (orientation() == Qt::Horizontal && horizontalScrollBarPolicy() == Qt::ScrollBarAlwaysOff)
        least.setWidth(std::max(leastSide, sizeHint().width()));
    return least;
}

void BoxView::keyPressEvent(QKeyEvent* event) {
    // A key that a control inside has ignored is meant for the window, as in any container.
    if (window()->focusWidget() != this) {
        event->ignore();
        return;
    }
    const int key = event->key();
    const QPoint direction(int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
                           int{key == Qt::Key_Down} - int{key == Qt::Key_Up});
    if (!direction.isNull() || key == Qt::Key_Space) {
        window()->setAttribute(Qt::WA_KeyboardFocusChange);
        update(currentIndex());
    }
    if (!direction.isNull() && event->modifiers().testFlag(Qt::ControlModifier))
        Q_EMIT sendRequested(direction);
    else
        TileGridView::keyPressEvent(event);
}

} // namespace swapgrid
