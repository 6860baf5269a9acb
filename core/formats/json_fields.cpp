#include "formats/json_fields.h"

#include <QLocale>

#include <algorithm>
#include <cctype>
#include <cmath>

namespace swapgrid {
namespace {

/// Qt's own wording differs between its versions, and is not translated.
QString jsonCause(QJsonParseError::ParseError error) {
    switch (error) {
    case QJsonParseError::UnterminatedObject:
    case QJsonParseError::UnterminatedArray:
    case QJsonParseError::MissingValueSeparator:
        return QObject::tr("a comma, a quotation mark or a closing bracket is missing");
    case QJsonParseError::MissingNameSeparator:
        return QObject::tr("a colon is missing after a key");
    case QJsonParseError::MissingObject:
        return QObject::tr("a comma is followed by nothing");
    case QJsonParseError::IllegalNumber:
    case QJsonParseError::TerminationByNumber:
        return QObject::tr("a value is missing, or is not a finite number");
    case QJsonParseError::UnterminatedString:
        return QObject::tr("a text has no closing quotation mark");
    case QJsonParseError::DeepNesting:
        return QObject::tr("brackets are nested too deeply");
    case QJsonParseError::GarbageAtEnd:
        return QObject::tr("something follows the last closing bracket");
    default:
        return QObject::tr("a value is missing or misspelt");
    }
}

QString describe(const QJsonValue& value) {
    if (value.isArray())
        return QObject::tr("a list");
    if (value.isObject())
        return QObject::tr("an object");
    if (value.isString())
        return QStringLiteral("\"%1\"").arg(value.toString().left(60));
    return value.isNull() ? QStringLiteral("null") : value.toVariant().toString();
}

QString plainNumber(double number) {
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

/// Whether `after` may follow a backslash. People escape an apostrophe too, and Qt lets them.
bool isEscape(QByteArrayView after) {
    const auto isHex = [](char c) { return std::isxdigit(static_cast<uchar>(c)) != 0; };
    if (after.startsWith('u'))
        return after.size() > 4 && std::ranges::all_of(after.sliced(1, 4), isHex);
    return after.isEmpty() || QByteArrayView("\"'/\\bfnrt").contains(after.front());
}

/// Qt would read "photos\harbour" as "photosharbour". A string with such a backslash was not meant
/// to have escapes, so its backslashes are doubled.
QByteArray withLoneBackslashesKept(const QByteArray& text) {
    QByteArray mended;
    qsizetype copied = 0;
    for (qsizetype open = text.contains('\\') ? text.indexOf('"') : -1; open >= 0;) {
        qsizetype close = open + 1;
        bool hasLoneOne = false;
        for (; close < text.size() && text[close] != '"'; ++close) {
            if (text[close] == '\\') {
                ++close;
                hasLoneOne = hasLoneOne || !isEscape(QByteArrayView(text).sliced(close));
            }
        }
        if (hasLoneOne) {
            mended += text.mid(copied, open - copied);
            mended +=
                text.mid(open, close - open).replace("\\", R"(\\)").replace(R"(\\")", R"(\")");
            copied = close;
        }
        open = text.indexOf('"', close + 1);
    }
    return copied == 0 ? text : mended + text.mid(copied);
}

} // namespace

Result<QJsonDocument> parseJson(const QByteArray& typed) {
    const QByteArray text = withLoneBackslashesKept(typed);
    QJsonParseError error{};
    QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error == QJsonParseError::NoError)
        return document;
    if (text.trimmed().isEmpty())
        return Error{QObject::tr("The file is empty.")};
    // The offset is just past the character at fault.
    const QByteArray before = text.left(std::max(0, error.offset - 1));
    const QString line = QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1));
    const QByteArray fault = text.mid(before.size(), 3);
    const bool isComment = fault.contains("//") || fault.contains("/*") || fault.startsWith('#');
    return Error{
        QObject::tr("line %1, column %2: this is not valid JSON; %3.")
            .arg(before.count('\n') + 1)
            .arg(line.size() + 1)
            .arg(isComment ? QObject::tr("it cannot have comments") : jsonCause(error.error))};
}

Error errorAt(const QString& place, const Error& cause) {
    return {QStringLiteral("%1: %2").arg(place, cause.message)};
}

Result<QString> toText(const QJsonValue& value) {
    if (value.isString())
        return value.toString();
    if (value.isDouble()) {
        const qint64 whole = value.toInteger();
        return whole != 0 ? QString::number(whole) : plainNumber(value.toDouble());
    }
    return Error{QObject::tr("expected text, but found %1.").arg(describe(value))};
}

Result<double> toNumber(const QJsonValue& value, double low, double high) {
    bool isNumber = value.isDouble();
    const double number =
        value.isString() ? value.toString().toDouble(&isNumber) : value.toDouble();
    if (!isNumber || !std::isfinite(number))
        return Error{QObject::tr("expected a finite number, but found %1.").arg(describe(value))};
    if (number < low || number > high) {
        return Error{QObject::tr("%1 is outside the limits of %2 to %3.")
                         .arg(describe(value), plainNumber(low), plainNumber(high))};
    }
    return number;
}

Result<int> toInteger(const QJsonValue& value, int low, int high) {
    const Result<double> number = toNumber(value, low, high);
    if (!number)
        return number.error();
    if (*number != std::floor(*number))
        return Error{QObject::tr("expected a whole number, but found %1.").arg(describe(value))};
    return static_cast<int>(*number);
}

Result<bool> toFlag(const QJsonValue& value) {
    if (value.isBool())
        return value.toBool();
    const Result<int> index = indexOfName(value.toVariant().toString(),
                                          {"false", "true", "no", "yes", "off", "on", "0", "1"});
    if (!index)
        return Error{QObject::tr("expected true or false, but found %1.").arg(describe(value))};
    return *index % 2 == 1;
}

Result<QJsonArray> toArray(const QJsonValue& value) {
    if (value.isArray())
        return value.toArray();
    return Error{QObject::tr("expected a list in brackets, but found %1.").arg(describe(value))};
}

JsonFields::JsonFields(const QJsonValue& object) : m_object(object.toObject()) {
    if (!object.isObject() && !object.isNull()) {
        m_status =
            Error{QObject::tr("expected an object in braces, but found %1.").arg(describe(object))};
    }
}

bool JsonFields::has(const char* key) const {
    return !JsonFields(m_object).take(key).isNull();
}

QJsonValue JsonFields::take(const char* key) {
    const QLatin1String wanted(key);
    if (m_object.contains(wanted))
        return m_object.take(wanted);
    for (const QString& name : m_object.keys()) {
        if (name.trimmed().compare(wanted, Qt::CaseInsensitive) == 0)
            return m_object.take(name);
    }
    return {};
}

void JsonFields::fail(const char* key, const Error& cause) {
    if (m_status)
        m_status = errorAt(QStringLiteral("\"%1\"").arg(QLatin1String(key)), cause);
}

} // namespace swapgrid
