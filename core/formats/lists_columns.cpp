#include "formats/lists_columns.h"

#include <QObject>

#include <algorithm>
#include <array>

namespace swapgrid {
namespace {

/// The headings accepted for each ColumnUse, in its order. The first word is the one we export.
constexpr auto headingWords = std::to_array<QStringView>({
    u"title caption name fullname firstname guest label text description 标题 名称 姓名",
    u"image picture photo imagepath imagefile path file filename 图片 照片 文件",
    u"color colour 颜色",
    u"kind",
    u"span",
    u"pinned",
    u"section 分区",
    u"note notes 备注",
    u"column",
    u"row",
    u"page",
    u"rotate",
    u"crop",
    u"focus",
    u"companions",
    u"folded",
    u"excluded",
});
static_assert(headingWords.size() == static_cast<size_t>(ColumnUse::Unused));

} // namespace

QString headingOf(ColumnUse use) {
    return use == ColumnUse::Unused
               ? QString()
               : headingWords.at(static_cast<size_t>(use)).split(u' ').first().toString();
}

QList<ColumnUse> usesNamedBy(const QStringList& headings) {
    QStringList bare;
    for (QString heading : headings)
        bare.append(heading.removeIf([](QChar c) { return !c.isLetterOrNumber(); }).toLower());
    QList<ColumnUse> uses(headings.size(), ColumnUse::Unused);
    for (size_t use = 0; use < headingWords.size(); ++use) {
        for (const QStringView word : headingWords[use].split(u' ')) {
            if (const qsizetype column = bare.indexOf(word); column >= 0) {
                uses[column] = static_cast<ColumnUse>(use);
                break;
            }
        }
    }
    return uses;
}

bool isEverydayWord(const QString& heading) {
    return QStringList{"label", "text", "description"}.contains(heading, Qt::CaseInsensitive);
}

Status chooseTitleColumn(QList<ColumnUse>& uses, const QStringList& headings,
                         const QString& wanted) {
    qsizetype column =
        std::ranges::find_if(headings,
                             [&](const QString& heading) {
                                 return heading.compare(wanted, Qt::CaseInsensitive) == 0;
                             }) -
        headings.begin();
    if (column == headings.size())
        column = wanted.toInt() - 1;
    if (column < 0 || column >= uses.size()) {
        return Error{
            QObject::tr("There is no column “%1”. Give a heading, or a number from 1 to %2.")
                .arg(wanted.left(60), QString::number(uses.size()))};
    }
    std::ranges::replace(uses, ColumnUse::Title, ColumnUse::Unused);
    uses[column] = ColumnUse::Title;
    return {};
}

} // namespace swapgrid
