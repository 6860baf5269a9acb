#include "formats/migration.h"

#include "formats/json_fields.h"

#include <algorithm>
#include <limits>
#include <vector>

namespace swapgrid {
namespace {

enum class KeyPlace { BoardRoot, TraceRoot, Grid, Drag, Tile };

struct TakenKeys {
    int version;
    KeyPlace place;
    std::vector<const char*> names;
};

/// The keys that each version added to those of version 1. Every new key needs an entry.
const std::vector<TakenKeys>& takenKeys() {
    using enum KeyPlace;
    static const std::vector<TakenKeys> table{
        {2, TraceRoot, {"cells"}},
        {2, Grid, {"layout", "rows", "headings", "numbering", "captionPlace"}},
        {2, Drag, {"sizes"}},
        {2, Tile, {"cell", "page", "note", "companions", "rotate", "kind", "folded", "excluded"}},
        {3, BoardRoot, {"documents", "exports"}},
        {3, Tile, {"size", "crop", "focus"}},
    };
    return table;
}

std::vector<QLatin1String> keysTakenAfter(int version, KeyPlace place) {
    std::vector<QLatin1String> keys;
    for (const TakenKeys& taken : takenKeys()) {
        if (taken.version <= version || taken.place != place)
            continue;
        for (const char* name : taken.names)
            keys.emplace_back(name);
    }
    return keys;
}

/// Readers accept a key in any letter case, and with spaces round it.
bool readsAs(const QString& key, QLatin1String ours) {
    return QStringView(key).trimmed().compare(ours, Qt::CaseInsensitive) == 0;
}

/// Replaces the value of the key `name` with what `migrate` makes of it. The value is out of the
/// object meanwhile, so that changing a long list does not copy it.
template <typename Migrate>
void migrateMember(QJsonObject& object, const char* name, Migrate migrate) {
    for (const QString& key : object.keys()) {
        if (readsAs(key, QLatin1String(name)))
            object.insert(key, migrate(object.take(key)));
    }
}

/// Runs `migrate` on each object in the list under the key `name`.
template <typename Migrate>
void migrateItems(QJsonObject& parent, const char* name, Migrate migrate) {
    migrateMember(parent, name, [&](QJsonValue value) -> QJsonValue {
        if (!value.isArray())
            return value;
        QJsonArray list = std::exchange(value, {}).toArray();
        for (qsizetype index = 0; index < list.size(); ++index) {
            if (const QJsonValue item = list.at(index); item.isObject())
                list.replace(index, migrate(item.toObject()));
        }
        return list;
    });
}

/// Migrates the "grid" and "drag" of a board, a trace or an event.
QJsonObject withSettingsMigrated(QJsonObject parent, int version) {
    for (const auto& [name, place] :
         {std::pair("grid", KeyPlace::Grid), {"drag", KeyPlace::Drag}}) {
        const std::vector<QLatin1String> taken = keysTakenAfter(version, place);
        migrateMember(parent, name, [&](const QJsonValue& value) {
            return value.isObject() ? QJsonValue(withoutClashes(value.toObject(), taken)) : value;
        });
    }
    return parent;
}

Result<int> takeVersion(JsonFields& fields, const QString& format) {
    QString found = format;
    int version = formatVersion;
    fields.read("format", found, toText);
    if (!indexOfName(found, {format})) {
        return Error{QObject::tr("The file's format is \"%1\", "
                                 "where \"%2\" was expected.")
                         .arg(found.left(60), format)};
    }
    fields.readInteger("version", version, 1, std::numeric_limits<int>::max());
    if (version > formatVersion) {
        return Error{QObject::tr("The file has format version %1, from a newer SwapGrid. This one "
                                 "reads up to version %2.")
                         .arg(version)
                         .arg(formatVersion)};
    }
    if (!fields.status())
        return fields.status().error();
    return version;
}

} // namespace

QString formatName(FileFormat format) {
    return format == FileFormat::Board ? QStringLiteral("swapgrid")
                                       : QStringLiteral("swapgrid-trace");
}

Result<QJsonObject> migrated(QJsonObject root, FileFormat format, int* storedVersion) {
    JsonFields fields(std::exchange(root, {}));
    const Result<int> version = takeVersion(fields, formatName(format));
    if (!version)
        return version.error();
    if (storedVersion)
        *storedVersion = *version;
    root = std::exchange(fields, JsonFields({})).rest();
    if (*version == formatVersion)
        return root;

    root = withSettingsMigrated(std::move(root), *version);
    if (format == FileFormat::Trace) {
        migrateItems(root, "events", [&](QJsonObject event) {
            return withSettingsMigrated(std::move(event), *version);
        });
        return withoutClashes(std::move(root), keysTakenAfter(*version, KeyPlace::TraceRoot));
    }
    const std::vector<QLatin1String> tileKeys = keysTakenAfter(*version, KeyPlace::Tile);
    migrateItems(root, "tiles",
                 [&](QJsonObject tile) { return withoutClashes(std::move(tile), tileKeys); });
    return withoutClashes(std::move(root), keysTakenAfter(*version, KeyPlace::BoardRoot));
}

QJsonObject withoutClashes(QJsonObject foreign, std::span<const QLatin1String> ours) {
    for (const QString& key : foreign.keys()) {
        if (std::ranges::none_of(ours, [&key](QLatin1String our) { return readsAs(key, our); }))
            continue;
        QString renamed = key;
        while (foreign.contains(renamed))
            renamed.prepend(u"x-");
        foreign.insert(renamed, foreign.take(key));
    }
    return foreign;
}

} // namespace swapgrid
