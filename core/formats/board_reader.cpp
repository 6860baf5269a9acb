#include "formats/board_file.h"

#include "base/files.h"
#include "board/id_index.h"
#include "formats/migration.h"
#include "formats/picture_paths.h"
#include "formats/settings_json.h"
#include "formats/settle_cells.h"
#include "formats/sources_json.h"
#include "formats/tile_json.h"

#include <utility>

namespace swapgrid {
namespace {

/// Refuses an id that comes twice. Then gives each of the `nameless` tiles an id from its position,
/// the same at every reading, so that a trace can name it.
Status settleIds(std::vector<TilePtr>& tiles, std::vector<std::pair<int, Tile>> nameless) {
    const IdIndex ids(tiles);
    if (const int slot = ids.firstRepeat(); slot >= 0) {
        const QString& id = tiles[slot]->id;
        return errorAt(nameOfTile(slot), {QObject::tr("duplicate id \"%1\", which %2 has too.")
                                              .arg(id.left(60), nameOfTile(ids.find(id)))});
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
Result<std::vector<TilePtr>> readTiles(QJsonArray list, const PicturePaths& paths,
                                       Progress& progress) {
    if (list.size() > maxSlots) {
        return Error{QObject::tr("The board has %L1 slots; the limit is %L2.")
                         .arg(list.size())
                         .arg(maxSlots)};
    }
    const int count = static_cast<int>(list.size());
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
            return errorAt(nameOfTile(slot, json[u"id"].toString()), tile.error());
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
    QJsonObject typed = std::exchange(*document, {}).object();
    Result<QJsonObject> root = migrated(std::move(typed), FileFormat::Board);
    if (!root)
        return root.error();
    JsonFields fields(std::exchange(*root, {}));
    QJsonValue tiles = fields.take("tiles");
    if (!tiles.isArray())
        return Error{QObject::tr("This is JSON, but not a board: it has no \"tiles\" list.")};
    QJsonArray list = std::exchange(tiles, {}).toArray();

    Board board;
    DragOptionsChange drag;
    fields.read("title", board.title, toText);
    const QJsonObject unknownGrid = readGrid(fields, board.grid);
    const QJsonObject unknownDrag = readDrag(fields, drag);
    const PicturePaths paths(folder);
    board.sources = readSources(fields, paths);
    board.documents = readDocuments(fields, paths);
    board.exports = readExports(fields, paths);
    if (!fields.status())
        return fields.status().error();
    board.drag = drag.appliedTo({});
    // Copy key by key: rest() shares the whole document's storage, and would keep it alive.
    for (const QString& key : fields.rest().keys())
        board.unknown.insert(key, fields.rest()[key]);
    if (!unknownGrid.isEmpty())
        board.unknown.insert(u"grid", unknownGrid);
    if (!unknownDrag.isEmpty())
        board.unknown.insert(u"drag", unknownDrag);

    Progress unwatched;
    Result<std::vector<TilePtr>> read =
        readTiles(std::move(list), paths, progress ? *progress : unwatched);
    if (!read)
        return read.error();
    board.tiles = std::move(*read);
    if (const Status settled = settleBoardCells(board); !settled)
        return settled.error();
    return board;
}

Result<Board> readBoard(const QString& path, Progress* progress, QStringList* notes) {
    const Result<QByteArray> text = readTextFile(path, notes);
    if (!text)
        return text.error();
    Result<Board> board = parseBoard(*text, folderOfFile(path), progress);
    if (!board)
        return fileError(path, board.error().message);
    return board;
}

} // namespace swapgrid
