#include "grid/render/card_delegate.h"

#include "grid/render/decorations.h"

#include <QAbstractItemView>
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

bool hasItemRule(const QString& sheet, const QWidget& view) {
    for (qsizetype end = sheet.indexOf(u"::item"); end >= 0;
         end = sheet.indexOf(u"::item", end + 1)) {
        qsizetype begin = end;
        while (begin > 0 && (sheet[begin - 1].isLetterOrNumber() || sheet[begin - 1] == u'-' ||
                             sheet[begin - 1] == u'_'))
            --begin;
        const QString name =
            sheet.mid(begin, end - begin).replace(QStringLiteral("--"), QStringLiteral("::"));
        if (name.isEmpty() || name == view.objectName() || view.inherits(qPrintable(name)))
            return true;
    }
    return false;
}

/// Qt does not tell which rules match, and a sheet meant for other widgets must not spoil the
/// cards.
bool hasStyledItems(const QWidget* view) {
    for (const QWidget* widget = view; widget; widget = widget->parentWidget()) {
        if (hasItemRule(widget->styleSheet(), *view))
            return true;
    }
    return view != nullptr && hasItemRule(qApp->styleSheet(), *view);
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
    paintCard(*painter, item);

    // A style sheet's ::item rules get the whole tile and its true state.
    const QStyle* style = item.widget ? item.widget->style() : QApplication::style();
    if (!hasStyledItems(item.widget)) {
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
