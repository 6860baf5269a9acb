#include "editor/document/tile_mime.h"

#include "board/edits.h"
#include "export/files/copy_names.h"
#include "formats/board_file.h"

#include <QColor>
#include <QDir>
#include <QMimeData>
#include <QUrl>

#include <algorithm>

namespace swapgrid {

void putTiles(QMimeData& data, std::vector<TilePtr> tiles) {
    QStringList titles;
    for (const TilePtr& tile : tiles)
        titles.append(tile ? tile->title.simplified() : QString());
    if (std::ranges::any_of(tiles, isHeading))
        data.setData(headingsMimeType, {});
    Board board;
    board.tiles = std::move(tiles);

    data.setData(tilesMimeType, boardText(board, QDir::rootPath()));
    data.setText(titles.join(u'\n'));
}

/// Each file once, however many of its pages are dragged. The sample's pictures are not files.
void putFiles(QMimeData& data, const std::vector<TilePtr>& tiles) {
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
    if (!urls.isEmpty())
        data.setUrls(urls);
}

Result<std::vector<TilePtr>> CopiedTiles::read(Progress* progress) const {
    Result<Board> board = parseBoard(json, QDir::rootPath(), progress);
    if (!board)
        return board.error();
    return freshCopies(std::move(board->tiles));
}

PastedContent pastedContentIn(const QMimeData& data) {
    if (data.hasFormat(tilesMimeType))
        return CopiedTiles{data.data(tilesMimeType)};
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            files.append(url.toLocalFile());
    }
    if (!files.isEmpty())
        return files;
    // Prefer the text if it looks like cells, since a spreadsheet also offers a picture of them. A
    // browser's picture has at most its address as text.
    const QString text = data.text();
    const bool isCells = text.contains(u'\t') || text.contains(u'\n');
    if (data.hasImage() && !isCells)
        return data.imageData().value<QImage>();
    if (data.hasColor())
        return data.colorData().value<QColor>().name();
    return text.trimmed().isEmpty() ? PastedContent() : PastedContent(text);
}

} // namespace swapgrid
