#include "grid/render/card_delegate.h"

#include "grid/render/decorations.h"
#include "layout/grid_metrics.h"
#include "layout/tile_sizes.h"

#include <swapgrid/tile_grid_view.h>

#include <QApplication>
#include <QLineEdit>
#include <QPainter>
#include <QRegularExpression>

namespace swapgrid {
namespace {

/// How much of a tile's look the style sheets take over.
enum class ItemRules { None, OnCard, ReplaceCard };

/// Whether the selector that ends with "::item" at `end` can match the view. Tests of
/// properties, in square brackets, are taken to hold.
bool selectsView(const QString& sheet, qsizetype end, const QWidget& view) {
    while (end > 0 && sheet[end - 1] == u']')
        end = std::max<qsizetype>(0, sheet.lastIndexOf(u'[', end - 1));
    qsizetype begin = end;
    while (begin > 0 && (sheet[begin - 1].isLetterOrNumber() || sheet[begin - 1] == u'-' ||
                         sheet[begin - 1] == u'_'))
        --begin;
    const QString name =
        sheet.mid(begin, end - begin).replace(QStringLiteral("--"), QStringLiteral("::"));
    return name.isEmpty() || name == view.objectName() || view.inherits(qPrintable(name));
}

ItemRules itemRulesIn(const QString& sheet, const QWidget& view) {
    // A rule for items in every state, which gives them a background.
    static const QRegularExpression background(
        QStringLiteral(R"(\G::item\s*(,[^{]*)?\{([^}]*[;\s/])?background(-color)?\s*:)"),
        QRegularExpression::CaseInsensitiveOption);
    ItemRules rules = ItemRules::None;
    for (qsizetype at = sheet.indexOf(u"::item"); at >= 0; at = sheet.indexOf(u"::item", at + 1)) {
        if (!selectsView(sheet, at, view))
            continue;
        if (background.match(sheet, at).hasMatch())
            return ItemRules::ReplaceCard;
        rules = ItemRules::OnCard;
    }
    return rules;
}

/// Reads the sheets that apply to `view`, which may be null. Qt does not tell which rules match,
/// and a sheet meant for other widgets must not spoil the cards.
ItemRules itemRulesFor(const QWidget* view) {
    ItemRules rules = view ? itemRulesIn(qApp->styleSheet(), *view) : ItemRules::None;
    for (const QWidget* widget = view; widget; widget = widget->parentWidget())
        rules = std::max(rules, itemRulesIn(widget->styleSheet(), *view));
    return rules;
}

void paintCard(QPainter& painter, const QStyleOptionViewItem& item) {
    const bool isMarked = item.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus);
    const double width = item.state.testFlag(QStyle::State_Selected) ? 3 : 1;
    const double radius = Decorations::cornerRadius(item.rect.size());
    const bool hasOwnColor = item.backgroundBrush.style() != Qt::NoBrush;
    painter.save();
    // Qt's smoothing of a thin line reaches faintly past the tile, where nothing would erase it.
    painter.setClipRect(item.rect, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(isMarked ? item.palette.highlight() : item.palette.mid(), width));
    painter.setBrush(hasOwnColor ? item.backgroundBrush : item.palette.button());
    painter.drawRoundedRect(QRectF(item.rect) - QMarginsF(width, width, width, width) / 2, radius,
                            radius);
    painter.restore();
}

/// What a card shows, which follows from the layout that it is in.
enum class CardKind {
    Cell,    ///< an icon above a title, in a size that is given
    Text,    ///< an icon beside a text, which gives the card its size
    Picture, ///< a picture as large as the card allows, above one line of text
};

CardKind cardKindOf(const QStyleOptionViewItem& option, const QModelIndex& index) {
    const auto* view = qobject_cast<const TileGridView*>(option.widget);
    if (!view || !hasOwnSizes(view->layoutKind()))
        return CardKind::Cell;
    const bool isJustified = view->layoutKind() == LayoutKind::Justified;
    const bool isStrip =
        view->layoutKind() == LayoutKind::List && view->orientation() == Qt::Horizontal;
    if ((isStrip || isJustified) && !index.data(Qt::DecorationRole).isNull())
        return CardKind::Picture;
    return isJustified ? CardKind::Cell : CardKind::Text;
}

/// The room between the edge of a card and Qt's item on it.
QMargins paddingOf(const QStyleOptionViewItem& option, CardKind kind) {
    // Text is centred in the height, all of which it may need if the model has set that.
    if (kind == CardKind::Text)
        return {8, 0, 8, 0};
    const int side = kind == CardKind::Picture ? 4 : std::min(8, option.rect.height() / 10);
    // A check box keeps to the edge, and the style gives a picture a margin at its sides.
    const bool keepsToEdge = kind == CardKind::Picture ||
                             option.features.testFlag(QStyleOptionViewItem::HasCheckIndicator);
    return {keepsToEdge ? 0 : side, side, keepsToEdge ? 0 : side, side};
}

QSize roomForIcon(const QStyleOptionViewItem& option, const QModelIndex& index, CardKind kind) {
    const auto* view = qobject_cast<const QAbstractItemView*>(option.widget);
    if (view && view->iconSize().isValid())
        return view->iconSize();
    if (kind == CardKind::Cell)
        return option.rect.size() * 0.6;
    if (kind == CardKind::Text)
        return option.decorationSize;
    const int padding = paddingOf(option, kind).top();
    const int caption =
        index.data().toString().isEmpty() ? 0 : option.fontMetrics.height() + padding;
    return (option.rect.size() - QSize(2 * padding, 2 * padding + caption)).expandedTo({1, 1});
}

const QStyle& styleOf(const QStyleOptionViewItem& option) {
    return option.widget ? *option.widget->style() : *QApplication::style();
}

/// A slim band above a section, with the count at its far end, or a label beside the section, with
/// the count below the title.
void paintHeading(QPainter& painter, QStyleOptionViewItem item, const TileGridView& view) {
    QString count = view.locale().toString(view.shownTileCount(item.index));
    if (item.index.data(FoldedRole).toBool())
        count = TileGridView::tr("%Ln hidden", nullptr, view.shownTileCount(item.index));
    const bool isBand = view.headingPlace() == HeadingPlace::Above;
    painter.save();
    // In a horizontal view a band stands upright, and is read from the bottom up.
    if (isBand && view.orientation() == Qt::Horizontal) {
        painter.translate(QRectF(item.rect).bottomLeft());
        painter.rotate(-90);
        item.rect = QRect({}, item.rect.size().transposed());
    }
    const QRect inner = item.rect - (isBand ? QMargins(10, 0, 10, 0) : QMargins(6, 6, 6, 6));
    const QSize countSize = item.fontMetrics.size(0, count);
    item.font.setBold(true);
    const QFontMetrics bold(item.font);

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
    const CardKind kind = cardKindOf(*option, index);
    const bool isText = kind == CardKind::Text;
    const QSize room = roomForIcon(*option, index, kind);
    option->decorationSize = room;
    option->displayAlignment = isText ? Qt::AlignLeading | Qt::AlignVCenter : Qt::AlignCenter;
    option->decorationAlignment = Qt::AlignCenter;
    option->decorationPosition = isText ? QStyleOptionViewItem::Left : QStyleOptionViewItem::Top;
    option->features.setFlag(QStyleOptionViewItem::WrapText, kind != CardKind::Picture);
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

    if (rules == ItemRules::None) {
        item.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus | QStyle::State_MouseOver);
        item.backgroundBrush = QBrush();
        const bool checkable = item.features.testFlag(QStyleOptionViewItem::HasCheckIndicator);
        item.rect -= paddingOf(item, cardKindOf(item, index));
        if (item.text.isEmpty() && !checkable &&
            item.decorationPosition == QStyleOptionViewItem::Top)
            item.rect.setTop(item.rect.center().y() - item.decorationSize.height() / 2);
    }
    styleOf(item).drawControl(QStyle::CE_ItemViewItem, &item, painter, item.widget);
}

