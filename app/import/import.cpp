#include "import/import.h"

#include "base/files.h"
#include "board/board_layout.h"
#include "board/sections.h"
#include "board/sources.h"
#include "formats/lists.h"
#include "formats/settle_cells.h"
#include "import/capture_times.h"
#include "import/stages.h"
#include "pictures/formats.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace swapgrid {
namespace {

using Tiles = std::vector<TilePtr>;

/// The inputs of one import, and the board that it is for, which is empty for a new one.
struct ImportJob {
    const Board& board;
    const ImportOptions& options;
    Novelty novelty;
    Progress& progress;
};

Result<Tiles> runStages(const ImportJob& job, const QStringList& paths, Import& imported) {
    Result<std::vector<Batch>> batches = scanInputs(paths, job.options, imported, job.progress);
    if (!batches)
        return batches.error();
    keepWhatIsNew(*batches, job.board, job.novelty, imported);
    const Result<std::vector<ImportPart>> parts =
        orderBatches(std::move(*batches), job.options, imported, job.progress);
    if (!parts)
        return parts.error();
    return tilesOfParts(*parts);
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

Result<Tiles> interleavedTiles(const ImportJob& job, const QStringList& paths, Import& imported) {
    const Result<Tiles> fronts = runStages(job, paths.mid(0, 1), imported);
    const Result<Tiles> backs = fronts ? runStages(job, paths.mid(1), imported) : fronts;
    if (!backs)
        return backs.error();
    if (imported.lacksAnInput)
        return Error{imported.problems.join(u'\n')};
    Tiles both = *fronts;
    both.insert(both.end(), backs->begin(), backs->end());
    if (std::ranges::any_of(both, isHeading))
        return Error{QObject::tr("Sections cannot be interleaved.")};
    const Result<std::vector<int>> order = interleavedOrder(
        static_cast<int>(fronts->size()), static_cast<int>(backs->size()), *job.options.interleave);
    if (!order)
        return Error{(order.error().message + u' ' + imported.skipped()).trimmed()};
    Tiles tiles;
    for (const int index : *order)
        tiles.push_back(both[index]);
    return tiles;
}

Result<Import> gather(const ImportJob& job, const QStringList& paths) {
    job.progress.start(0);
    Import imported;
    imported.grouped = job.options.group;
    imported.sources = job.board.sources;
    for (const auto& [camera, seconds] : job.options.clocks.asKeyValueRange())
        setClockShift(imported.sources.clocks, camera, seconds);
    Result<Tiles> tiles = job.options.interleave ? interleavedTiles(job, paths, imported)
                                                 : runStages(job, paths, imported);
    if (!tiles)
        return tiles.error();
    if (const Status fits = checkSlotCount(job.board.count() + std::ssize(*tiles)); !fits)
        return fits.error();
    imported.tiles = std::move(*tiles);
    if (paths.size() > 1)
        imported.tableWidth = 0;
    // A document is not reported as passed over in its folder if it was also named as an input.
    for (const TilePtr& tile : imported.tiles) {
        if (tile && tile->page > 0)
            imported.documents.removeAll(tile->image);
    }
    return imported;
}

void dropCells(Tiles& tiles) {
    for (TilePtr& tile : tiles)
        tile = withCell(tile, std::nullopt);
}

/// Chooses the new board's layout, and gives the tiles their cells if it has any.
Status layOut(Import& imported, const NewBoardOptions& options) {
    int usedColumns = 0;
    for (const TilePtr& tile : imported.tiles) {
        if (tile && tile->cell)
            usedColumns = std::max(usedColumns, tile->cell->x() + tile->span.width());
    }
    const bool hasHeadings = std::ranges::any_of(imported.tiles, isHeading);
    Board board;
    board.tiles = std::move(imported.tiles);
    board.grid.columns = options.columns > 0 ? options.columns : imported.tableWidth;
    const bool hasCells =
        options.layout ? options.layout == LayoutKind::Cells : usedColumns > 0 && !hasHeadings;
    if (hasCells && usedColumns == 0) {
        // The tiles stand where they would flow, and an empty slot becomes a free cell.
        Result<Board> placed = withLayout(std::move(board), LayoutKind::Cells, 0);
        if (!placed)
            return placed.error();
        board = std::move(*placed);
    } else if (hasCells) {
        board.grid.layout = LayoutKind::Cells;
        board.grid.columns =
            options.columns > 0 ? options.columns : std::min(usedColumns, maxColumns);
    } else if (options.layout == LayoutKind::Justified) {
        board.grid.layout = LayoutKind::Justified;
    } else if (usedColumns > 0 && !options.layout) {
        imported.problems.append(QObject::tr(
            "The columns and rows were not used, because a board with sections has no cells."));
    }
    board.grid.rows = options.rows;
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
                            Progress& progress, const NewBoardOptions& shape) {
    Result<Import> imported = gather({Board(), options, {}, progress}, paths);
    if (!imported)
        return imported;
    const bool hasMoreToOffer = imported->subfolders > 0 || !imported->documents.isEmpty();
    if (imported->tiles.empty() && !(shape.mayBeEmpty && hasMoreToOffer))
        return nothingToImport(paths, *imported);
    if (options.sortLists && options.sort)
        dropCells(imported->tiles);
    if (const Status placed = layOut(*imported, shape); !placed)
        return paths.size() == 1 ? fileError(paths.first(), placed.error().message)
                                 : placed.error();
    countTiles(*imported);
    if (paths.size() == 1)
        imported->title = titleOfOnlyInput(paths.first());
    return imported;
}

Result<Import> importNew(const Board& board, const QStringList& paths, const ImportOptions& options,
                         Progress& progress, const Novelty& novelty) {
    if (paths.isEmpty() && board.sources.folders.isEmpty() && pagedFilesOf(board).isEmpty())
        return Error{QObject::tr("The board remembers no folder. Name the one to look in.")};
    QStringList inputs = paths;
    QStringList gone;
    for (const SourceFolder& folder :
         paths.isEmpty() ? board.sources.folders : QList<SourceFolder>()) {
        if (QFileInfo(folder.path).isDir())
            inputs.append(folder.path);
        else
            gone.append(fileError(folder.path, QObject::tr("The board's folder is no longer there"))
                            .message);
    }
    Result<Import> imported = gather({board, options, novelty, progress}, inputs);
    if (!imported)
        return imported;
    imported->problems = gone + imported->problems;
    // A rescan of the board's folders lacks an input only if none of them can be read.
    if (paths.isEmpty())
        imported->lacksAnInput = inputs.isEmpty() && !gone.isEmpty();
    dropCells(imported->tiles);
    countTiles(*imported);
    if (board.grid.layout == LayoutKind::Cells)
        imported->sections = 0;
    return imported;
}

Board boardFrom(Import imported) {
    const bool hasPictures = imported.pictures + imported.pages > 0 || imported.tiles.empty();
    Board board;
    board.title = std::move(imported.title);
    board.grid = imported.grid;
    if (board.grid.isCollage())
        setUpAsCollage(board.grid, board.drag);
    else if (hasPictures && board.grid.layout != LayoutKind::Cells)
        setUpForPictures(board.grid, board.drag);
    board.tiles = std::move(imported.tiles);
    board.sources = std::move(imported.sources);
    return board;
}

} // namespace swapgrid
