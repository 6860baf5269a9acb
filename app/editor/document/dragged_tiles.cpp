#include "editor/document/dragged_tiles.h"

#include "board/edits.h"
#include "editor/document/tile_mime.h"
#include "export/files/copy_names.h"

#include <QSet>
#include <QUrl>

namespace swapgrid {
namespace {

/// Each file once, however many of its pages are dragged. The sample's pictures are not files.
QList<QUrl> fileUrlsOf(const std::vector<TilePtr>& tiles) {
    QStringList files;
    FollowerFinder finder;
    for (const TilePtr& tile : tiles) {
        if (hasPicture(tile) && !tile->image.startsWith(u':'))
            files << tile->image << finder.followersOf(*tile);
    }
    files.removeDuplicates();
    QList<QUrl> urls;
    for (const QString& file : files)
        urls.append(QUrl::fromLocalFile(file));
    return urls;
}

} // namespace

DraggedTiles::DraggedTiles(const BoardModel& source, const SlotSet& places)
    : m_source(&source), m_tiles(tilesIn(source.board(), places.toVector())) {
    putTiles(*this, m_tiles);
    if (const QList<QUrl> urls = fileUrlsOf(m_tiles); !urls.isEmpty())
        setUrls(urls);
}

void DraggedTiles::takeFromSource(const BoardModel& taker) const {
    if (!m_source || m_source == &taker)
        return;
    // The board may have been edited during the drag, so the tiles are found by their ids.
    QSet<QString> ids;
    for (const TilePtr& tile : m_tiles) {
        if (tile)
            ids.insert(tile->id);
    }
    const Board& board = m_source->board();
    std::vector<int> taken;
    for (int slot = 0; slot < board.count(); ++slot) {
        if (board.tiles[slot] && ids.contains(board.tiles[slot]->id))
            taken.push_back(slot);
    }
    Q_EMIT m_source->tilesTaken(SlotSet::of(taken));
}

} // namespace swapgrid
