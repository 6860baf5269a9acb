#include "grid/card_delegate.h"

#include "grid/decorations.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QPainter>

namespace swapgrid {
namespace {

void paintCard(QPainter& painter, const QStyleOptionViewItem& item) {
    const bool isMarked = item.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus);
    const double width = item.state.testFlag(QStyle::State_Selected) ? 3 : 1;
    const double radius = Decorations::cornerRadius(item.rect.size());
    const bool hasOwnColor = item.backgroundBrush.style() != Qt::NoBrush;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(isMarked ? item.palette.highlight() : item.palette.mid(), width));
    painter.setBrush(hasOwnColor ? item.backgroundBrush : item.palette.button());
    painter.drawRoundedRect(QRectF(item.rect) - QMarginsF(width, width, width, width) / 2, radius,
                            radius);
    painter.restore();
}

} // namespace

void CardDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    const auto* view = qobject_cast<const QAbstractItemView*>(option->widget);
    if (view && !view->iconSize().isValid())
        option->decorationSize = option->rect.size() * 0.6;
    option->displayAlignment = Qt::AlignCenter;
    option->decorationAlignment = Qt::AlignCenter;
    option->decorationPosition = QStyleOptionViewItem::Top;
    option->features |= QStyleOptionViewItem::WrapText;
    QStyledItemDelegate::initStyleOption(option, index);
}

void CardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    paintCard(*painter, item);

    // A style sheet's ::item rules get the whole tile and its true state.
    const QStyle* style = item.widget ? item.widget->style() : QApplication::style();
    if (!style->inherits("QStyleSheetStyle")) {
        item.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus | QStyle::State_MouseOver);
        item.backgroundBrush = {};
        const int padding = std::min(8, item.rect.height() / 10);
        const bool checkable = item.features.testFlag(QStyleOptionViewItem::HasCheckIndicator);
        // A check box must stay where editorEvent() looks for it.
        item.rect.adjust(checkable ? 0 : padding, padding, checkable ? 0 : -padding, -padding);
    }
    style->drawControl(QStyle::CE_ItemViewItem, &item, painter, item.widget);
}

} // namespace swapgrid
