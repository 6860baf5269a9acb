#include "grid/render/card_delegate.h"

#include "grid/render/decorations.h"
#include "grid/render/item_rules.h"

#include <swapgrid/tile_grid_view.h>

#include <QApplication>
#include <QLineEdit>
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

int paddingOf(const QRect& tile) {
    return std::min(8, tile.height() / 10);
}

/// A slim band above a section, with the count at its far end, or a label beside the section, with
/// the count below the title.
void paintHeading(QPainter& painter, QStyleOptionViewItem item, const TileGridView& view) {
    QString count = view.locale().toString(view.shownTileCount(item.index));
    if (item.index.data(FoldedRole).toBool())
        count = TileGridView::tr("%Ln hidden", nullptr, view.shownTileCount(item.index));
    const bool isBand = view.headingPlace() == HeadingPlace::Above;
    const QRect inner = item.rect - (isBand ? QMargins(10, 0, 10, 0) : QMargins(6, 6, 6, 6));
    const QSize countSize = item.fontMetrics.size(0, count);
    item.font.setBold(true);
    const QFontMetrics bold(item.font);

    painter.save();
    painter.setLayoutDirection(item.direction);
    painter.setPen(item.palette.color(QPalette::Text));
    QRect countRect = inner;
    const QFont plain = painter.font();
    painter.setFont(item.font);
    if (isBand) {
        painter.drawText(
            inner, Qt::AlignLeading | Qt::AlignVCenter | Qt::TextSingleLine,
            bold.elidedText(item.text, item.textElideMode, inner.width() - countSize.width() - 12));
    } else {
        const QRect room = inner - QMargins(0, 0, 0, countSize.height());
        QRect title;
        painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap, item.text, &title);
        countRect.setTop(std::min(title.bottom(), room.bottom()) + 1);
    }
    painter.setFont(plain);
    painter.setOpacity(painter.opacity() * 0.7);
    painter.drawText(
        countRect, isBand ? Qt::AlignTrailing | Qt::AlignVCenter : Qt::AlignHCenter | Qt::AlignTop,
        count);
    painter.restore();
}

} // namespace

void CardDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    const auto* view = qobject_cast<const QAbstractItemView*>(option->widget);
    const QSize room =
        view && view->iconSize().isValid() ? view->iconSize() : option->rect.size() * 0.6;
    option->decorationSize = room;
    option->displayAlignment = Qt::AlignCenter;
    option->decorationAlignment = Qt::AlignCenter;
    option->decorationPosition = QStyleOptionViewItem::Top;
    option->features |= QStyleOptionViewItem::WrapText;
    QStyledItemDelegate::initStyleOption(option, index);

    // A pixmap or an image asks for its full size.
    if (option->decorationSize.boundedTo(room) != option->decorationSize)
        option->decorationSize.scale(room, Qt::KeepAspectRatio);
    if (option->backgroundBrush.style() == Qt::SolidPattern &&
        !index.data(Qt::ForegroundRole).isValid()) {
        const QColor fill = option->backgroundBrush.color();
        if (fill.alpha() > 127)
            option->palette.setColor(QPalette::Text,
                                     qGray(fill.rgb()) < 128 ? Qt::white : Qt::black);
    }
}

void CardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    const ItemRules rules = itemRulesFor(item.widget);
    const auto* view = qobject_cast<const TileGridView*>(item.widget);
    if (view && view->shownHeading(index) == index) {
        if (item.backgroundBrush.style() == Qt::NoBrush)
            item.backgroundBrush = item.palette.midlight();
        paintCard(*painter, item);
        paintHeading(*painter, item, *view);
        return;
    }
    if (rules != ItemRules::ReplaceCard)
        paintCard(*painter, item);

    // A style sheet's ::item rules get the whole tile and its true state.
    const QStyle* style = item.widget ? item.widget->style() : QApplication::style();
    if (rules == ItemRules::None) {
        item.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus | QStyle::State_MouseOver);
        item.backgroundBrush = QBrush();
        const int padding = paddingOf(item.rect);
        const bool checkable = item.features.testFlag(QStyleOptionViewItem::HasCheckIndicator);
        // A check box must stay where editorEvent() looks for it.
        item.rect.adjust(checkable ? 0 : padding, padding, checkable ? 0 : -padding, -padding);
        if (item.text.isEmpty() && !checkable)
            item.rect.setTop(item.rect.center().y() - item.decorationSize.height() / 2);
    }
    style->drawControl(QStyle::CE_ItemViewItem, &item, painter, item.widget);
}

void CardDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                        const QModelIndex& index) const {
    QStyledItemDelegate::updateEditorGeometry(editor, option, index);
    const int padding = paddingOf(option.rect);
    const QRect inner = editor->geometry() - QMargins(padding, padding, padding, padding);
    if (inner.height() >= editor->minimumSizeHint().height())
        editor->setGeometry(inner);
    if (auto* line = qobject_cast<QLineEdit*>(editor))
        line->setAlignment(Qt::AlignCenter);
}

} // namespace swapgrid
