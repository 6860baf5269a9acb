#include "formats/board_file.h"

#include "base/files.h"
#include "board/colors.h"
#include "board/id_index.h"
#include "formats/picture_paths.h"
#include "formats/settings_json.h"

#include <array>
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

/// The commonest first.
enum class TileKey { Id, Title, Color, Image, Span, Pinned };
constexpr std::array tileKeyNames{QLatin1String("id"),    QLatin1String("title"),
                                  QLatin1String("color"), QLatin1String("image"),
                                  QLatin1String("span"),  QLatin1String("pinned")};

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
        break;
    }
    return assign(tile.pinned, toFlag(value));
}

/// `known` counts in tileKeyNames. A null leaves the tile as it is.
Status readTileMember(Tile& tile, size_t known, const QJsonValue& value) {
    if (value.isNull())
        return {};
    if (const Status status = readTileValue(tile, static_cast<TileKey>(known), value); !status)
        return errorAt(QStringLiteral("\"%1\"").arg(tileKeyNames[known]), status.error());
    return {};
}

/// The keys that are not spelt as ours. One that differs only in letter case or spaces counts,
/// unless the object also has the exact one.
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

/// Runs a million times, so it makes no string of a key, and no copy of the object as JsonFields
/// would.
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
    return tile;
}

Error errorAtTile(int slot, const Error& cause) {
    return errorAt(QObject::tr("tile %1").arg(slot + 1), cause);
}

/// Refuses an id that comes twice. Then gives each of the `nameless` tiles an id from its position,
/// the same at every reading, so that a trace can name it.
Status settleIds(std::vector<TilePtr>& tiles, std::vector<std::pair<int, Tile>> nameless) {
    const IdIndex ids(tiles);
    if (const int slot = ids.firstRepeat(); slot >= 0) {
        const QString& id = tiles[slot]->id;
        return errorAtTile(slot,
                           {QObject::tr("duplicate id \"%1\", which %2 has too.")
                                .arg(id.left(60), QObject::tr("tile %1").arg(ids.find(id) + 1))});
    }
    for (auto& [slot, tile] : nameless) {
        tile.id = QStringLiteral("tile-%1").arg(slot + 1);
        for (int other = 2; ids.find(tile.id) >= 0; ++other)
            tile.id = QStringLiteral("tile-%1-%2").arg(slot + 1).arg(other);
        tiles[slot] = makeTile(std::move(tile));
    }
    return {};
}

/// Empties `list` as it goes, so that the tiles reuse its memory unless it is shared.
Result<std::vector<TilePtr>> readTiles(QJsonArray list, const QString& folder, Progress& progress) {
    if (list.size() > maxSlots) {
        return Error{QObject::tr("The board has %L1 slots; the limit is %L2.")
                         .arg(list.size())
                         .arg(maxSlots)};
    }
    const int count = static_cast<int>(list.size());
    const PicturePaths paths(folder);
    std::vector<TilePtr> tiles(count);
    std::vector<std::pair<int, Tile>> nameless;
    progress.start(count);
    for (int slot = 0; slot < count; ++slot, progress.advance()) {
        if (progress.isCancelled())
            return Progress::cancelled();
        const QJsonValue json = list.at(slot);
        if (json.isNull())
            continue;
        list.replace(slot, {});
        Result<Tile> tile = readTile(json, paths);
        if (!tile)
            return errorAtTile(slot, tile.error());
        if (tile->id.isEmpty())
            nameless.emplace_back(slot, std::move(*tile));
        else
            tiles[slot] = makeTile(std::move(*tile));
    }
    if (const Status settled = settleIds(tiles, std::move(nameless)); !settled)
        return settled.error();
    return tiles;
}

} // namespace

Result<Board> parseBoard(const QByteArray& json, const QString& folder, Progress* progress) {
    Result<QJsonDocument> document = parseJson(json);
    if (!document)
        return document.error();
    JsonFields fields(std::exchange(*document, {}).object());
    if (const Status format = checkFormat(fields, QStringLiteral("swapgrid"), boardFormatVersion);
        !format) {
        return format.error();
    }
    QJsonValue tiles = fields.take("tiles");
    if (!tiles.isArray())
        return Error{QObject::tr("This is JSON, but not a board: it has no \"tiles\" list.")};
    QJsonArray list = std::exchange(tiles, {}).toArray();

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
        assign(board.tiles, readTiles(std::move(list), folder, progress ? *progress : unwatched));
    if (!status)
        return status.error();
    return board;
}

Result<Board> readBoard(const QString& path, Progress* progress) {
    const Result<QByteArray> text = readTextFile(path);
    if (!text)
        return text.error();
    Result<Board> board = parseBoard(*text, folderOfFile(path), progress);
    if (!board)
        return fileError(path, board.error().message);
    return board;
}

} // namespace swapgrid
