#include "board/board_file.h"

#include "board/colors.h"
#include "board/files.h"
#include "board/id_index.h"
#include "board/picture_paths.h"
#include "board/settings_json.h"

#include <QFileInfo>

#include <array>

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

enum class TileKey { Id, Title, Image, Color, Span, Pinned, Unknown };

/// A key that differs only in letter case counts, unless the object also has the exact one.
TileKey tileKey(const QString& key, const QJsonObject& object) {
    static constexpr std::array<QStringView, 6> names{u"id",    u"title", u"image",
                                                      u"color", u"span",  u"pinned"};
    const auto keyNamed = [](QStringView name) {
        return static_cast<TileKey>(std::ranges::find(names, name) - names.begin());
    };
    if (const TileKey exact = keyNamed(key); exact != TileKey::Unknown)
        return exact;
    const QString tidied = key.trimmed().toLower();
    return object.contains(tidied) ? TileKey::Unknown : keyNamed(tidied);
}

Status readTileValue(Tile& tile, TileKey key, const QJsonValue& value) {
    switch (key) {
    case TileKey::Id:
        return assign(tile.id, toText(value));
    case TileKey::Title:
        return assign(tile.title, toText(value));
    case TileKey::Image:
        return assign(tile.image, toText(value));
    case TileKey::Color:
        return assign(tile.color, toColor(value));
    case TileKey::Span:
        return assign(tile.span, toSpan(value));
    case TileKey::Pinned:
        return assign(tile.pinned, toFlag(value));
    case TileKey::Unknown:
        break;
    }
    return {};
}

/// One pass over the keys that are there: JsonFields would copy each tile's object to edit it.
Result<TilePtr> readTile(const QJsonValue& json, const PicturePaths& paths) {
    if (json.isNull())
        return TilePtr();
    if (!json.isObject())
        return Error{QObject::tr("expected an object in braces, or null for an empty slot.")};
    const QJsonObject object = json.toObject();
    Tile tile;
    for (auto member = object.begin(), end = object.end(); member != end; ++member) {
        const QString name = member.key();
        const QJsonValue value = member.value();
        const TileKey key = tileKey(name, object);
        if (key == TileKey::Unknown) {
            tile.unknown.insert(name, value);
        } else if (!value.isNull()) {
            if (const Status status = readTileValue(tile, key, value); !status)
                return errorAt(QStringLiteral("\"%1\"").arg(name), status.error());
        }
    }
    tile.image = paths.resolved(std::move(tile.image));
    return makeTile(std::move(tile));
}

Result<std::vector<TilePtr>> readTiles(const QJsonArray& list, const QString& folder,
                                       Progress& progress) {
    if (list.size() > maxSlots) {
        return Error{QObject::tr("The board has %L1 slots; the limit is %L2.")
                         .arg(list.size())
                         .arg(maxSlots)};
    }
    const int count = static_cast<int>(list.size());
    const PicturePaths paths(folder);
    const auto place = [](int slot) { return QObject::tr("tile %1").arg(slot + 1); };
    std::vector<TilePtr> tiles;
    tiles.reserve(count);
    progress.start(count);
    for (int slot = 0; slot < count; ++slot) {
        Result<TilePtr> tile = readTile(list.at(slot), paths);
        if (!tile)
            return errorAt(place(slot), tile.error());
        if (progress.isCancelled())
            return Progress::cancelled();
        tiles.push_back(std::move(*tile));
        progress.advance();
    }

    IdIndex ids(tiles, count);
    for (int slot = 0; slot < count; ++slot) {
        if (const int first = tiles[slot] ? ids.add(slot) : slot; first != slot) {
            return errorAt(place(slot), {QObject::tr("duplicate id \"%1\", which %2 has too.")
                                             .arg(tiles[slot]->id.left(60), place(first))});
        }
    }
    return tiles;
}

} // namespace

Result<Board> parseBoard(const QByteArray& json, const QString& folder, Progress* progress) {
    const Result<QJsonDocument> document = parseJson(json);
    if (!document)
        return document.error();
    JsonFields fields(document->object());
    if (const Status format = checkFormat(fields, QStringLiteral("swapgrid"), boardFormatVersion);
        !format) {
        return format.error();
    }
    const QJsonValue tiles = fields.take("tiles");
    if (!tiles.isArray())
        return Error{QObject::tr("This is JSON, but not a board: it has no \"tiles\" list.")};

    Board board;
    DragOptionsChange drag;
    fields.read("title", board.title, toText);
    const QJsonObject unknownGrid = readGrid(fields, board.grid);
    const QJsonObject unknownDrag = readDrag(fields, drag);
    if (!fields.status())
        return fields.status().error();
    board.drag = drag.appliedTo({});
    // Key by key, since the rest still shares the storage of the whole document.
    for (const QString& key : fields.rest().keys())
        board.unknown.insert(key, fields.rest()[key]);
    if (!unknownGrid.isEmpty())
        board.unknown.insert(u"grid", unknownGrid);
    if (!unknownDrag.isEmpty())
        board.unknown.insert(u"drag", unknownDrag);

    Progress unwatched;
    const Status status =
        assign(board.tiles, readTiles(tiles.toArray(), folder, progress ? *progress : unwatched));
    if (!status)
        return status.error();
    return board;
}

Result<Board> readBoard(const QString& path, Progress* progress) {
    const Result<QByteArray> text = readTextFile(path);
    if (!text)
        return text.error();
    Result<Board> board = parseBoard(*text, QFileInfo(path).absolutePath(), progress);
    if (!board)
        return fileError(path, board.error().message);
    return board;
}

} // namespace swapgrid
