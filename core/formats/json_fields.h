#pragma once

#include "base/result.h"
#include "formats/option_names.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>

#include <optional>

// Lenient reading of JSON that was typed by hand. A conversion's error gives only the cause;
// callers add the place.
namespace swapgrid {

/// The error gives the line and column.
Result<QJsonDocument> parseJson(const QByteArray& typed);

/// "place: cause".
[[nodiscard]] Error errorAt(const QString& place, const Error& cause);

/// Text, or a number as it was typed.
Result<QString> toText(const QJsonValue& value);
/// A finite number from `low` to `high`, which may be in quotes.
Result<double> toNumber(const QJsonValue& value, double low, double high);
Result<int> toInteger(const QJsonValue& value, int low, int high);
/// true or false, also in quotes, as yes or no, or as 1 or 0.
Result<bool> toFlag(const QJsonValue& value);

/// Fails unless `value` is a list.
Result<QJsonArray> toArray(const QJsonValue& value);

/// A list whose items `convert` turns into Results of T.
template <typename T, typename Convert>
Result<QList<T>> toList(const QJsonValue& value, Convert convert) {
    const Result<QJsonArray> array = toArray(value);
    if (!array)
        return array.error();
    QList<T> list;
    for (const QJsonValue entry : *array) {
        Result<T> item = convert(entry);
        if (!item)
            return item.error();
        list.append(std::move(*item));
    }
    return list;
}

/// Takes the known keys out of an object, whatever their letter case, and keeps the first error.
/// A key that is missing or null leaves its target as it is.
class JsonFields {
public:
    /// Null counts as an object with no keys; any other kind of value is an error.
    explicit JsonFields(const QJsonValue& object);

    [[nodiscard]] bool has(const char* key) const;
    [[nodiscard]] QJsonValue take(const char* key);

    /// `convert` turns the key's value into a Result of what `target` can hold.
    template <typename Target, typename Convert>
    void read(const char* key, Target& target, Convert convert) {
        const QJsonValue value = take(key);
        if (value.isNull())
            return;
        if (auto result = convert(value))
            target = std::move(*result);
        else
            fail(key, result.error());
    }
    template <typename Target>
    void readInteger(const char* key, Target& target, int low, int high) {
        read(key, target, [=](const QJsonValue& value) { return toInteger(value, low, high); });
    }
    template <typename Target>
    void readNumber(const char* key, Target& target, double low, double high) {
        read(key, target, [=](const QJsonValue& value) { return toNumber(value, low, high); });
    }
    template <typename Option, typename Target>
    void readOption(const char* key, Target& target) {
        read(key, target, [](const QJsonValue& value) -> Result<Option> {
            const Result<QString> text = toText(value);
            return text ? optionNamed<Option>(*text) : text.error();
        });
    }

    void fail(const char* key, const Error& cause);
    [[nodiscard]] const Status& status() const { return m_status; }
    /// The keys that were not taken.
    [[nodiscard]] const QJsonObject& rest() const { return m_object; }

private:
    QJsonObject m_object;
    Status m_status;
};

} // namespace swapgrid
