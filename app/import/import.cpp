#include "import/import.h"

#include "base/files.h"
#include "board/board_layout.h"
#include "board/sections.h"
#include "formats/lists.h"
#include "formats/settle_cells.h"
#include "import/importer.h"
#include "pictures/formats.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace swapgrid {
namespace {

using Tiles = std::vector<TilePtr>;

Result<Tiles> tilesOfInputs(Importer& importer, const QStringList& paths) {
    for (const QString& path : paths) {
        if (const Status added = importer.add(path); !added)
            return added.error();
    }
    return importer.takeTiles();
}

void countTiles(Import& imported) {
    for (const TilePtr& tile : imported.tiles) {
        if (!tile)
            continue;
        imported.companions += static_cast<int>(tile->companions.size());
        if (tile->isHeading)
            ++imported.sections;
        else if (tile->image.isEmpty())
            ++imported.cards;
        else
            ++(tile->page > 0 ? imported.pages : imported.pictures);
    }
}

Result<Import> gatherInterleaved(Importer& importer, const QStringList& paths,
                                 Interleave direction) {
    const Result<Tiles> fronts = tilesOfInputs(importer, paths.mid(0, 1));
    const Result<Tiles> backs = fronts ? tilesOfInputs(importer, paths.mid(1)) : fronts;
    if (!backs)
        return backs.error();
    Import imported = importer.finish();
    if (imported.lacksAnInput)
        return Error{imported.problems.join(u'\n')};
    Tiles both = *fronts;
    both.insert(both.end(), backs->begin(), backs->end());
    if (std::ranges::any_of(both, isHeading))
        return Error{QObject::tr("Sections cannot be interleaved.")};
    const Result<std::vector<int>> order = interleavedOrder(
        static_cast<int>(fronts->size()), static_cast<int>(backs->size()), direction);
    if (!order)
        return Error{(order.error().message + u' ' + imported.skipped()).trimmed()};
    for (const int index : *order)
        imported.tiles.push_back(both[index]);
    return imported;
}

Result<Import> gather(Importer& importer, const QStringList& paths, const ImportOptions& options) {
    if (options.interleave)
        return gatherInterleaved(importer, paths, *options.interleave);
    Result<Tiles> tiles = tilesOfInputs(importer, paths);
    if (!tiles)
        return tiles.error();
    Import imported = importer.finish();
    imported.tiles = std::move(*tiles);
    return imported;
}

void dropCells(Tiles& tiles) {
    Board flow;
    flow.tiles = std::move(tiles);
    static_cast<void>(settleBoardCells(flow)); // it cannot fail for a flow board
    tiles = std::move(flow.tiles);
}

/// Chooses the new board's layout, and gives the tiles their cells if it has any.
Status layOut(Import& imported, const ImportOptions& options) {
    if (options.sortLists && options.sort)
        dropCells(imported.tiles);
    int usedColumns = 0;
    for (const TilePtr& tile : imported.tiles) {
        if (tile && tile->cell)
            usedColumns = std::max(usedColumns, tile->cell->x() + tile->span.width());
    }
    const bool hasHeadings = std::ranges::any_of(imported.tiles, isHeading);
    Board board;
    board.tiles = std::move(imported.tiles);
    board.grid.columns = options.columns;
    const bool hasCells =
        options.layout ? options.layout == LayoutKind::Cells : usedColumns > 0 && !hasHeadings;
    if (hasCells && usedColumns == 0) {
        // The tiles stand where they would flow, and an empty slot becomes a free cell.
        Result<Board> placed = withLayout(std::move(board), LayoutKind::Cells, options.columns);
        if (!placed)
            return placed.error();
        board = std::move(*placed);
    } else if (hasCells) {
        board.grid.layout = LayoutKind::Cells;
        board.grid.columns =
            options.columns > 0 ? options.columns : std::min(usedColumns, maxColumns);
    } else if (usedColumns > 0 && !options.layout) {
        imported.problems.append(QObject::tr(
            "The columns and rows were not used, because a board with sections has no cells."));
    }
    const Status settled = settleBoardCells(board, &Tile::title);
    imported.grid = board.grid;
    imported.tiles = std::move(board.tiles);
    return settled;
}

Error nothingToImport(const QStringList& paths, const Import& imported) {
    if (!imported.problems.isEmpty())
        return {imported.problems.join(u'\n')};
    const QString cause =
        (QObject::tr("No pictures found.") + u' ' + imported.passedOver()).trimmed();
    return paths.size() == 1 ? fileError(paths.first(), cause) : Error{cause};
}

QString titleOfOnlyInput(const QString& path) {
    const QFileInfo only(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (only.isDir())
        return only.fileName();
    return isListName(path) || isDocumentName(path) ? only.completeBaseName() : QString();
}

} // namespace

Result<Import> importInputs(const QStringList& paths, const ImportOptions& options,
                            Progress& progress) {
    progress.start(0);
    const Board empty;
    Importer importer(empty, options, progress);
    Result<Import> imported = gather(importer, paths, options);
    if (!imported)
        return imported;
    const bool hasMoreToOffer = imported->subfolders > 0 || !imported->documents.isEmpty();
    if (imported->tiles.empty() && !(options.mayBeEmpty && hasMoreToOffer))
        return nothingToImport(paths, *imported);
    if (const Status placed = layOut(*imported, options); !placed)
        return paths.size() == 1 ? fileError(paths.first(), placed.error().message)
                                 : placed.error();
    countTiles(*imported);
    if (paths.size() == 1)
        imported->title = titleOfOnlyInput(paths.first());
    return imported;
}

Result<Import> importNew(const Board& board, const QStringList& paths, const ImportOptions& options,
                         Progress& progress) {
    progress.start(0);
    if (paths.isEmpty() && board.sources.folders.isEmpty())
        return Error{QObject::tr("The board remembers no folder. Name the one to look in.")};
    Importer importer(board, options, progress);
    if (const Status added = paths.isEmpty() ? importer.addRememberedFolders() : Status(); !added)
        return added.error();
    Result<Import> imported = gather(importer, paths, options);
    if (!imported)
        return imported;
    dropCells(imported->tiles);
    if (board.grid.layout == LayoutKind::Cells) {
        if (std::erase_if(imported->tiles, isHeading) > 0)
            imported->problems.append(
                QObject::tr("The sections were left out, because the cell layout has none."));
    }
    countTiles(*imported);
    return imported;
}

Board boardFrom(Import imported) {
    const bool hasPictures = imported.pictures + imported.pages > 0 || imported.tiles.empty();
    Board board;
    board.title = std::move(imported.title);
    board.grid = imported.grid;
    if (hasPictures && board.grid.layout == LayoutKind::Flow)
        board.drag.mode = Mode::Insert;
    board.tiles = std::move(imported.tiles);
    board.sources = std::move(imported.sources);
    return board;
}

} // namespace swapgrid
