#include "formats/json_writer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

#include <algorithm>

namespace swapgrid {

void appendJson(QByteArray& out, const QString& text) {
    const auto needsEscape = [](QChar c) {
        return c.unicode() < 0x20 || c == u'"' || c == u'\\' || c.isSurrogate();
    };
    if (std::ranges::any_of(text, needsEscape)) {
        appendJson(out, QJsonValue(text));
        return;
    }
    out += '"';
    out += text.toUtf8();
    out += '"';
}

void appendJson(QByteArray& out, const QByteArray& text) {
    const auto isPlain = [](uchar c) { return c >= 0x20 && c < 0x80 && c != '"' && c != '\\'; };
    if (std::ranges::all_of(text, isPlain))
        out.append('"').append(text).append('"');
    else
        appendJson(out, QString::fromUtf8(text));
}

void appendJson(QByteArray& out, const QJsonValue& value) {
    QJsonArray wrapper;
    wrapper.append(value);
    const QByteArray list = QJsonDocument(wrapper).toJson(QJsonDocument::Compact);
    out.append(list.constData() + 1, list.size() - 2);
}

QByteArray jsonNumber(double number) {
    return QByteArray::number(number, 'f', QLocale::FloatingPointShortest);
}

QByteArray jsonPair(int first, int second) {
    return '[' + QByteArray::number(first) + ", " + QByteArray::number(second) + ']';
}

JsonObjectWriter::JsonObjectWriter(QByteArray& out, Style style) : m_out(out), m_style(style) {
    m_out += '{';
}

JsonObjectWriter::~JsonObjectWriter() {
    m_out += m_style == Style::OneLine ? "}" : "\n}\n";
}

void JsonObjectWriter::separate() {
    if (m_style == Style::LinePerKey)
        m_out += m_isEmpty ? "\n  " : ",\n  ";
    else if (!m_isEmpty)
        m_out += ", ";
    m_isEmpty = false;
}

QByteArray& JsonObjectWriter::member(const char* key) {
    separate();
    return m_out.append('"').append(key).append("\": ");
}

void JsonObjectWriter::members(const QJsonObject& object) {
    for (auto next = object.begin(); next != object.end(); ++next) {
        separate();
        appendJson(m_out, next.key());
        m_out += ": ";
        appendJson(m_out, QJsonValue(next.value()));
    }
}

} // namespace swapgrid
