#include "export/file_names.h"

#include <QRegularExpression>

namespace swapgrid {
namespace {

/// File systems allow 255 bytes. The rest is for "1000000_", "-1000000", the ending and ".xmp".
constexpr int mostStemBytes = 200;
constexpr int longestEnding = 9;

QString withoutForbidden(QString text) {
    for (QChar& character : text) {
        if (character.unicode() < 0x20 || QStringView(u"<>:\"/\\|?*").contains(character))
            character = u'_';
    }
    return text;
}

QString foldedName(const QString& name) {
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace

QString FileName::variant(int number) const {
    return number == 1 ? whole() : stem + u'-' + QString::number(number) + ending;
}

QString safeStem(const QString& text) {
    QString stem = withoutForbidden(text.left(mostStemBytes + 1));
    while (stem.toUtf8().size() > mostStemBytes)
        stem.chop(stem.back().isLowSurrogate() ? 2 : 1);
    while (stem.endsWith(u'.') || stem.endsWith(u' '))
        stem.chop(1);
    // Hidden on Unix, or a device on Windows.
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
    const QString key = foldedName(wanted.whole());
    int number = m_lastVariant.value(key, 0) + 1;
    while (m_lastVariant.contains(foldedName(wanted.variant(number))))
        ++number;
    m_lastVariant.insert(foldedName(wanted.variant(number)), 1);
    m_lastVariant.insert(key, number);
    return wanted.variant(number);
}

} // namespace swapgrid
