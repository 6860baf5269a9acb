#include "export/stored_board.h"

#include "base/files.h"
#include "board/document_edits.h"
#include "board/sources.h"
#include "formats/board_file.h"
#include "formats/json_fields.h"
#include "formats/migration.h"
#include "pictures/decoders/old_page_numbers.h"
#include "pictures/formats.h"

#include <algorithm>

namespace swapgrid {
namespace {

int storedVersionOf(const QString& path) {
    const Result<QByteArray> text = readTextFile(path);
    const Result<QJsonDocument> json = text ? parseJson(*text) : text.error();
    int version = formatVersion;
    if (json)
        std::ignore = migrated(json->object(), FileFormat::Board, &version);
    return version;
}

void renumberPagesOf(Board& board, const QString& file, const std::vector<int>& pages) {
    const auto isRenumbered = [&](const Picture& picture) {
        return picture.file == file && picture.page > 0 && picture.page <= std::ssize(pages) &&
               pages[picture.page - 1] != picture.page;
    };
    for (TilePtr& tile : board.tiles) {
        if (tile && isRenumbered(tile->picture()))
            tile = withPageNumber(tile, pages[tile->page - 1]);
    }
    for (Picture& removed : board.sources.removed) {
        if (isRenumbered(removed))
            removed.page = pages[removed.page - 1];
    }
}

} // namespace

Result<Board> readStoredBoard(const QString& path, Progress* progress, QStringList* notes) {
    Result<Board> board = readBoard(path, progress, notes);
    // Only version 3 and later have fingerprints.
    QStringList files = board && board->documents.isEmpty() ? pagedFilesOf(*board) : QStringList();
    files.removeIf([](const QString& file) { return kindOfFile(file) == FileKind::Pdf; });
    if (files.isEmpty() || storedVersionOf(path) >= 3)
        return board;
    for (const QString& file : std::as_const(files)) {
        renumberPagesOf(*board, file,
                        kindOfFile(file) == FileKind::Comic ? renumberedComicPages(file)
                                                            : renumberedTiffPages(file));
    }
    return board;
}

} // namespace swapgrid