QSize CardDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    if (const QVariant given = index.data(Qt::SizeHintRole); given.isValid())
        return given.toSize();
    const auto* view = qobject_cast<const TileGridView*>(option.widget);
    const CardKind kind = cardKindOf(option, index);
    if (kind == CardKind::Cell)
        return view && hasOwnSizes(view->layoutKind())
                   ? QSize()
                   : QStyledItemDelegate::sizeHint(option, index);
    const QMargins padding = paddingOf(option, kind);
    QStyleOptionViewItem item = option;
    if (kind == CardKind::Picture) {
        item.rect.setWidth(TileSizes::maxSide);
        initStyleOption(&item, index);
        if (view && view->layoutKind() == LayoutKind::Justified)
            return item.decorationSize;
        return {item.decorationSize.width() + 2 * padding.top(), option.rect.height()};
    }
    initStyleOption(&item, index);
    const bool isPadded = itemRulesFor(item.widget) == ItemRules::None;
    if (isPadded)
        item.rect -= padding;
    return styleOf(item)
        .sizeFromContents(QStyle::CT_ItemViewItem, &item, {}, item.widget)
        .grownBy(isPadded ? padding + QMargins(0, 7, 0, 7) : QMargins());
}

/// The base class looks for a check box in the rectangle that it is given.
bool CardDelegate::editorEvent(QEvent* event, QAbstractItemModel* model,
                               const QStyleOptionViewItem& option, const QModelIndex& index) {
    QStyleOptionViewItem item = option;
    if (cardKindOf(option, index) == CardKind::Text &&
        itemRulesFor(option.widget) == ItemRules::None)
        item.rect -= paddingOf(option, CardKind::Text);
    return QStyledItemDelegate::editorEvent(event, model, item, index);
}

void CardDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                        const QModelIndex& index) const {
    QStyledItemDelegate::updateEditorGeometry(editor, option, index);
    const QRect inner = editor->geometry() - paddingOf(option, cardKindOf(option, index));
    if (inner.height() >= editor->minimumSizeHint().height())
        editor->setGeometry(inner);
    if (auto* line = qobject_cast<QLineEdit*>(editor);
        line && cardKindOf(option, index) != CardKind::Text)
        line->setAlignment(Qt::AlignCenter);
}

} // namespace swapgrid
