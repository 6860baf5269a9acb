#include "formats/board_file.h"

#include "base/files.h"
#include "formats/migration.h"
#include "formats/picture_paths.h"
#include "formats/settings_json.h"
#include "formats/sources_json.h"
#include "formats/tile_json.h"

namespace swapgrid {
namespace {

/// Calls `afterTile` after each tile, so that the caller can flush and clear `out`.
template <typename AfterTile>
void appendBoard(QByteArray& out, const Board& board, const QString& folder, AfterTile afterTile) {
    const TileWriter writer{PicturePaths(folder), board.grid.layout == LayoutKind::Cells};
    QJsonObject unknown = board.unknown;
    JsonObjectWriter root(out, JsonObjectWriter::Style::LinePerKey);
    root.text("format", formatName(FileFormat::Board));
    root.number("version", formatVersion);
    if (!board.title.isEmpty())
        root.text("title", board.title);
    writeGrid(root, board.grid, unknown.take(u"grid").toObject());
    writeDrag(root, board.drag, unknown.take(u"drag").toObject());
    root.members(unknown);
    writeSources(root, board, writer.paths);
    writeDocuments(root, board, writer.paths);
    writeExports(root, board, writer.paths);

    appendJsonLines(root.member("tiles"), board.tiles, [&](const TilePtr& tile) {
        if (tile)
            writer.append(out, *tile);
        else
            out += "null";
        afterTile();
    });
}

} // namespace

QByteArray boardText(const Board& board, const QString& folder) {
    QByteArray text;
    appendBoard(text, board, folder, [] {});
    return text;
}

Status writeBoard(const Board& board, const QString& path, Progress* progress) {
    if (const Status fits = checkSlotCount(board.count()); !fits)
        return fileError(path, fits.error().message);
    Progress unwatched;
    Progress& watched = progress ? *progress : unwatched;
    watched.start(board.count());
    return replaceFile(path, [&](QIODevice& file) -> Status {
        constexpr qsizetype chunkBytes = 1 << 18;
        QByteArray chunk;
        qint64 total = 0;
        const auto flush = [&] {
            total += chunk.size();
            if (total <= maxFileBytes && !watched.isCancelled())
                file.write(chunk);
            chunk.resize(0);
        };
        appendBoard(chunk, board, folderOfFile(path), [&] {
            watched.advance();
            if (chunk.size() >= chunkBytes)
                flush();
        });
        flush();
        if (watched.isCancelled())
            return Progress::cancelled();
        if (total > maxFileBytes) {
            return fileError(path, QObject::tr("The board would be larger than the limit of %1 "
                                               "MiB, and could not be opened again.")
                                       .arg(maxFileBytes >> 20));
        }
        return {};
    });
}

} // namespace swapgrid
