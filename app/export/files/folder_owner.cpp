#include "export/files/folder_owner.h"

#include "base/folders.h"
#include "board/sections.h"

#include <algorithm>

namespace swapgrid {
namespace {

/// Whether a board file beside `boardPath` has this boardDigest().
bool hasNeighbourBoard(const QString& boardPath, const QByteArray& digest) {
    return std::ranges::any_of(filesIn(QFileInfo(boardPath).path()), [&](const QFileInfo& file) {
        return file.fileName().endsWith(u".swapgrid", Qt::CaseInsensitive) &&
               boardDigest(file.filePath()) == digest;
    });
}

} // namespace

bool isOfAnotherBoard(const FolderRecord& record, const FolderPlan& plan, Originals& originals) {
    const QByteArray& writer = record.board;
    if (record.files.isEmpty() || !plan.keepsRecord ||
        (!writer.isEmpty() && writer == boardDigest(plan.boardPath)))
        return false;
    if (!writer.isEmpty() && hasNeighbourBoard(plan.boardPath, writer))
        return true;
    // The board has been moved, renamed or saved for the first time if it has the same tiles.
    QHash<QByteArray, Picture> pictureOfTile;
    QSet<QByteArray> origins;
    for (const TilePtr& tile : plan.board->tiles) {
        if (hasPicture(tile))
            pictureOfTile.insert(tileDigest(*tile), tile->picture());
    }
    for (const Picture& picture : plan.board->sources.removed + pictureOfTile.values())
        origins.insert(originDigest(picture));
    qsizetype known = 0;
    for (const WrittenFile& file : record.files) {
        const Picture picture = pictureOfTile.value(file.tile);
        if (!picture.file.isEmpty() && file.recipe.isEmpty() &&
            (file.origin == originDigest(picture) ||
             file.content == originals.contentOf(picture.file)))
            return false;
        known += !picture.file.isEmpty() || origins.contains(file.origin) ? 1 : 0;
    }
    // A record that names no board belongs to the one that knows most of its pictures.
    return !writer.isEmpty() || 2 * known < record.files.size();
}

std::function<bool(const WrittenFile&)> filterForPart(const FolderRecord& record,
                                                      const FolderPlan& plan) {
    if (!plan.sectionsOfPart)
        return [](const WrittenFile&) { return true; };
    const QSet<QByteArray>& sections = *plan.sectionsOfPart;
    QSet<QByteArray> ofPart;
    for (const PlannedFile& file : plan.files)
        ofPart.unite({file.tile, originDigest(file.source)});
    QSet<QByteArray> elsewhere;
    const std::vector<int> numbers = numbersOf(*plan.board);
    for (int slot = 0; slot < plan.board->count(); ++slot) {
        if (const TilePtr& tile = plan.board->tiles[slot]; numbers[slot] > 0 && hasPicture(tile))
            elsewhere.unite({tileDigest(*tile), originDigest(tile->picture())});
    }
    elsewhere.subtract(ofPart);
    const bool holdsOnlyThePart = std::ranges::all_of(
        record.files, [&](const WrittenFile& file) { return sections.contains(file.section); });
    return [=](const WrittenFile& file) {
        if (holdsOnlyThePart || ofPart.contains(file.tile))
            return true;
        return !elsewhere.contains(file.tile) && !elsewhere.contains(file.origin) &&
               (ofPart.contains(file.origin) || sections.contains(file.section));
    };
}

} // namespace swapgrid
