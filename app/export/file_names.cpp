#include "export/file_names.h"

#include <QRegularExpression>

#include <algorithm>
#include <string_view>

namespace swapgrid {
namespace {

constexpr int longestEnding = 9;

QString withoutForbidden(QString text) {
    constexpr std::u16string_view forbidden = u"<>:\"/\\|?*";
    for (QChar& character : text) {
        if (character.unicode() < 0x20 ||
            forbidden.find(character.unicode()) != std::u16string_view::npos)
            character = u'_';
    }
    return text;
}

} // namespace

QString foldedName(const QString& name) {
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

QString FileName::variant(int number) const {
    return number == 1 ? whole() : stem + u'-' + QString::number(number) + ending;
}

QString safeStem(const QString& text, int mostBytes) {
    QString stem = withoutForbidden(text.left(mostBytes + 1));
    while (stem.toUtf8().size() > mostBytes)
        stem.chop(stem.back().isLowSurrogate() ? 2 : 1);
    while (stem.endsWith(u'.') || stem.endsWith(u' '))
        stem.chop(1);
    // These names would be hidden on Unix, or be devices on Windows.
    static const QRegularExpression special(
        QStringLiteral(R"(^(\.|(con|prn|aux|nul|com\d|lpt\d)(\.|$)))"),
        QRegularExpression::CaseInsensitiveOption);
    return stem.isEmpty() || special.match(stem).hasMatch() ? u'_' + stem : stem;
}

FileName safeNameOf(const QString& path) {
    const QString name = path.mid(path.lastIndexOf(u'/') + 1);
    const qsizetype dot = name.lastIndexOf(u'.');
    const qsizetype length = name.size() - dot;
    if (dot <= 0 || length == 1 || length > longestEnding)
        return {safeStem(name), {}};
    return {safeStem(name.left(dot)), withoutForbidden(name.mid(dot)).trimmed()};
}

QString UniqueNames::take(const FileName& wanted) {
    return takeStem(wanted, {}) + wanted.ending;
}

QString UniqueNames::takeStem(const FileName& wanted, const QStringList& otherEndings) {
    const QStringList endings = QStringList{wanted.ending} + otherEndings;
    const QString key = foldedName(wanted.whole());
    int number = m_lastVariant.value(key, 0) + 1;
    const auto nameWith = [&](const QString& ending) {
        return foldedName(FileName{wanted.stem, ending}.variant(number));
    };
    while (std::ranges::any_of(
        endings, [&](const QString& ending) { return m_lastVariant.contains(nameWith(ending)); }))
        ++number;
    for (const QString& ending : endings)
        m_lastVariant.insert(nameWith(ending), 1);
    if (m_lastVariant.contains(key))
        m_lastVariant.insert(key, number);
    return FileName{wanted.stem, {}}.variant(number);
}

} // namespace swapgrid
