#include "export/files/name_pattern.h"

#include "export/file_names.h"

#include <QObject>
#include <QRegularExpression>

namespace swapgrid {
namespace {

const QRegularExpression& nameField() {
    static const QRegularExpression field(QStringLiteral(R"(\{(n|name|title|section)\})"));
    return field;
}

QString valueOfField(const QString& field, const NameFields& fields) {
    if (field == u"n")
        return fields.n;
    if (field == u"name")
        return fields.name;
    const QString text = (field == u"title" ? fields.title : fields.section).simplified();
    if (text.isEmpty())
        return field == u"title" ? fields.name : QString();
    return safeStem(text);
}

} // namespace

Status checkNamePattern(const QString& pattern) {
    static const QRegularExpression braced(QStringLiteral(R"(\{[^{}]*\}?|\})"));
    if (pattern.trimmed().isEmpty())
        return Error{QObject::tr("The name pattern is empty.")};
    if (const auto stray = braced.match(QString(pattern).remove(nameField())); stray.hasMatch()) {
        return Error{QObject::tr("A name can hold {n}, {name}, {title} and {section}, but not %1.")
                         .arg(stray.captured())};
    }
    if (pattern.contains(u'/') || pattern.contains(u'\\'))
        return Error{QObject::tr("A name cannot hold a slash.")};
    return {};
}

QString stemFromPattern(QString pattern, const NameFields& fields, const QString& ending) {
    if (pattern.endsWith(ending, Qt::CaseInsensitive))
        pattern.chop(ending.size());
    QString stem;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : nameField().globalMatch(pattern)) {
        stem += pattern.mid(end, match.capturedStart() - end);
        stem += valueOfField(match.captured(1), fields);
        end = match.capturedEnd();
    }
    constexpr int roomForNumber = 16;
    return safeStem((stem + pattern.mid(end)).trimmed(), mostStemBytes + roomForNumber);
}

} // namespace swapgrid
