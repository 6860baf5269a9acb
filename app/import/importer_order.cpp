#include "import/importer.h"

#include <algorithm>

// The second half of Importer: it puts what was gathered in order.
namespace swapgrid {
namespace {

bool namesRepeatAcrossFolders(const std::vector<TilePtr>& tiles) {
    QHash<QString, QStringView> folderByTitle;
    return std::ranges::any_of(tiles, [&](const TilePtr& tile) {
        if (!tile || tile->image.isEmpty())
            return false;
        const QStringView folder = QStringView(tile->image).left(tile->image.lastIndexOf(u'/') + 1);
        QStringView& first = folderByTitle[tile->title];
        first = first.isNull() ? folder : first;
        return first != folder;
    });
}

} // namespace

// One sort serves all the parts, so that the pictures are read once and on one time line.
Status Importer::sortParts() {
    std::vector<TilePtr> loose;
    std::vector<size_t> partOf;
    std::vector<std::vector<TilePtr*>> places(m_parts.size());
    for (size_t index = 0; index < m_parts.size(); ++index) {
        Part& part = m_parts[index];
        if (part.keepsOrder)
            continue;
        m_import.mixesFolders = m_import.mixesFolders || (m_options.sort == SortKey::Name &&
                                                          namesRepeatAcrossFolders(part.tiles));
        for (TilePtr& tile : part.tiles) {
            if (tile && tile->pinned)
                continue;
            loose.push_back(tile);
            partOf.push_back(index);
            places[index].push_back(&tile);
        }
    }
    if (loose.empty())
        return {};
    const Result<Sorted> sorted =
        sortTiles(loose, *m_options.sort, m_import.sources.clocks, m_progress);
    if (!sorted)
        return sorted.error();
    std::vector<size_t> filled(m_parts.size());
    for (const int index : sorted->order)
        *places[partOf[index]][filled[partOf[index]]++] = std::move(loose[index]);
    m_import.sortNote = sorted->note;
    m_import.cameras = sorted->cameras;
    m_progress.start(0);
    return {};
}

Result<std::vector<TilePtr>> Importer::takeTiles() {
    if (const Status sorted = m_options.sort ? sortParts() : Status(); !sorted)
        return sorted.error();
    std::vector<TilePtr> tiles;
    for (const Part& part : m_parts) {
        if (part.heading && (part.staysIfEmpty || !part.tiles.empty()))
            tiles.push_back(part.heading);
        for (const TilePtr& tile : part.tiles)
            appendPages(tile, tiles);
    }
    m_parts.assign(1, {});
    m_visitedFolders.clear();
    return tiles;
}

void Importer::appendPages(const TilePtr& tile, std::vector<TilePtr>& tiles) {
    const QList<int> pages = tile ? m_pagesByTileId.value(tile->id) : QList<int>();
    if (pages.isEmpty())
        tiles.push_back(tile);
    else
        m_import.documents.removeAll(tile->image);
    for (const int page : pages) {
        const bool isAlone = pages == QList{1};
        tiles.push_back(makeTile(
            {.title = isAlone ? tile->title
                              : QObject::tr("%1, page %2").arg(tile->title, QString::number(page)),
             .image = tile->image,
             .companions = page == pages.first() ? tile->companions : QStringList(),
             .page = page}));
    }
}

} // namespace swapgrid
