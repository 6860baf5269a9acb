#pragma once

#include <QByteArray>
#include <QJsonObject>
#include <QString>

// QJsonDocument sorts keys and has no layout between one line and a line per value. Our files have
// a fixed key order and one record a line, so that a change is a small diff.
namespace swapgrid {

void appendJson(QByteArray& out, const QString& text);
/// `text` is UTF-8.
void appendJson(QByteArray& out, const QByteArray& text);
void appendJson(QByteArray& out, const QJsonValue& value);
[[nodiscard]] QByteArray jsonNumber(double number);

/// "[2, 1]".
[[nodiscard]] QByteArray jsonPair(int first, int second);

/// Appends one object to `out`, member by member, and closes it on destruction.
class JsonObjectWriter {
public:
    enum class Style { OneLine, LinePerKey };

    explicit JsonObjectWriter(QByteArray& out, Style style = Style::OneLine);
    ~JsonObjectWriter();
    Q_DISABLE_COPY_MOVE(JsonObjectWriter)

    /// Begins a member and gives the text to append its value to. `key` needs no escapes.
    QByteArray& member(const char* key);
    void text(const char* key, const QString& value) { appendJson(member(key), value); }
    void number(const char* key, double value) { member(key) += jsonNumber(value); }
    void flag(const char* key, bool value) { member(key) += value ? "true" : "false"; }
    void members(const QJsonObject& object);

private:
    void separate();

    QByteArray& m_out;
    Style m_style;
    bool m_isEmpty = true;
};

/// Appends a list with a line for each item, as a member of a LinePerKey object.
template <typename Items, typename AppendItem>
void appendJsonLines(QByteArray& out, const Items& items, AppendItem appendItem) {
    const char* separator = "\n    ";
    out += '[';
    for (const auto& item : items) {
        out += separator;
        appendItem(item);
        separator = ",\n    ";
    }
    out += std::empty(items) ? "]" : "\n  ]";
}

} // namespace swapgrid
