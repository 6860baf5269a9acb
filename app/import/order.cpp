#include "import/stages.h"

#include <QHash>

#include <algorithm>

namespace swapgrid {
namespace {

std::vector<ImportPart> partsOf(std::vector<Batch> batches, const ImportOptions& options) {
    std::vector<ImportPart> parts(1); // among sections, the first is for loose pictures
    for (Batch& batch : batches) {
        if (batch.items.empty() && !batch.heading)
            continue;
        if (options.sections && !batch.title.isEmpty())
            batch.heading = makeTile({.title = batch.title, .isHeading = true});
        const bool keepsOrder = batch.origin == Batch::Origin::List && !options.sortLists;
        if (batch.heading || (!options.sections && (keepsOrder || parts.back().keepsOrder)))
            parts.push_back({batch.heading, keepsOrder});
        ImportPart& part = options.sections && !batch.heading ? parts.front() : parts.back();
        std::ranges::move(batch.items, std::back_inserter(part.items));
    }
    return parts;
}

bool namesRepeatAcrossFolders(const std::vector<FoundItem>& items) {
    QHash<QString, QStringView> folderByTitle;
    return std::ranges::any_of(items, [&](const FoundItem& item) {
        const TilePtr& tile = item.tile;
        if (!tile || tile->image.isEmpty())
            return false;
        const QStringView folder = QStringView(tile->image).left(tile->image.lastIndexOf(u'/') + 1);
        QStringView& first = folderByTitle[tile->title];
        first = first.isNull() ? folder : first;
        return first != folder;
    });
}

/// Sorts all the parts in one call, so that the pictures are read once and share one time line.
Status sortParts(std::vector<ImportPart>& parts, SortKey key, Import& imported,
                 Progress& progress) {
    std::vector<FoundItem> loose;
    std::vector<TilePtr> tiles;
    std::vector<size_t> partOf;
    std::vector<std::vector<FoundItem*>> places(parts.size());
    for (size_t index = 0; index < parts.size(); ++index) {
        ImportPart& part = parts[index];
        if (part.keepsOrder)
            continue;
        if (key == SortKey::Name && namesRepeatAcrossFolders(part.items))
            imported.mixesFolders = true;
        for (FoundItem& item : part.items) {
            if (item.tile && item.tile->pinned)
                continue;
            tiles.push_back(item.tile);
            loose.push_back(std::move(item));
            partOf.push_back(index);
            places[index].push_back(&item);
        }
    }
    if (loose.empty())
        return {};
    const Result<Sorted> sorted = sortTiles(tiles, key, imported.sources.clocks, progress);
    if (!sorted)
        return sorted.error();
    std::vector<size_t> filled(parts.size());
    for (const int index : sorted->order)
        *places[partOf[index]][filled[partOf[index]]++] = std::move(loose[index]);
    imported.sortNote = sorted->note;
    imported.cameras = sorted->cameras;
    progress.start(0);
    return {};
}

} // namespace

Result<std::vector<ImportPart>> orderBatches(std::vector<Batch> batches,
                                             const ImportOptions& options, Import& imported,
                                             Progress& progress) {
    std::vector<ImportPart> parts = partsOf(std::move(batches), options);
    if (!options.sort)
        return parts;
    if (const Status sorted = sortParts(parts, *options.sort, imported, progress); !sorted)
        return sorted.error();
    return parts;
}

} // namespace swapgrid
