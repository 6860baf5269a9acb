#include "formats/tile_json.h"

#include "board/colors.h"
#include "formats/json_fields.h"
#include "formats/json_writer.h"
#include "formats/migration.h"

#include <array>
#include <limits>
#include <utility>

namespace swapgrid {
namespace {

template <typename T>
Status assign(T& target, Result<T> result) {
    if (!result)
        return result.error();
    target = std::move(*result);
    return {};
}

Result<QString> toColor(const QJsonValue& value) {
    Result<QString> text = toText(value);
    if (!text)
        return text;
    if (std::optional<QString> color = cleanColor(*text))
        return std::move(*color);
    if (text->trimmed().isEmpty())
        return QString();
    return Error{QObject::tr("\"%1\" is not a colour; write #rrggbb, #rgb or a name such as teal.")
                     .arg(text->left(60))};
}

Result<QSize> toSpan(const QJsonValue& value) {
    const QJsonArray sides = value.toArray();
    if (sides.size() != 2)
        return Error{QObject::tr("expected a width and a height, such as [2, 1].")};
    const Result<int> width = toInteger(sides[0], 1, maxSpan);
    const Result<int> height = toInteger(sides[1], 1, maxSpan);
    if (!width || !height)
        return (width ? height : width).error();
    return QSize(*width, *height);
}

Result<QSize> toPictureSize(const QJsonValue& value) {
    const Result<QList<int>> sides = toList<int>(value, [](const QJsonValue& side) {
        return toInteger(side, 1, std::numeric_limits<int>::max());
    });
    if (!sides || sides->size() != 2)
        return Error{QObject::tr("expected a width and a height in pixels, such as [4000, 3000].")};
    return QSize(sides->at(0), sides->at(1));
}

Result<int> toRotation(const QJsonValue& value) {
    Result<int> degrees = toInteger(value, 0, 270);
    if (!degrees || *degrees % 90 != 0)
        return Error{QObject::tr("expected 0, 90, 180 or 270.")};
    return degrees;
}

Result<QList<double>> toShares(const QJsonValue& value) {
    return toList<double>(value, [](const QJsonValue& share) { return toNumber(share, 0, 1); });
}

Result<QRectF> toCrop(const QJsonValue& value) {
    const Result<QList<double>> shares = toShares(value);
    if (shares && shares->size() == 4) {
        if (const auto crop =
                tidyCrop({shares->at(0), shares->at(1), shares->at(2), shares->at(3)}))
            return *crop;
    }
    return Error{QObject::tr("expected x, y, width and height as shares from 0 to 1, such as "
                             "[0, 0, 0.5, 1].")};
}

Result<QPointF> toFocus(const QJsonValue& value) {
    const Result<QList<double>> shares = toShares(value);
    if (!shares || shares->size() != 2)
        return Error{QObject::tr("expected x and y as shares from 0 to 1, such as [0.5, 0.2].")};
    return tidyFocus({shares->at(0), shares->at(1)});
}

void appendShares(QByteArray& out, std::initializer_list<double> shares) {
    const char* separator = "[";
    for (const double share : shares)
        out += std::exchange(separator, ", ") + jsonNumber(share);
    out += ']';
}

Result<bool> toIsHeading(const QJsonValue& value) {
    const Result<QString> text = toText(value);
    if (!text)
        return text.error();
    const Result<int> index = indexOfName(*text, {QStringLiteral("section")});
    return index ? Result<bool>(true) : index.error();
}

/// A lone path needs no brackets.
Result<QStringList> toPaths(const QJsonValue& value) {
    return toList<QString>(value.isString() ? QJsonArray{value} : value, toText);
}

/// The commonest come first, since readTile() stops when it has found all of a tile's keys. A new
/// key also needs an entry in migration.cpp.
enum class TileKey {
    Id,
    Title,
    Color,
    Image,
    Size,
    Span,
    Pinned,
    Cell,
    Page,
    Note,
    Companions,
    Rotate,
    Kind,
    Folded,
    Crop,
    Focus,
    Excluded
};
constexpr std::array tileKeyNames{
    QLatin1String("id"),     QLatin1String("title"),      QLatin1String("color"),
    QLatin1String("image"),  QLatin1String("size"),       QLatin1String("span"),
    QLatin1String("pinned"), QLatin1String("cell"),       QLatin1String("page"),
    QLatin1String("note"),   QLatin1String("companions"), QLatin1String("rotate"),
    QLatin1String("kind"),   QLatin1String("folded"),     QLatin1String("crop"),
    QLatin1String("focus"),  QLatin1String("excluded")};

Status readTileValue(Tile& tile, TileKey key, const QJsonValue& value) {
    switch (key) {
    case TileKey::Id:
        return assign(tile.id, toText(value));
    case TileKey::Title:
        return assign(tile.title, toText(value));
    case TileKey::Color:
        return assign(tile.color, toColor(value));
    case TileKey::Image:
        return assign(tile.image, toText(value));
    case TileKey::Size:
        return assign(tile.size, toPictureSize(value));
    case TileKey::Span:
        return assign(tile.span, toSpan(value));
    case TileKey::Pinned:
        return assign(tile.pinned, toFlag(value));
    case TileKey::Cell:
        return assign(tile.cell.emplace(), toCell(value));
    case TileKey::Page:
        return assign(tile.page, toInteger(value, 1, std::numeric_limits<int>::max()));
    case TileKey::Note:
        return assign(tile.note, toText(value));
    case TileKey::Companions:
        return assign(tile.companions, toPaths(value));
    case TileKey::Rotate:
        return assign(tile.rotate, toRotation(value));
    case TileKey::Kind:
        return assign(tile.isHeading, toIsHeading(value));
    case TileKey::Folded:
        return assign(tile.folded, toFlag(value));
    case TileKey::Crop:
        return assign(tile.crop, toCrop(value));
    case TileKey::Focus:
        return assign(tile.focus.emplace(), toFocus(value));
    case TileKey::Excluded:
        break;
    }
    return assign(tile.excluded, toFlag(value));
}

/// `known` is an index into tileKeyNames. A null leaves the tile as it is.
Status readTileMember(Tile& tile, size_t known, const QJsonValue& value) {
    if (value.isNull())
        return {};
    if (const Status status = readTileValue(tile, static_cast<TileKey>(known), value); !status)
        return errorAt(QStringLiteral("\"%1\"").arg(tileKeyNames[known]), status.error());
    return {};
}

/// Reads the keys that do not match ours exactly. One that differs only in letter case or spaces is
/// read as ours, unless the object also has the exact key. The rest go to Tile::unknown.
Status readOddMembers(Tile& tile, const QJsonObject& object) {
    for (auto member = object.begin(); member != object.end(); ++member) {
        const QString name = member.key();
        const QString tidied = name.trimmed().toLower();
        const auto known = static_cast<size_t>(
            std::ranges::find_if(tileKeyNames, [&](QLatin1String key) { return key == tidied; }) -
            tileKeyNames.begin());
        const bool isKnown = known < tileKeyNames.size();
        if (isKnown && !object.contains(tidied)) {
            if (Status status = readTileMember(tile, known, member.value()); !status)
                return status;
        } else if (!isKnown || name != tidied) {
            tile.unknown.insert(name, member.value());
        }
    }
    return {};
}

void appendDetails(JsonObjectWriter& object, const Tile& tile, const PicturePaths& paths) {
    if (tile.page > 0)
        object.number("page", tile.page);
    if (!tile.size.isEmpty() && !tile.image.isEmpty())
        object.member("size") += jsonPair(tile.size.width(), tile.size.height());
    if (tile.rotate != 0)
        object.number("rotate", tile.rotate);
    if (const QRectF& crop = tile.crop; crop != uncropped)
        appendShares(object.member("crop"), {crop.x(), crop.y(), crop.width(), crop.height()});
    if (tile.focus)
        appendShares(object.member("focus"), {tile.focus->x(), tile.focus->y()});
    if (!tile.companions.isEmpty()) {
        QByteArray& out = object.member("companions");
        const char* separator = "[";
        for (const QString& companion : tile.companions)
            appendJson(out += std::exchange(separator, ", "), paths.written(companion));
        out += ']';
    }
    if (tile.isHeading && tile.folded)
        object.flag("folded", true);
    if (tile.isHeading && tile.excluded)
        object.flag("excluded", true);
    if (!tile.note.isEmpty())
        object.text("note", tile.note);
}

} // namespace

QString nameOfTile(int slot, const QString& id) {
    const QString name = QObject::tr("tile %1").arg(slot + 1);
    return id.isEmpty() ? name : QStringLiteral("%1 (\"%2\")").arg(name, id.left(60));
}

Result<QPoint> toCell(const QJsonValue& value) {
    const QJsonArray place = value.toArray();
    if (place.size() != 2)
        return Error{QObject::tr("expected a column and a row, such as [0, 2].")};
    const Result<int> column = toInteger(place[0], 0, maxColumns - 1);
    const Result<int> row = toInteger(place[1], 0, maxRows - 1);
    if (!column || !row)
        return (column ? row : column).error();
    return QPoint(*column, *row);
}

// This can run a million times, so it avoids JsonFields, which copies the object and allocates a
// string for each key.
Result<Tile> readTile(const QJsonValue& json, const PicturePaths& paths) {
    if (!json.isObject())
        return Error{QObject::tr("expected an object in braces, or null for an empty slot.")};
    const QJsonObject object = json.toObject();
    Tile tile;
    qsizetype unread = object.size();
    for (size_t known = 0; known < tileKeyNames.size() && unread > 0; ++known) {
        const QJsonValue value = object.value(tileKeyNames[known]);
        if (value.isUndefined())
            continue;
        --unread;
        if (const Status status = readTileMember(tile, known, value); !status)
            return status.error();
    }
    if (const Status status = unread > 0 ? readOddMembers(tile, object) : Status(); !status)
        return status.error();
    tile.image = paths.resolved(std::move(tile.image));
    tile.companions.removeAll(QString());
    for (QString& companion : tile.companions)
        companion = paths.resolved(std::move(companion));
    if (tile.isHeading && (!tile.image.isEmpty() || tile.pinned || tile.span != QSize(1, 1)))
        return Error{
            QObject::tr("the heading of a section cannot have an image, a span or a pin.")};
    tile.folded = tile.folded && tile.isHeading;
    tile.excluded = tile.excluded && tile.isHeading;
    return tile;
}

void TileWriter::append(QByteArray& out, const Tile& tile) const {
    JsonObjectWriter object(out);
    object.text("id", tile.id);
    if (tile.isHeading)
        object.text("kind", QStringLiteral("section"));
    if (!tile.title.isEmpty())
        object.text("title", tile.title);
    if (!tile.image.isEmpty() && !tile.isHeading)
        object.text("image", paths.written(tile.image));
    if (!tile.color.isEmpty())
        object.text("color", tile.color);
    if (writesCells && tile.cell)
        object.member("cell") += jsonPair(tile.cell->x(), tile.cell->y());
    if (tile.span != QSize(1, 1) && !tile.isHeading)
        object.member("span") += jsonPair(tile.span.width(), tile.span.height());
    if (tile.pinned && !tile.isHeading)
        object.flag("pinned", true);
    appendDetails(object, tile, paths);
    object.members(withoutClashes(tile.unknown, tileKeyNames));
}

} // namespace swapgrid
