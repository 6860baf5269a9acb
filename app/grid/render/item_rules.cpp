#include "grid/render/item_rules.h"

#include <QApplication>
#include <QRegularExpression>
#include <QWidget>

namespace swapgrid {
namespace {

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

} // namespace

ItemRules itemRulesFor(const QWidget* view) {
    ItemRules rules = view ? itemRulesIn(qApp->styleSheet(), *view) : ItemRules::None;
    for (const QWidget* widget = view; widget; widget = widget->parentWidget())
        rules = std::max(rules, itemRulesIn(widget->styleSheet(), *view));
    return rules;
}

} // namespace swapgrid
